import { expect, test } from "vitest";
import { plainPhotoOf } from "../../store/photos.ts";
import type { Rig, RigOptions } from "../../testing/rig.ts";
import { pictureIn, stagedPanels } from "../../testing/stage.ts";
import { MINUTE, rigged } from "../../testing/test-rig.ts";

const panelsOf = (rig: Rig, path: string) =>
  pictureIn(rig.photos.get(path)).panels?.map(({ shows }) => shows);

async function mugTaken(options?: RigOptions, hold_seconds = 0): Promise<Rig> {
  const rig = rigged(options);
  rig.stage.cut("mug");
  await rig.pass(5);
  await rig.watch("mug", { mode: "absence", hold_seconds });
  rig.stage.move("hand mug", 3, { leaves: "empty" });
  return rig;
}

test("the photo shows before, the act and after, and the plain frame is kept beside it", async () => {
  const rig = await mugTaken();
  await rig.pass(MINUTE);
  const [{ photo, event_id }] = rig.alerts;
  expect(panelsOf(rig, photo)).toEqual(["mug", "hand mug", "empty"]);
  const plain = await rig.read((store) => plainPhotoOf(store, event_id));
  expect([rig.shownBy(plain), panelsOf(rig, plain)]).toEqual(["empty", undefined]);
});

test("after a hold, the act is still the one that began it", async () => {
  const rig = await mugTaken({}, 5 * MINUTE);
  await rig.pass(MINUTE);
  rig.stage.move("cat", 30);
  await rig.pass(10 * MINUTE);
  expect(rig.alerts.map(({ photo }) => panelsOf(rig, photo))).toEqual([["mug", "hand mug", "empty"]]);
});

test("the frames of a movement are let go once it is judged", async () => {
  const rig = rigged();
  await rig.watch("dog");
  rig.stage.move("cat", 20);
  await rig.pass(30 * MINUTE);
  expect(rig.stage.framesHeld).toBe(0);
});

test("an alert whose panels cannot be made goes out with its plain photo", async () => {
  const compose = () => Promise.reject(new Error("Out of memory"));
  const rig = await mugTaken({ panels: { ...stagedPanels, compose } });
  await rig.pass(MINUTE);
  expect(rig.alerts.map(({ photo }) => [rig.shownBy(photo), panelsOf(rig, photo)])).toEqual([
    ["empty", undefined],
  ]);
  expect(rig.log.map(({ message }) => message)).toContain("An alert has only its plain photo.");
});

test("a verdict with no caption gets one that says what happened", async () => {
  const rig = await mugTaken();
  rig.model.script = ({ pictures }) =>
    JSON.stringify({ match: pictures.at(-1).shows.includes("mug"), confidence: 1 });
  await rig.pass(MINUTE);
  expect(rig.alerts.map(({ caption }) => caption)).toEqual(["There is no mug."]);
});
