import { expect, test } from "vitest";
import { addVote, afterAlert, dueAlert, initialBelief, stageOf } from "./belief.ts";

const TRIGGER = {
  mode: "trigger",
  holdSeconds: 0,
  cooldownSeconds: 0,
  confirmK: 2,
  confirmN: 3,
  confidenceThreshold: 0.7,
};

/** A verdict a second: `Y` and `N` are sure, `y` and `n` are not. `!` marks each alert. */
function story(letters: string, changes = {}): string {
  const rule = { ...TRIGGER, ...changes };
  let belief = initialBelief();
  const told = [...letters].map((letter, t) => {
    const verdict = { match: /y/i.test(letter), confidence: /[YN]/.test(letter) ? 0.9 : 0.6 };
    belief = addVote(rule, belief, { verdict, t });
    if (!dueAlert(rule, belief)) return letter;
    belief = afterAlert(rule, belief, t);
    return `${letter}!`;
  });
  return `${told.join("")} ${stageOf(belief, letters.length)}`;
}

test.each([
  ["Y candidate", {}],
  ["YY!YY firing", {}],
  ["YNY! firing", {}],
  ["YNNY candidate", {}],
  ["yyy idle", {}],
  ["YY!yyyNY firing", {}],
  ["YY!NYNYY! firing", {}],
  ["YY!NN cooldown", { cooldownSeconds: 60 }],
  ["Y!NY! firing", { confirmK: 1, confirmN: 1 }],
  ["YYNYYY! firing", { confirmK: 3 }],
  ["YYnnNN! firing", { mode: "absence" }],
  ["YYYY! firing", { mode: "condition", holdSeconds: 3 }],
  ["YYNNYYYY! firing", { mode: "condition", holdSeconds: 3 }],
])("%s %j", (expected, changes) => {
  expect(story(expected.replace(/!| .*/g, ""), changes)).toBe(expected);
});
