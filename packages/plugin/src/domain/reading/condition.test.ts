import { expect, test } from "vitest";
import { readOffline } from "../../testing/sentences.ts";
import { textConditionOf } from "./condition.ts";
import { quantitiesIn } from "./quantity.ts";

const conditionOf = (words: string) =>
  textConditionOf(words.endsWith("?") ? words : readOffline(`tell me when ${words}`).question);

test.each([
  ["the terminal says 'BUILD SUCCESSFUL'", ["BUILD SUCCESSFUL"], false],
  ["Does the terminal show 'BUILD SUCCESSFUL'?", ["BUILD SUCCESSFUL"], false],
  ["the page says sold out", ["sold out"], false],
  ['the log contains "ERROR" or "FATAL"', ["ERROR", "FATAL"], false],
  ["it prints 'can't reach my server'", ["can't reach my server"], false],
  ["ERROR appears in the log", ["ERROR"], false],
  ["the terminal shows the word error", ["error"], false],
  ["the page no longer says 'Sold out'", ["Sold out"], true],
  ["'Loading' disappears", ["Loading"], true],
])("%j is about words", (words, phrases, isSoughtAbsent) => {
  expect(conditionOf(words)).toEqual({ kind: "words", phrases, isSoughtAbsent });
});

test.each([
  ["the price drops below 50", "<", 50, ""],
  ["the price is $1,200 or less", "<=", 1200, "$"],
  ["CPU usage exceeds 90 percent", ">", 90, "%"],
  ["the progress bar reaches 100%", ">=", 100, "%"],
  ["the countdown reaches zero", "<=", 0, ""],
  ["the wait is under 5 minutes", "<", 300, "s"],
])("%j is about a number", (words, comparison, value, unit) => {
  expect(conditionOf(words)).toMatchObject({ kind: "number", comparison, limit: { value, unit } });
});

test.each([
  ["the build fails", ["build"], "failed"],
  ["the build finishes with errors", ["build"], "failed"],
  ["any step fails", [], "failed"],
  ["all tests pass", ["test"], "passed"],
  ["the package is published successfully", ["publish"], "passed"],
  ["the download is done", ["download"], "finished"],
])("%j is about an outcome", (words, subject, wanted) => {
  expect(conditionOf(words)).toMatchObject({ kind: "outcome", subject, wanted });
});

test.each([
  "the page turns red",
  "a dialog appears",
  "an error message appears",
  "the screen shows a cat",
  "a car passes",
  "the window is broken",
  "the 'Buy' button turns green",
  "the price drops by 10%",
  "Does the picture show this: the sign says open and a person is there?",
  "Is the LED on?",
  "Is there a UPS van in the picture?",
])("%j is left to the judge", (words) => {
  expect(conditionOf(words)).toBeUndefined();
});

test.each([
  ["$1,299.50", 1299.5, "$"],
  ["1.299,50 €", 1299.5, "€"],
  ["1 299,50 €", 1299.5, "€"],
  ["-3.5 °C", -3.5, "°C"],
  ["12.5k", 12_500, ""],
  ["850 MB", 850e6, "B"],
  ["0.125", 0.125, ""],
  ["v1.2.3 at 12:30 on 2026-01-05 took 340ms", 0.34, "s"],
])("%j holds one quantity", (text, value, unit) => {
  expect(quantitiesIn(text)).toMatchObject([{ value, unit }]);
});
