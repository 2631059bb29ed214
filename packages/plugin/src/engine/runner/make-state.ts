import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { Judge } from "../../services/judge/judge.ts";
import type { Feed } from "../../services/source/feed.ts";
import { masksOf } from "../../services/source/masks.ts";
import { Reencode } from "../../services/source/saved-frame.ts";
import { Sources } from "../../services/source/sources.ts";
import { type SourceSpec, traitsOf } from "../../services/source/spec.ts";
import { Settings } from "../../settings/settings.ts";
import type { TermBoard } from "../board.ts";
import { policyOf } from "../policy.ts";
import { FramePool } from "./frame-pool.ts";
import { sleptSince, withoutSleeps } from "./sleep.ts";
import type { SourceState } from "./state.ts";

export type StateOptions = Partial<Pick<SourceState, "persistent" | "offset">>;

/** The state of a source that has just been opened, with no rules yet. */
export const makeState = Effect.fnUntraced(function* (
  spec: SourceSpec,
  feed: Feed,
  board: TermBoard,
  options: StateOptions,
) {
  const { persistent = false, offset = 0 } = options;
  const [settings, judge, clock] = [yield* Settings, yield* Judge, yield* Clock.Clock];
  const [{ schemes }, reencode] = [yield* Sources, yield* Reencode];
  const { speed, isRecording } = traitsOf(spec);
  const clips = settings.values.clips
    ? yield* Effect.promise(() => import("../../services/clip/clipper.ts"))
    : undefined;
  // The masks are read for each photo, since one may have been drawn after the frame was saved.
  const masks = () => masksOf(schemes, spec, settings).boxes;
  const looksAreFree = () => judge.models().length > 0 && judge.models().every(({ local }) => local);
  const countedBackMs = (t: number) =>
    clock.currentTimeMillisUnsafe() - (feed.realTime ? ((feed.now() - t) * 1000) / speed : 0);
  const sleptMs = (t: number) => 1000 * sleptSince(state.sleeps, t);
  const wallMs = (t: number) => countedBackMs(t) - sleptMs(t);
  const state: SourceState = {
    ...{ feed, persistent, offset, speed, board, wallMs },
    cooldownMs: countedBackMs,
    arrivalMs: (t) => countedBackMs(feed.arrivalOf?.(t) ?? t) - sleptMs(t),
    savesEvidence: persistent && !isRecording,
    pool: new FramePool((jpeg, photo) => reencode(jpeg, photo, masks())),
    clipper: clips && (yield* clips.makeClipper(feed, persistent)),
    policy: () => policyOf(settings.values, judge.judges(), feed.stillImages, looksAreFree()),
    sharedTime: (t) => (feed.realTime ? wallMs(t) / 1000 : t),
    feedTime: (shared) =>
      feed.realTime ? withoutSleeps(state.sleeps, (shared - countedBackMs(0) / 1000) * speed) : shared,
    runs: new Map(),
    regionsIssued: 0,
    sleeps: [],
    hasSeen: false,
    isStorageFailing: false,
    health: feed.health(),
    stop: undefined,
    dropNoticeAt: Number.NEGATIVE_INFINITY,
    savingResumesAt: Number.NEGATIVE_INFINITY,
  };
  return state;
});
