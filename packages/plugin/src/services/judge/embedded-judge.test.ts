import { execFileSync } from "node:child_process";
import * as Effect from "effect/Effect";
import { expect, test, vi } from "vitest";
import { WHOLE_FRAME } from "../../base/box.ts";
import { Perception } from "../perception/perception.ts";
import { embeddedJudge } from "./embedded-judge.ts";

const drawn = (filters = "null") =>
  execFileSync("ffmpeg", [
    ..."-v error -f lavfi -i".split(" "),
    `color=gray:96x96,${filters}`,
    ..."-frames:v 1 -f mjpeg -".split(" "),
  ]);
const EMPTY = drawn();
/** The larger thing is on the left. */
const TWO_THINGS = drawn("drawbox=4:40:16:16:red:fill,drawbox=78:40:8:8:blue:fill");

/** A picture for the model comes back as the left edge of its crop. */
const frameOf = (id: number, jpeg: Uint8Array) => ({
  id,
  jpeg: async ({ maxSide, crop }) => (maxSide < 1000 ? jpeg : (crop?.[0] ?? "whole")),
});

const turned = (cosine: number) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2));

/** The subject scores best on the right, and `rival` is how well each rival scores there. */
const perceiving = ({ rival = 0.9, example = 1 }) => ({
  ofPhrase: () => Effect.succeed(turned(1)),
  ofPhrases: (phrases) => Effect.succeed(phrases.map(() => turned(rival))),
  ofFrame: (_, [left]) => Effect.succeed(left > 0.5 ? turned(1) : turned(0.99)),
  ofImage: () => Effect.succeed(turned(0.99 * example)),
});

async function judged(question: string, odds, { perception, examples = [] } = {}) {
  const shown: string[] = [];
  const ask = async ({ frame }) => {
    shown.push(
      frame === "whole" ? frame : typeof frame !== "number" ? "example" : frame > 0.5 ? "right" : "left",
    );
    return odds[shown.at(-1)];
  };
  const [frame, before] = [frameOf(2, TWO_THINGS), frameOf(1, EMPTY)];
  const inquiry = { question, frame, before, examples, roi: null, changed: WHOLE_FRAME };
  const judging = embeddedJudge({ name: "Small", ask }).judge(inquiry);
  const verdict = await Effect.runPromise(
    perception ? Effect.provideService(judging, Perception, perception) : judging,
  );
  return { ...verdict, shown, said: verdict.cannot_tell ? "cannot tell" : verdict.match ? "yes" : "no" };
}

const PARCEL = "Is there a parcel in the picture?";
const MISSING = "Is the mug missing?";

test.each([
  [PARCEL, { whole: 6 }, "yes", ["whole"]],
  [PARCEL, { whole: -4 }, "no", ["whole"]],
  [PARCEL, { whole: 2, left: 3 }, "yes", ["whole", "left"]],
  [PARCEL, { whole: -2, left: 6 }, "yes", ["whole", "left"]],
  [PARCEL, { whole: 3, left: -9 }, "cannot tell", ["whole", "left"]],
  [PARCEL, { whole: 1, left: 1 }, "cannot tell", ["whole", "left"]],
  ["Is there only one parcel?", { whole: -2, left: 4.5 }, "cannot tell", ["whole", "left"]],
  [MISSING, { whole: -4 }, "yes", ["whole"]],
  [MISSING, { whole: 1 }, "no", ["whole"]],
  [MISSING, { whole: 0.2 }, "cannot tell", ["whole"]],
  [MISSING, { whole: -2, left: 6 }, "no", ["whole", "left"]],
])("%j with odds of %j is answered: %s", async (question, odds, said, shown) => {
  expect(await judged(question, odds)).toMatchObject({ said, shown });
});

test("an answer that it cannot tell says so, and is too unsure for an alert either way", async () => {
  const { reason, confidence } = await judged(PARCEL, { whole: 0.6, left: 0.6 });
  expect(reason).toBe(`Small cannot tell: ${PARCEL}`);
  expect(confidence).toBe(0.5);
});

test("perception chooses the place that looks like the subject, and not the one that changed most", async () => {
  const odds = { whole: 0, left: -5, right: 6 };
  expect(await judged(PARCEL, odds, { perception: perceiving({}) })).toMatchObject({
    said: "yes",
    shown: ["whole", "right"],
  });
});

test.each([
  ["a no that perception sees no reason to doubt", -1, 0.999, "no"],
  ["a yes about something outside the changed places", 3, 0.9, "yes"],
])("%s gets no close-up", async (_, whole, place, said) => {
  const ofFrame = (_frame, [, , width]) => Effect.succeed(turned(width < 1 ? place : 1));
  const perception = { ...perceiving({}), ofFrame };
  expect(await judged(PARCEL, { whole }, { perception })).toMatchObject({ said, shown: ["whole"] });
});

test("a weak yes gives way when a rival describes the picture better, and a plain one does not", async () => {
  const asked = (whole: number, subject: number) =>
    judged(
      "Is there a red car?",
      { whole, left: 2, right: 2 },
      { perception: { ...perceiving({ rival: 0.995 }), ofPhrase: () => Effect.succeed(turned(subject)) } },
    );
  expect((await asked(2, 0.995)).said).toBe("yes");
  expect((await asked(2, 0.9)).said).toBe("cannot tell");
  expect((await asked(6, 0.9)).said).toBe("yes");
});

test("the rivals are not embedded for a no, which they cannot change", async () => {
  const perception = perceiving({});
  const ofPhrases = vi.spyOn(perception, "ofPhrases");
  expect((await judged("Is there a red car?", { whole: -2, right: -2 }, { perception })).said).toBe("no");
  expect(ofPhrases).not.toHaveBeenCalled();
});

test.each([
  ["a false alarm does not recur", PARCEL, "no", 2.5, 2.5, 1, "no"],
  ["a far surer yes survives a false alarm", PARCEL, "no", 2.5, 8, 1, "yes"],
  ["an example of another scene changes nothing", PARCEL, "no", 2.5, 2.5, 0.5, "yes"],
  ["a miss does not recur", PARCEL, "yes", -3, -3, 1, "yes"],
  ["a mug that the model overlooks is no longer missing", MISSING, "no", -3, -3, 1, "no"],
])("with an example, %s", async (_, question, answer, example, whole, likeness, said) => {
  const taught = { perception: perceiving({ example: likeness }), examples: [{ answer, jpeg: EMPTY }] };
  expect((await judged(question, { example, whole, right: whole }, taught)).said).toBe(said);
});
