import { expect, test } from "vitest";
import { LOCAL } from "../../packages/plugin/src/domain/rule/origin.ts";
import type { Rule } from "../../packages/plugin/src/domain/rule/rule.ts";
import { scheduleOf } from "../../packages/plugin/src/domain/rule/schedule.ts";
import type { Label } from "./label.ts";
import { NOW_MS, scoreRule } from "./score.ts";

const RULE: Rule = {
  id: "r1",
  text: "",
  question: "Is there a mug?",
  source: "camera:0",
  mode: "trigger",
  holdSeconds: 0,
  cooldownSeconds: 300,
  roi: null,
  schedule: null,
  motion: false,
  actionPrompt: "",
  confirmK: 2,
  confirmN: 3,
  confidenceThreshold: 0.5,
  recipe: null,
  compiledBy: "fallback",
  enabled: true,
  origin: LOCAL,
};

const hours = (start: string, end: string) => ({ schedule: scheduleOf({ start, end }) });
const night = { on: ["23:00"], off: ["12:00"] };
const unlessPerson = { conditions: [{ relation: "unless", has: "person|nobody" }] } as const;
const afterCat = {
  conditions: [{ relation: "after", has: "cat", within: 60, source: "stream:porch" }],
} as const;
const cat = { relation: "after", question: "Is there a cat?", withinSeconds: 60, source: "porch" } as const;
const person = { relation: "and", question: "Is there a person?" } as const;
const twoHours = { until: ["wed 16:00", "wed 16:00"] } as const;

test.each<[string, Partial<Label>, Partial<Rule>, string]>([
  ["the same meaning", {}, {}, "right"],
  ["another thing", {}, { question: "Is there a cup?" }, "silent"],
  ["a term left in the question", { lacks: "11" }, { question: "Is there a mug after 11pm?" }, "silent"],
  ["a longer number", { has: "5" }, { question: "Are there 50 mugs?" }, "silent"],
  ["an absence as a mode", { absent: true }, { mode: "absence" }, "right"],
  ["an absence in words", { absent: true }, { question: "Is the mug missing?" }, "right"],
  ["an absence said twice", { absent: true }, { question: "Is the mug missing?", mode: "absence" }, "silent"],
  ["an invented absence", {}, { mode: "absence" }, "silent"],
  ["an invented hold", {}, { mode: "condition", holdSeconds: 5 }, "silent"],
  ["an invented schedule", {}, hours("22:00", "06:00"), "silent"],
  ["an invented action", {}, { actionPrompt: "wash it" }, "silent"],
  ["the hours asked for", night, hours("22:00", "06:00"), "right"],
  ["the opposite hours", night, hours("06:00", "22:00"), "silent"],
  ["a dropped deadline", { ...night, deadline: "still" }, hours("22:00", "06:00"), "silent"],
  ["a count that is one short", { count: 4 }, { occurrence: { count: 3 } }, "silent"],
  ["the end asked for", twoHours, { untilMs: NOW_MS + 7_200_000 }, "right"],
  ["a dropped end", twoHours, {}, "silent"],
  ["a dropped condition", unlessPerson, {}, "silent"],
  ["and for unless", unlessPerson, { conditions: [person] }, "silent"],
  [
    "and nobody for unless",
    unlessPerson,
    { conditions: [{ ...person, question: "Is nobody there?" }] },
    "right",
  ],
  [
    "swapped clauses",
    unlessPerson,
    { question: person.question, mode: "absence", conditions: [{ ...person, question: RULE.question }] },
    "right",
  ],
  ["a sequence", afterCat, { conditions: [cat] }, "right"],
  [
    "a reversed sequence",
    afterCat,
    { question: cat.question, conditions: [{ ...cat, question: RULE.question }] },
    "silent",
  ],
  ["another camera", afterCat, { conditions: [{ ...cat, source: "garage" }] }, "silent"],
  ["a needless warning", {}, { warnings: ["Hard to see."] }, "warned"],
  ["a tolerated warning", { warns: "may" }, { warnings: ["Hard to see."] }, "right"],
  [
    "a tolerated warning on a wrong rule",
    { warns: "may", hold: 60 },
    { warnings: ["Hard to see."] },
    "warned",
  ],
  ["a missing warning", { warns: "must" }, {}, "silent"],
])("the scorer classes %s", (_, label, rule, result) => {
  expect(scoreRule({ kind: "plain", text: "", has: "mug", ...label }, { ...RULE, ...rule }).result).toBe(
    result,
  );
});
