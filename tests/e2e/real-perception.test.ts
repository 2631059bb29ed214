/** Perception with its real model, which the first run downloads. */
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, test } from "vitest";
import { WHOLE_FRAME } from "../../packages/plugin/src/base/box.ts";
import { similarity } from "../../packages/plugin/src/domain/embedding.ts";
import { FramePool } from "../../packages/plugin/src/engine/runner/frame-pool.ts";
import { layerPerception } from "../../packages/plugin/src/services/perception/local.ts";
import { Perception } from "../../packages/plugin/src/services/perception/perception.ts";
import { Settings } from "../../packages/plugin/src/settings/settings.ts";
import { run } from "../support/cli.ts";
import { stills } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const square = (colour: string) =>
  stills(`color=white:size=320x320,drawbox=x=80:y=80:w=160:h=160:color=${colour}:t=fill`, "lavfi")[0];

const withPerception = (effect) => {
  const settings = Settings.layer({ home: scratch(), settings: { perception: true } });
  return Effect.runPromise(Effect.provide(effect, Layer.provide(layerPerception, settings)));
};

test("the model is there, or is downloaded", { timeout: 900_000 }, async () => {
  const { code, stderr } = await run(["download"], { env: { SENTINEL_PERCEPTION: "on" } });
  expect(code, stderr).toBe(0);
});

test("each drawing is nearest to its own phrase", { timeout: 120_000 }, async () => {
  const similarities = Effect.gen(function* () {
    const { ofImage, ofPhrase } = yield* Perception;
    const phrases = yield* Effect.forEach(["a red square", "a blue square", "a dog"], ofPhrase);
    const pictures = yield* Effect.forEach(["red", "blue"], (colour) => ofImage(square(colour), WHOLE_FRAME));
    return pictures.map((picture) => phrases.map((phrase) => 100 * similarity(phrase, picture)));
  });
  const [red, blue] = await withPerception(similarities);
  expect(red[0] - Math.max(red[1], red[2])).toBeGreaterThan(2);
  expect(blue[1] - Math.max(blue[0], blue[2])).toBeGreaterThan(2);
});

test("a frame that was scored is not embedded again once a runner holds it", {
  timeout: 120_000,
}, async () => {
  const frameOf = (level: number) => ({
    id: 1,
    tensor: async ({ maxSide }) => new Uint8Array(3 * maxSide ** 2).fill(level),
  });
  const frames = [frameOf(0), new FramePool().hold(frameOf(0)), frameOf(255)];
  const [scored, held, other] = await withPerception(
    Perception.use(({ ofFrame }) => Effect.forEach(frames, (frame) => ofFrame(frame, WHOLE_FRAME))),
  );
  expect(held).toBe(scored);
  expect(other).not.toEqual(scored);
});
