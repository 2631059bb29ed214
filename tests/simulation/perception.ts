/** Stands in for the perception model. It is a little noisy, and wrong, slow or out when the story says so. */
import * as Effect from "effect/Effect";
import type { Embedding } from "../../packages/plugin/src/domain/embedding.ts";
import type { Perceiver } from "../../packages/plugin/src/services/perception/perception.ts";
import { pictureIn } from "../../packages/plugin/src/testing/stage.ts";
import { Chance } from "../bench/engine/chance.ts";
import { THINGS } from "./footage.ts";
import { faultOf, type World } from "./outside.ts";
import { HOUR, holds } from "./spans.ts";

/** A thing in view adds 4 to its score, and noise up to 1 more, about as with the real model. */
const [SEEN, NOISE] = [0.04, 0.01];

const ofPhrase = (phrase: string): Embedding =>
  Float32Array.of(...THINGS.map((thing) => +phrase.includes(thing)), 0);

export function unreliablePerception(machine: string, { story, record, now }: World): Perceiver {
  const chance = new Chance(`perception ${machine} ${story.seed}`);
  const faultNow = () => faultOf(story.perceptionSpells, machine, now(), chance);
  const isOut = () =>
    story.perceptionSpells.some(
      (each) => each.kind === "out" && each.target === machine && holds(each, now()),
    );

  const ofImage = Effect.fnUntraced(function* (image: Uint8Array) {
    const [fault, { shows }] = [faultNow(), pictureIn(image)];
    record.embeddings.push({ at: now(), fault });
    const seconds = fault === "hanging" ? HOUR : fault === "slow" ? chance.skewed(0.3, 20) : 0;
    if (seconds > 0) yield* Effect.sleep(1000 * seconds);
    if (fault === "hanging" || fault === "out") return undefined;
    const parts = THINGS.map(
      (thing) => SEEN * Number(shows.includes(thing) !== (fault === "wrong")) + chance.between(0, NOISE),
    );
    return Float32Array.of(...parts, Math.sqrt(1 - Math.hypot(...parts) ** 2));
  });

  return {
    status: Effect.sync(() =>
      isOut() ? { state: "failed", reason: "The perception model is out." } : { state: "ready" },
    ),
    // A staged frame that has been released rejects.
    ofFrame: (frame) =>
      Effect.matchEffect(
        Effect.tryPromise(() => frame.jpeg({})),
        {
          onSuccess: ofImage,
          onFailure: () => Effect.sync(() => void record.embeddings.push({ at: now(), fault: "released" })),
        },
      ),
    ofImage,
    ofPhrase: (phrase) => Effect.succeed(ofPhrase(phrase)),
    ofPhrases: (phrases) => Effect.succeed(phrases.map(ofPhrase)),
    admits: () => Effect.sync(() => faultNow() !== "busy"),
  };
}
