import { expect, test } from "vitest";
import { scoreOf, subjectOf } from "./subject.ts";

test.each([
  ["Is there a red car?", "trigger", "a red car", false],
  ["Are there any dogs in the picture?", "trigger", "dogs", false],
  ["Does the picture show this: a man falls?", "trigger", "a man falls", false],
  ["Is the door open?", "condition", "the door open", false],
  ["Issues are listed", "trigger", "Issues are listed", false],
  ["Is the mug missing?", "trigger", "a mug", true],
  ["Is nobody at the desk?", "condition", "a person at the desk", true],
  ["Is there a dog?", "absence", "a dog", true],
  ["Is the mug missing?", "absence", "a mug", false],
] as const)("%j as a %s looks for %j, absent: %s", (question, mode, phrase, isSoughtAbsent) => {
  expect(subjectOf({ question, mode })).toEqual({ phrase, isSoughtAbsent });
});

test("a score is 100 times the cosine, and is negated when the subject is sought absent", () => {
  const [phrase, picture] = [Float32Array.of(1, 0), Float32Array.of(0.1234, 0.9924)];
  expect(scoreOf({ phrase: "a mug", isSoughtAbsent: false }, phrase, picture)).toBe(12.3);
  expect(scoreOf({ phrase: "a mug", isSoughtAbsent: true }, phrase, picture)).toBe(-12.3);
});
