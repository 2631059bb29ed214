import { expect, test, vi } from "vitest";
import { WHOLE_FRAME } from "../../../base/box.ts";
import { closeUpOf, logOddsOf } from "./answer.ts";

const saying = (logOdds: number) => vi.fn(async (_request: string) => logOdds);

test("a close-up can find a thing, but never takes one away", async () => {
  expect(await logOddsOf("Is there a cat in the picture?", saying(-2), saying(3))).toBe(3);
  expect(await logOddsOf("is there a cat?", saying(1), saying(-5))).toBe(1);
  expect(await logOddsOf("Is the mug missing?", saying(-2), saying(3))).toBe(-3);
});

test.each([
  ["Is there a cat in the picture?", 4],
  ["Is there a cat on the sofa?", -2],
  ["Is there nothing?", -2],
  ["Is the door open?", -2],
])("%j at log-odds %i takes no close-up", async (question, logOdds) => {
  const closeUp = saying(9);
  expect(await logOddsOf(question, saying(logOdds), closeUp)).toBe(logOdds);
  expect(closeUp).not.toHaveBeenCalled();
});

test.each([
  ["Is there a new popup on my screen?", "Is there a pop-up message box in the picture?"],
  ["Is the dialog gone?", "Is there a pop-up message box in the picture?"],
  ["is there an error", "Is there an error message in the picture?"],
  ["Is there a window cleaner in the picture?", "Is there a window cleaner in the picture?"],
])("%j is put as %j", async (asked, put) => {
  const frame = saying(0);
  await logOddsOf(asked, frame);
  expect(frame).toHaveBeenCalledExactlyOnceWith(`${put} Answer yes or no.`);
});

test("a thing has a colour only if the picture holds that colour", async () => {
  const frame = async (request: string) => (request.startsWith("Is there any red ") ? -3 : 0.5);
  expect(await logOddsOf("Is the page red?", frame)).toBe(-3);
  expect(await logOddsOf("Is the page green?", frame)).toBe(0.5);
  expect(await logOddsOf("Is the light amber or red?", frame)).toBe(0.5);
});

test("only a small change gets a close-up", () => {
  expect(closeUpOf([0, 0, 0.1, 0.1], WHOLE_FRAME)).toEqual([0, 0, 0.25, 0.25]);
  expect(closeUpOf([0, 0, 0.5, 0.5], WHOLE_FRAME)).toBeUndefined();
});
