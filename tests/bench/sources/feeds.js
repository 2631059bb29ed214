/** Watches one URL through many feeds in one process, and prints the top edge of each one's latest frame. */
import { setTimeout as sleep } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import { Settings, Sources } from "sentinel-vision/layers";

const [url, count] = process.argv.slice(2);
const feeds = [];

const watchOne = Effect.gen(function* () {
  const sources = yield* Sources;
  const feed = yield* sources.open(yield* sources.parse(url, "owner"));
  feeds.push(feed);
  // All but the frame's number.
  feed.watch([{ id: 0, box: [0, 0.15, 1, 0.85] }]);
  yield* Effect.forever(feed.next());
});

Effect.all(
  Array.from({ length: Number(count) }, () => watchOne),
  { concurrency: "unbounded" },
).pipe(
  Effect.scoped,
  Effect.provide(Sources.layer.pipe(Layer.provide(Settings.layer({ env: { PATH: process.env.PATH } })))),
  Effect.provideService(Logger.LogToStderr, true),
  Effect.runFork,
);

for (;;) {
  await sleep(730);
  const [now, frames] = [Date.now() / 1000, feeds.map((feed) => feed.latest())];
  const edges = await Promise.all(frames.map((frame) => frame?.png({ crop: [0, 0.02, 1, 0.002] })));
  for (const frame of frames) frame?.release();
  console.log(JSON.stringify({ now, edges: edges.map((edge) => edge?.toString("base64") ?? null) }));
}
