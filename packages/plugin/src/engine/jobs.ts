/** Carries out what a source's plans ask for, and feeds the results back into them. */
import * as Effect from "effect/Effect";
import { SentinelError } from "../base/errors.ts";
import { formatPosition } from "../base/text/duration.ts";
import type { Finding } from "../domain/plan/advance.ts";
import { isLatched } from "../domain/plan/belief.ts";
import * as Planner from "../domain/plan/plan.ts";
import type { Verdict } from "../domain/verdict.ts";
import type { Clipper } from "../services/clip/clipper.ts";
import { Journal } from "../services/journal/journal.ts";
import { Delivery } from "../services/outbox/delivery.ts";
import type { Feed } from "../services/source/feed.ts";
import { jpegOf } from "../services/source/photo.ts";
import type { StoredLatch } from "../store/rules.ts";
import { keepAfterPhoto } from "./after-photo.ts";
import { raiseAlert } from "./alert.ts";
import type { Delay } from "./model-router.ts";
import { outcomeOf, type RuleRun } from "./rule-run.ts";
import type { RuleSet } from "./rule-set.ts";
import { hear, type Inquired, type LookJob } from "./verdicts.ts";

export interface Site {
  readonly feed: Feed;
  readonly roster: RuleSet;
  readonly clipper: Clipper | undefined;
  /** Nobody waits on it, so it outlasts a wrong key or a full disk instead of failing. */
  readonly standing: boolean;
  /** Seconds of the source that came before this feed was opened. */
  readonly offset: number;
  /** How many rules share the budget. */
  countRules(): number;
  /** The wall-clock time of a moment on the feed's timeline. */
  wallMs(t: number): number;
  /** False for a recording, and once the source is over: there is then no later to wait for. */
  canWait(): boolean;
  /** What is still pending will never be judged. */
  giveUp(): void;
}

/** With nothing more to come from the source, a model is given this many tries in a row. */
const LAST_TRIES = 5;
const STORAGE_RETRY_SECONDS = 30;
/** Enough to see what the model saw. */
const LOGGED_PHOTO = { maxSide: 800, quality: 70 };

export const latchOf = ({ belief }: Planner.Plan, site: Site): StoredLatch => ({
  latched: isLatched(belief),
  cooldownUntilMs: Number.isFinite(belief.cooldownUntil) ? site.wallMs(belief.cooldownUntil) : 0,
});

const onDelay = Effect.fnUntraced(function* (site: Site, entry: RuleRun, delay: Delay) {
  const { kind, message, waitSeconds } = delay;
  const canWait = site.canWait();
  if (kind === "model") {
    const hopeless = (delay.misconfigured && !site.standing) || (!canWait && delay.failures >= LAST_TRIES);
    if (hopeless) return yield* new SentinelError({ code: "model", message });
    if (delay.unusable) {
      entry.alone = true;
      entry.plan = Planner.onUnusableReply(entry.plan, canWait);
    }
    if (!canWait) return yield* Effect.sleep(waitSeconds * 1000);
  } else if (!canWait) {
    const { rule, evaluation } = entry.plan;
    const from = formatPosition(site.offset + (evaluation?.candidate.t ?? site.feed.now()));
    yield* (yield* Delivery).notice([rule], `cut:${rule.id}`, `Nothing from ${from} on was judged.`);
    site.roster.remove(entry);
    return site.giveUp();
  }
  entry.delay = { kind, message, until: site.feed.now() + waitSeconds };
});

const onVerdict = Effect.fnUntraced(function* (site: Site, { entry, look }: LookJob, verdict: Verdict) {
  const journal = yield* Journal;
  const now = site.feed.now();
  const plan = Planner.onVerdict(entry.plan, look, verdict, now);
  Object.assign(entry, {
    plan,
    delay: undefined,
    alone: false,
    looks: entry.looks + 1,
    lastLookMs: site.wallMs(now),
  });

  const { t } = Planner.voteOf(look.candidate, look.frame, verdict);
  const { match, confidence, reason } = verdict;
  const outcome = outcomeOf(plan, verdict);
  const jpeg = journal.keepsPhotos
    ? yield* Effect.orElseSucceed(jpegOf(look.frame, LOGGED_PHOTO), () => undefined)
    : undefined;
  const decision = {
    kind: "look",
    cause: look.candidate.cause,
    outcome,
    waited_s: Math.round(now - t),
    match,
    confidence,
    reason,
  } as const;
  if (site.roster.has(entry)) journal.record(plan.rule, site.wallMs(t), decision, jpeg);
});

export const performLooks = Effect.fnUntraced(function* (
  site: Site,
  call: readonly [Inquired, ...Inquired[]],
) {
  for (const { job, verdict, delay } of yield* hear(call, site.countRules())) {
    if (verdict) yield* onVerdict(site, job, verdict);
    else if (delay) yield* onDelay(site, job.entry, delay);
    else job.entry.alone = true;
  }
});

export const performAlert = Effect.fnUntraced(function* (site: Site, entry: RuleRun, finding: Finding) {
  const { rule, baseline, evaluation } = entry.plan;
  const atMs = site.wallMs(finding.t);
  const latch = latchOf(Planner.onAlert(entry.plan, finding.t), site);
  const event_id = yield* raiseAlert(rule, finding, {
    source: site.feed.label,
    atMs,
    t: site.offset + finding.t,
    before: baseline ?? evaluation?.candidate.before,
    latch,
    isWanted: () => site.roster.has(entry),
  });
  Object.assign(entry, {
    plan: Planner.onAlert(entry.plan, finding.t),
    latched: latch.latched,
    delay: undefined,
  });
  if (event_id === undefined) return;
  (yield* Journal).record(rule, atMs, { kind: "alert", event_id });
  site.clipper?.order(rule, event_id, finding.t, () => site.roster.has(entry));
  // The next image of a folder is another scene, not this one's sequel.
  if (site.standing && !site.feed.stillImages)
    yield* Effect.forkScoped(keepAfterPhoto(site.feed, event_id, () => site.roster.has(entry)));
});

/** A standing rule keeps what it has found in memory, and tries again. */
export const onStorageFailure = Effect.fnUntraced(function* (
  site: Site,
  entries: ReadonlyArray<RuleRun>,
  error: SentinelError,
) {
  if (error.code !== "storage" || !site.standing || !site.canWait()) return yield* error;
  const told = site.roster.all.some(({ delay }) => delay?.kind === "storage");
  for (const entry of entries)
    entry.delay = {
      kind: "storage",
      message: error.message,
      until: site.feed.now() + STORAGE_RETRY_SECONDS,
    };
  const rules = site.roster.all.map(({ plan }) => plan.rule);
  if (!told) yield* (yield* Delivery).notice(rules, "storage", `No alerts can be raised. ${error.message}`);
});
