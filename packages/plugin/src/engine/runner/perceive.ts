/** Scores the frames of a source's wakes against their rules' subjects, before the planner sees them. */

import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import { type Box, WHOLE_FRAME } from "../../base/box.ts";
import { keepNewest } from "../../base/keep-newest.ts";
import type { Embedding } from "../../domain/embedding.ts";
import type { Frame } from "../../domain/frame.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { framesToScore, moreFramesToScore } from "../../domain/plan/to-score.ts";
import { scoreOf, subjectOf } from "../../domain/rule/subject.ts";
import type { Signal, Wake } from "../../domain/signal.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import { Perception } from "../../services/perception/perception.ts";
import { allRuns, rulesOf, runAt, type SourceState } from "./state.ts";

/** A live wake goes on without scores once it is this old, so that the source never falls behind. */
const LONGEST_DELAY_SECONDS = 0.5;
/** Rules with the same region share an embedding. Their wakes of one frame come one after another. */
const SHARED_EMBEDDINGS = 16;
/** The user is told when under half of this many frames in a row were scored: a few minutes of movement. */
const FRAMES_COUNTED = 300;
const NOTICE_GAP_SECONDS = 24 * 3600;

export const makePerceive = Effect.fnUntraced(function* (state: SourceState) {
  const { feed, speed } = state;
  const [perception, delivery, scope] = [yield* Perception, yield* Delivery, yield* Effect.scope];
  const shared = new Map<string, Fiber.Fiber<Embedding | undefined>>();
  const toldAt = new Map<string, number>();
  let counts = { asked: 0, scored: 0 };
  /** How many jobs for this source are under way. One that was given up on still runs. */
  let running = 0;

  const tell = Effect.fnUntraced(function* (about: string, message: string) {
    if (feed.now() - (toldAt.get(about) ?? Number.NEGATIVE_INFINITY) < NOTICE_GAP_SECONDS) return;
    toldAt.set(about, feed.now());
    yield* delivery.notice(rulesOf(state), `perception:${about}`, message);
  });

  const count = Effect.fnUntraced(function* (isScored: boolean) {
    counts = { asked: counts.asked + 1, scored: counts.scored + Number(isScored) };
    if (counts.asked < FRAMES_COUNTED) return;
    const percent = Math.round((100 * counts.scored) / counts.asked);
    counts = { asked: 0, scored: 0 };
    if (percent >= 50) return;
    yield* Effect.logInfo(`Perception scored ${percent}% of the sampled frames, for want of CPU.`);
    yield* tell(
      "slow",
      `This machine is too busy to score all the movement on ${feed.label}, so a brief event is easier to miss. Free some CPU, or watch fewer busy sources.`,
    );
  });

  const start = Effect.fnUntraced(function* (work: Effect.Effect<Embedding | undefined>) {
    running += 1;
    const counted = Effect.ensuring(
      work,
      Effect.sync(() => {
        running -= 1;
      }),
    );
    // At once, since the runner may release a frame as soon as its wake has gone on.
    return yield* Effect.forkIn(counted, scope, { startImmediately: true });
  });

  /** Each region takes turns of its own, or the first rule's wake would use up every turn of the source. */
  function turnTakerFor(box: Box): object {
    const first = allRuns(state).find(({ plan }) => `${plan.rule.roi ?? WHOLE_FRAME}` === `${box}`);
    return first ?? state;
  }

  const scoresOf = Effect.fnUntraced(function* (
    { rule }: Plan,
    frames: ReadonlyArray<Frame>,
    scores: Map<number, number>,
  ) {
    const [subject, box]: [ReturnType<typeof subjectOf>, Box] = [subjectOf(rule), rule.roi ?? WHOLE_FRAME];
    const keyOf = ({ id }: Frame) => `${id} ${box}`;
    const unseen = frames.filter((frame) => !shared.has(keyOf(frame)));
    if (feed.realTime && unseen.length > 0 && (running > 0 || !(yield* perception.admits(turnTakerFor(box)))))
      return;
    const phrase = yield* start(perception.ofPhrase(subject.phrase));
    for (const frame of unseen) shared.set(keyOf(frame), yield* start(perception.ofFrame(frame, box)));
    const pictures = frames.map((frame) => ({ frame, fiber: shared.get(keyOf(frame)) }));
    keepNewest(shared, SHARED_EMBEDDINGS);
    const text = yield* Fiber.join(phrase);
    for (const { frame, fiber } of pictures) {
      const picture = fiber && (yield* Fiber.join(fiber));
      if (text && picture) scores.set(frame.id, scoreOf(subject, text, picture));
    }
  });

  const withScores = Effect.fnUntraced(function* (wake: Wake) {
    const plan = runAt(state, wake.region)?.plan;
    const frames = plan && wake.frame.tensor ? framesToScore(plan, wake) : [];
    if (!plan || frames.length === 0) return wake;
    const status = yield* perception.status;
    if (status.state === "failed")
      yield* tell("failed", `Frames are being chosen by their colours alone. ${status.reason}`);
    if (status.state !== "ready") return wake;
    const notice = perception.takeNotice?.();
    if (notice) yield* delivery.notice(rulesOf(state), "perception:accelerator", notice);

    const scores = new Map<number, number>();
    const scoring = Effect.andThen(scoresOf(plan, frames, scores), () =>
      scoresOf(plan, moreFramesToScore(plan, wake, scores), scores),
    );
    if (!feed.realTime) return yield* Effect.as(scoring, { ...wake, scores });
    const leftSeconds = LONGEST_DELAY_SECONDS - (feed.now() - wake.t) / speed;
    if (leftSeconds > 0) yield* Effect.timeoutOption(scoring, leftSeconds * 1000);
    yield* count(scores.has(wake.frame.id));
    return { ...wake, scores };
  });

  return (signal: Signal): Effect.Effect<Signal> =>
    signal.type === "wake" ? withScores(signal) : Effect.succeed(signal);
});
