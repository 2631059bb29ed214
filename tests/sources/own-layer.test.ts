/** The `Sources` service as programs get it from `sentinel-vision/layers`. */
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { connect } from "sentinel-vision";
import { layerJudge, runEngine, Settings, Sources } from "sentinel-vision/layers";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.ts";
import { box, colourOf, ffmpeg, room } from "./rig.ts";

const settingsIn = (home: string, settings = {}) =>
  Settings.layer({
    home,
    env: { PATH: process.env.PATH },
    settings: { model: "none", perception: false, ...settings },
  });

test("the ready-made layer parses to plain data, Home Assistant's cameras included", async () => {
  const parsed = Sources.use(({ parse }) => Effect.all([parse("ha:porch", "owner"), parse("2", "guest")]));
  const settings = settingsIn(scratch(), { home_assistant_url: "http://home.example" });
  expect(await Effect.runPromise(Effect.provide(parsed, Layer.provide(Sources.layer, settings)))).toEqual([
    { kind: "ha", entity: "camera.porch" },
    { kind: "camera", index: 2 },
  ]);
});

test("the engine runs on a program's own layer, whose sources are plain data", async () => {
  const home = scratch();
  const path = `${home}/red.mp4`;
  await ffmpeg(`-f lavfi -i ${room()},${box()} -t 1`, path);
  const opened: unknown[] = [];
  const own = Layer.effect(
    Sources,
    Sources.useSync((usual) => ({
      parse: () => Effect.succeed({ kind: "camera", index: 7 }),
      open: (source, options) => {
        opened.push(source);
        return usual.open({ kind: "file", path, loop: false, speed: 1 }, options);
      },
      secret: () => undefined,
    })),
  ).pipe(Layer.provide(Sources.layer));

  const frame = await Effect.gen(function* () {
    const listening = yield* Deferred.make<void>();
    yield* Effect.forkChild(runEngine(() => Deferred.doneUnsafe(listening, Effect.void)));
    yield* Deferred.await(listening);
    return yield* Effect.promise(async () => {
      const sentinel = await connect({ home });
      return sentinel.call("frame", { source: "porch" }).finally(() => sentinel.close());
    });
  }).pipe(
    Effect.provide(Layer.provideMerge(Layer.merge(own, layerJudge()), settingsIn(home))),
    Effect.runPromise,
  );
  expect(opened).toEqual([{ kind: "camera", index: 7 }]);
  expect(await colourOf(Buffer.from(frame.base64, "base64"))).toBe("red");
});
