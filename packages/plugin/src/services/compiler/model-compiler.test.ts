import { expect, test } from "vitest";
import { CONTEXT, readOffline } from "../../testing/sentences.ts";
import { readCompiled } from "./model-compiler.ts";
import { compileRequest } from "./model-request.ts";

const compiled = (sentence: string, fields: object = {}) =>
  readCompiled(
    JSON.stringify({ question: "Is the gate open?", mode: "trigger", ...fields }),
    readOffline(sentence),
    CONTEXT,
  );

function warningsOf(sentence: string, fields: object = {}): string {
  const { warnings = [], questionWarnings = [] } = compiled(sentence, fields) ?? { warnings: ["No rule."] };
  return [...warnings, ...questionWarnings].join("\n");
}

test("a model fills in the whole language", () => {
  const rule = compiled("the gate", {
    schedule: {
      start: "sunset",
      end: "06:00",
      days: [0],
      also: [{ start: "9:00", end: "10:00", days: [5] }],
    },
    conditions: [{ relation: "after", question: "Is there a car?", stream: "Porch", within_seconds: 60 }],
    occurrence: { count: 3, within_seconds: null },
    ...{
      remind_seconds: 600,
      max_alerts: 2,
      from: "2027-03-11T09:00",
      until: "2027-03-12T09:00",
      action_prompt: "Shut it",
    },
  });
  expect(rule).toMatchObject({
    schedule: { sun_start: "sunset", also: [{ start: "09:00", days: [5] }] },
    conditions: [{ relation: "after", source: "stream:porch", withinSeconds: 60 }],
    ...{ occurrence: { count: 3 }, remindSeconds: 600, maxAlerts: 2, actionPrompt: "Shut it", warnings: [] },
    ...{ fromMs: Date.parse("2027-03-11T09:00Z"), untilMs: Date.parse("2027-03-12T09:00Z") },
  });
});

test("a term that the model drops or spoils comes from the offline reading", () => {
  const rule = compiled("if the gate is open after 11pm, just once, turn on the light", {
    schedule: { start: "late" },
  });
  expect(rule).toMatchObject({
    schedule: { start: "23:00" },
    maxAlerts: 1,
    actionPrompt: "turn on the light",
    warnings: [],
  });
});

test.each([
  { schedule: { start: "late" } },
  { until: "2020-01-01T00:00" },
  { max_alerts: 1.5 },
  { conditions: [{ relation: "and", question: "Is it?", stream: "rtsp://elsewhere.invalid/" }] },
])("%j gives a warning when the offline reading has nothing in its place", (fields) => {
  expect(warningsOf("the gate is open", fields)).toContain(
    `"${Object.keys(fields)[0]}" for this sentence was not valid`,
  );
});

test.each([
  "the gate isn't open by 9am",
  "the gate hasn't moved for an hour",
  "the gate is open unless a person is there",
])("a reply that loses the point of %j is not used", (sentence) => {
  expect(compiled(sentence)).toBeUndefined();
});

test("a warning stays unless the model has dealt with its words", () => {
  expect(warningsOf("the gate is open during dinner")).toContain("during dinner");
  expect(warningsOf("the gate is open during dinner", { schedule: { start: "18:00", end: "19:00" } })).toBe(
    "",
  );
  expect(warningsOf("dime cuando la puerta esté abierta")).toBe("");
  expect(warningsOf("the baby cries", { hold_seconds: 5 })).toContain("is a sound");
  expect(warningsOf("the gate creaks", { cannot: ["creaks"] })).toContain('"creaks" cannot be seen');
});

test("a request not to alert is refused in any language", () => {
  expect(compiled("no me avises si el gato está en el sofá", { declined: true })?.refusal).toMatch(
    /not to be alerted/,
  );
});

test("the model is told the date and the streams, but not a source's address", () => {
  expect(compileRequest("a fox", { ...CONTEXT, source: "rtsp://yard.invalid/" }).parts).toEqual([
    { text: 'Now: Wed 2027-03-10 14:00.\nStreams: ["garage","porch"].\nRequest: "a fox"' },
  ]);
});
