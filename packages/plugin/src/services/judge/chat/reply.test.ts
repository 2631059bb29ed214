import { expect, test } from "vitest";
import { readAnswer, readVerdict, readVerdicts } from "./reply.ts";

const YES = '{"match": true, "confidence": 0.85}';
const NO = '{"match": false, "confidence": 0.85}';

test.each([
  [YES, true],
  [`\`\`\`json\n${YES}\n\`\`\``, true],
  [`Here is my "answer {so far}: ${YES} I hope it helps.`, true],
  [`<think>${NO}</think>${YES}`, true],
  [`Perhaps ${NO}\n</think>\n${YES}`, true],
  [`${NO} On second thoughts: ${YES}`, true],
  [`[${YES}]`, true],
  [`\uFEFF${YES}`, true],
  ['{"match": "false", "confidence": "0.85"}', false],
  ['{"match": "No", "confidence": 85}', false],
  ['{"Answer": "Yes.", "Confidence": "85%"}', true],
  ['{"match": False, "confidence": 0.85,}', false],
  ['{"reason": "a } and\na \\" too", "match": 1, "confidence": ".85"}', true],
])("M2: %j is read as meant", (reply, match) => {
  expect(readVerdict(reply)).toMatchObject({ match, confidence: 0.85 });
});

test.each([
  "",
  "I cannot help with that.",
  '{"match": false, "confid',
  `<think>It might be ${NO}`,
  '{"match": "maybe", "confidence": 0.9}',
  '{"match": null, "confidence": 0.9}',
  '{"match": false}',
  '{"match": true, "confidence": 850}',
  '{"match": true, "confidence": -1}',
])("M1: %j is no verdict", (reply) => {
  expect(readVerdict(reply)).toBeUndefined();
});

test("confidence may be a word, and text is cut to one short line", () => {
  const verdict = readVerdict(
    JSON.stringify({ match: true, confidence: "High", caption: "a\nb ".repeat(500) }),
  );
  expect(verdict.confidence).toBe(0.9);
  expect(verdict.caption).toMatch(/^a b.{200,297}$/);
});

test("a shared reply gives each rule its own verdict, even when cut off", () => {
  const entry = (id: string, match: boolean) => JSON.stringify({ rule_id: id, match, confidence: 1 });
  const list = `[${entry("b", false)}, ${entry("a", true)}`;
  for (const reply of [`{"verdicts": ${list}]}`, `${list}]`, `{"verdicts": ${list}, {"rule_id": "c", "ma`])
    expect(readVerdicts(reply, ["a", "b", "c"]).map((each) => each?.match)).toEqual([true, false, undefined]);
});

test("an open question takes JSON or prose", () => {
  expect(readAnswer('{"answer": "Two.", "caption": "Cats"}')).toEqual({ answer: "Two.", caption: "Cats" });
  expect(readAnswer("<think>Hm.</think> Two cats.").answer).toBe("Two cats.");
});

test.each([
  ["{'match': True, 'confidence': 0.9, 'reason': \"it's there\", 'caption': None}", true, 0.9],
  ["Result: {match: false, confidence: .8,}", false, 0.8],
  ['{"match": true, "confidence": 9}', true, 0.9],
  ['{"match": true, "confidence": 10}', true, 1],
  ['{"match": true, "confidence": "8.5/10"}', true, 0.85],
  ['{"match": true, "confidence": "4 out of 5"}', true, 0.8],
  ['{"match": true, "confidence": "0,75"}', true, 0.75],
  ['{"match": true, "confidence": 85}', true, 0.85],
  ['{"match": true, "confidence": "9%"}', true, 0.09],
])("%s is %s at %d", (reply, match, confidence) => {
  expect(readVerdict(reply)).toMatchObject({ match, confidence });
});
