import { expect, test, vi } from "vitest";
import { logOddsOf } from "./answer.ts";

test.each([
  ["Is there a new popup on my screen?", "Is there a pop-up message box in the picture?"],
  ["Is there a dialog in the picture?", "Is there a pop-up message box in the picture?"],
  ["is there an error", "Is there an error message in the picture?"],
  ["Is the build window red?", "Is the rectangle red?"],
  ["Is the window open?", "Is the window open?"],
  ["Is there a window cleaner in the picture?", "Is there a window cleaner in the picture?"],
])("%j is put as %j", async (asked, put) => {
  const picture = vi.fn(async () => 0);
  await logOddsOf(asked, picture);
  expect(picture).toHaveBeenCalledExactlyOnceWith(`${put} Answer yes or no.`);
});

test("a thing has a colour only if the picture holds that colour", async () => {
  const picture = async (request: string) => (request.startsWith("Is there any red ") ? -3 : 0.5);
  expect(await logOddsOf("Is the page red?", picture)).toBe(-3);
  expect(await logOddsOf("Is the page green?", picture)).toBe(0.5);
  expect(await logOddsOf("Is the light amber or red?", picture)).toBe(0.5);
});
