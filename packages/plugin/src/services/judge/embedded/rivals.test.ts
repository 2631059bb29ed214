import { expect, test } from "vitest";
import { rivalsOf } from "./rivals.ts";

test.each([
  ["a red car", ["an orange car", "a black car", "a red bus"]],
  ["an elephant at the pond", ["a deer at the pond"]],
  ["the Dogs in the yard", ["the fox in the yard"]],
  ["a person running", ["a person walking"]],
])("%j has rivals such as %j", (phrase, some) => {
  expect(rivalsOf(phrase)).toEqual(expect.arrayContaining(some));
});

test("another name for the same thing is no rival", () => {
  expect(rivalsOf("a lorry")).not.toContain("a truck");
  expect(rivalsOf("a silver mug")).not.toContain("a grey mug");
});

test.each(["a parcel", "a cat or a dog", "a scarf on the carpet"])("%j has none", (phrase) => {
  expect(rivalsOf(phrase)).toEqual([]);
});
