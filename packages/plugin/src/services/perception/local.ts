/** Perception by the model in the cache folder. It downloads nothing, and starts no process until it is first needed. */
import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { imageTensor } from "@sentinel-vision/native";
import * as Arr from "effect/Array";
import * as Cache from "effect/Cache";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Layer from "effect/Layer";
import * as Semaphore from "effect/Semaphore";
import type { Box } from "../../base/box.ts";
import { monotonicSeconds } from "../../base/clocks.ts";
import { messageOf } from "../../base/errors.ts";
import { keepNewest } from "../../base/keep-newest.ts";
import { orLogAnd } from "../../base/log.ts";
import { type Embedding, meanDirection } from "../../domain/embedding.ts";
import type { Frame } from "../../domain/frame.ts";
import { Settings } from "../../settings/settings.ts";
import { Accelerator } from "../inference/accelerator.ts";
import { foldersIn, isInstalled } from "../inference/install.ts";
import { PICTURE_PX, THREADS } from "./architecture.ts";
import { PERCEPTION_MODEL, PERCEPTION_TITLE, perceptionWorker, textWorker } from "./model.ts";
import { Pacing } from "./pacing.ts";
import { type Perceiver, Perception, type PerceptionStatus } from "./perception.ts";

const RETRY_SECONDS = 300;
/** The rest of the machine is for decoding, the judge and the user. */
const SHARE_OF_MACHINE = 0.35;
const REMEMBERED_PHRASES = 1000;
/** Each takes 3 kB. */
const REMEMBERED_PICTURES = 500;

const make = Effect.gen(function* () {
  const { cache, values, reread } = yield* Settings;
  // Settings that come from a file may switch it on later.
  if (!values.perception && !reread) return yield* Perception;
  const folders = foldersIn(cache, PERCEPTION_MODEL);
  const [worker, forTexts] = [perceptionWorker(), textWorker()];
  const accelerator = new Accelerator({
    title: PERCEPTION_TITLE,
    folders,
    sidePx: PICTURE_PX,
    threads: THREADS,
    setting: () => values.accelerator,
  });
  yield* Effect.addFinalizer(() =>
    Effect.promise(() => Promise.all([accelerator, worker, forTexts].map((each) => each.close()))),
  );
  const pacing = new Pacing(Math.min(1, SHARE_OF_MACHINE * availableParallelism()));
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  let failure: { readonly reason: string; readonly retryAt: number } | undefined;
  let isPresent = false;

  const status = Effect.map(monotonicSeconds, (now): PerceptionStatus => {
    if (!values.perception) return { state: "off" };
    if (failure && now < failure.retryAt) return { state: "failed", reason: failure.reason };
    // A download by another process takes effect with no restart.
    isPresent ||= isInstalled(folders);
    return { state: isPresent ? "ready" : "missing" };
  });

  const onFailure = Effect.fnUntraced(function* (reason: string) {
    failure = { reason, retryAt: (yield* monotonicSeconds) + RETRY_SECONDS };
    isPresent = false;
    yield* Effect.logWarning(`Perception is not working. ${reason}`);
    return undefined;
  });

  const ifReady = <A>(work: Effect.Effect<A | undefined>) =>
    Effect.flatMap(status, ({ state }) => (state === "ready" ? work : Effect.undefined));

  // A job is not aborted with its caller, since that would end the worker and its loaded model.
  const run = <A>(job: () => Promise<A>) =>
    ifReady(Effect.catch(Effect.tryPromise({ try: job, catch: messageOf }), onFailure));

  // The judge asks about frames that the planner has scored, and does so for each rule that shares one.
  const embedded = new Map<string, Embedding>();
  const embed = Effect.fnUntraced(function* (rgb: Uint8Array) {
    const key = createHash("sha256").update(rgb).digest("hex");
    if (embedded.has(key)) return embedded.get(key);
    const startedAt = yield* monotonicSeconds;
    const embedding = yield* run(() =>
      accelerator.run((provider) => worker.call({ job: "picture", folders, rgb, provider })),
    );
    pacing.onPicture((yield* monotonicSeconds) - startedAt);
    if (embedding) keepNewest(embedded.set(key, embedding), REMEMBERED_PICTURES);
    return embedding;
  }, oneAtATime);

  const ofPixels = (pixels: () => Promise<Uint8Array>) =>
    Effect.tryPromise(pixels).pipe(
      orLogAnd("Perception could not read a picture.", undefined),
      Effect.flatMap((rgb) => (rgb ? embed(rgb) : Effect.undefined)),
      ifReady,
    );

  // Two wordings ranked frames better than either alone. The model was trained on lower case.
  const embedPhrases = async (phrases: ReadonlyArray<string>) => {
    const texts = phrases
      .flatMap((phrase) => [phrase, `a photo of ${phrase}.`])
      .map((text) => text.toLowerCase());
    const embeddings = await forTexts.call({ job: "texts", folders, texts });
    return Arr.chunksOf(embeddings, 2).map(meanDirection);
  };
  const known = yield* Cache.makeWith(
    (phrases: ReadonlyArray<string>) => oneAtATime(run(() => embedPhrases(phrases))),
    {
      capacity: REMEMBERED_PHRASES,
      timeToLive: (exit) => (Exit.isSuccess(exit) && exit.value ? Number.POSITIVE_INFINITY : 0),
    },
  );

  const ofFrame = (frame: Frame, box: Box) => {
    const options = { maxSide: PICTURE_PX, crop: [...box] };
    return ofPixels(
      async () => frame.tensor?.(options) ?? imageTensor(Buffer.from(await frame.jpeg()), options),
    );
  };

  const perceiver: Perceiver = {
    status,
    ofFrame,
    ofImage: (image, box) =>
      ofPixels(() => imageTensor(Buffer.from(image), { maxSide: PICTURE_PX, crop: [...box] })),
    ofPhrase: (phrase) => Effect.map(Cache.get(known, [phrase]), (embeddings) => embeddings?.[0]),
    ofPhrases: (phrases) => Cache.get(known, phrases),
    admits: (source) => Effect.map(monotonicSeconds, (now) => pacing.admits(source, now)),
    takeNotice: () => accelerator.takeNotice(),
  };
  return perceiver;
});

export const layerPerception: Layer.Layer<never, never, Settings> = Layer.effect(Perception, make);
