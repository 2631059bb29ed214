import { expect, test } from "vitest";
import { reword } from "./presence.ts";

test.each([
  ["Is the mug missing?", "Is there a mug in the picture?"],
  ["  is my  orange bike\ngone ", "Is there an orange bike in the picture?"],
  ["Are my keys gone from the table?", "Are there any keys at the table?"],
  ["Is the mug missing from the picture?", "Is there a mug in the picture?"],
  ["Is the parcel no longer there?", "Is there a parcel in the picture?"],
  ["Has the car disappeared?", "Is there a car in the picture?"],
  ["Was the bike stolen?", "Is there a bike in the picture?"],
  ["Has someone taken my glass?", "Is there a glass in the picture?"],
  ["Did anyone take the keys away?", "Are there any keys in the picture?"],
  ["Is there no cat on the sofa?", "Is there a cat on the sofa?"],
  ["Is there no longer a cat on the sofa?", "Is there a cat on the sofa?"],
  ["Are there no cars?", "Are there any cars?"],
  ["Is nobody there?", "Is there a person in the picture?"],
  ["Is there no one at the desk?", "Is there a person at the desk?"],
  ["Is the dog not on its bed?", "Is the dog on its bed?"],
  ["Is the status light no longer green?", "Is the status light green?"],
])("asks %j as %j and inverts the answer", (asked, question) => {
  expect(reword(asked)).toEqual({ question, inverted: true });
});

test.each([
  "Is there a person in the picture?",
  "Is anything missing?",
  "Is the fence missing a plank?",
  "Has the light gone red?",
  "Is there a person who is not wearing a helmet?",
  "Is the man who is not seated waving?",
  "Is the door open and the mug missing?",
  "Does the page say Not Found?",
  "Does the screen show 404 not found?",
  'Is the text "not found" on the screen?',
])("leaves %j alone", (question) => {
  expect(reword(question)).toEqual({ question, inverted: false });
});
