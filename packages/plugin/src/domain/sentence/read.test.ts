import { expect, test } from "vitest";
import { ANY_CHANGE, isAboutMotion } from "./question.ts";
import { readSentence } from "./sentence.ts";

test.each([
  ["tell me if someone takes my mug", "Is the mug missing?"],
  ["tell me if the toddler goes out of view", "Is the toddler missing?"],
  [
    "Hey Hermes, watch my webcam and let me know when somebody steals my keys, please!",
    "Are the keys missing?",
  ],
  ["tell me when the build page turns red", "Is the build page red?"],
  ["tell me when someone walks by", "Is there a person in the picture?"],
  ["alert me if a cat comes into the kitchen", "Is there a cat in the kitchen?"],
  ["if the garage door opens, text me", "Is the garage door open?"],
  ["when there’s a package at the door", "Is there a package at the door?"],
  ["Is the stove on?", "Is the stove on?"],
  ["fox", "Is there a fox in the picture?"],
  ["tell me when anything moves", ANY_CHANGE],
  ["tell me when my screen changes", ANY_CHANGE],
  ["tell me when the price changes", "Does the picture show this: the price changes?"],
  [
    "the stove is on and nobody is in the kitchen",
    "Does the picture show this: the stove is on and nobody is in the kitchen?",
  ],
  ["smoke", "Is there smoke in the picture?"],
  ["the doors are open", "Are the doors open?"],
  ["the lights come on", "Are the lights on?"],
  ["the tests pass", "Does the picture show that the tests passed?"],
  ["a new window opens", "Is there a new window in the picture?"],
  ["tell me", ""],
])("%j asks %j", (sentence, question) => {
  expect(readSentence(sentence)).toEqual({ question, mode: "trigger", holdSeconds: 0 });
});

test.each([
  ["the door is open for 2 minutes", { question: "Is the door open?", mode: "condition", holdSeconds: 120 }],
  ["the door is left open for more than half an hour", { question: "Is the door open?", holdSeconds: 1800 }],
  [
    "the dog is not on its bed for 10 minutes",
    { question: "Is the dog on its bed?", mode: "absence", holdSeconds: 600 },
  ],
  ["nobody is at the desk for an hour", { question: "Is there a person at the desk?", mode: "absence" }],
  [
    "a fox appears between 10pm and 6am, at most once an hour",
    {
      question: "Is there a fox in the picture?",
      cooldownSeconds: 3600,
      schedule: { start: "22:00", end: "06:00" },
    },
  ],
  [
    "on weekends, tell me if someone is at the gate",
    { question: "Is there a person at the gate?", schedule: { days: [5, 6] } },
  ],
  [
    "there are between 2 and 5 people",
    { question: expect.stringContaining("between 2 and 5"), schedule: undefined },
  ],
])("the times in %j become terms", (sentence, reading) => {
  expect(readSentence(sentence)).toMatchObject(reading);
});

test.each([
  ["Is the water level rising?", true],
  ["Is a person walking toward the door?", true],
  ["Is the door open?", false],
  ["Is there a removal van?", false],
])("%j is about movement: %s", (question, expected) => {
  expect(isAboutMotion(question)).toBe(expected);
});

test("a bare hour is a time only before one that says so", () => {
  expect(readSentence("a fox appears from 6 to 8pm").schedule).toMatchObject({
    start: "18:00",
    end: "20:00",
  });
  expect(readSentence("there are between 2 and 5 amber lights").schedule).toBeUndefined();
});
