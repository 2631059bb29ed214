import { expect, test } from "vitest";
import { statementOf } from "./statement.ts";

test.each([
  ["Is the mug missing?", true, "The mug is missing."],
  ["Is the pile of things on the desk gone?", true, "The pile of things on the desk is gone."],
  ["Has the backpack been taken off the desk?", true, "The backpack has been taken off the desk."],
  ["Are there fewer than three bottles?", true, "There are fewer than three bottles."],
  ["Is there a parcel at the door?", false, "There is no parcel at the door."],
  ["Is the dog on its bed?", false, "The dog is not on its bed."],
  ["Is the gate open and the car gone?", true, "Is the gate open and the car gone? Yes."],
  ["Does the kettle steam?", false, "Does the kettle steam? No."],
])("%s %s", (question, answer, statement) => {
  expect(statementOf(question, answer)).toBe(statement);
});
