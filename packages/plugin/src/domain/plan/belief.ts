/**
 * What a rule believes about its scene, and when that becomes an alert. Pure.
 *
 * One verdict never changes the belief. The first that contradicts it opens a vote, which k
 * supporting verdicts out of n decide one way and n - k + 1 others decide the other way.
 */

import type { Frame } from "../frame.ts";
import { holdOf, type Rule } from "../rule/rule.ts";
import { ALWAYS, type Span } from "../span.ts";
import type { Verdict } from "../verdict.ts";

export interface Vote {
  readonly verdict: Verdict;
  readonly frame: Frame;
  /** The moment that the verdict is about. Later than the frame when nothing has changed since. */
  readonly t: number;
}

export interface Belief {
  /** Present while the thing that the rule waits for is taken to be so. */
  readonly episode?: Episode | undefined;
  readonly votes: ReadonlyArray<Vote>;
  readonly cooldownUntil: number;
  /** When the rule's conditions were met. Only that time counts toward its hold. Absent if it has none. */
  readonly conditionsMet?: ReadonlyArray<Span> | undefined;
}

interface Episode {
  readonly since: number;
  /** The verdict to alert with. Absent once the alert is out: the rule is then latched. */
  readonly proof?: Vote | undefined;
}

/** `candidate` is a vote or a hold in progress, and `firing` is latched. Callers see these words. */
export type Stage = "idle" | "candidate" | "firing" | "cooldown";

/** The part of a belief that outlives a restart. */
export interface Latch {
  readonly latched: boolean;
  readonly cooldownUntil: number;
  /** The rule's last fact was a start. */
  readonly inEpisode: boolean;
  readonly alerts?: number;
}

const LONG_AGO = Number.NEGATIVE_INFINITY;

export const initialBelief = (latch?: Latch): Belief => ({
  episode: latch?.latched ? { since: LONG_AGO } : undefined,
  votes: [],
  cooldownUntil: latch?.cooldownUntil ?? LONG_AGO,
});

export const isLatched = (belief: Belief): boolean => belief.episode !== undefined && !belief.episode.proof;

/** The answer is the one that the rule waits for, however unsure. */
export const leansToAlert = (rule: Pick<Rule, "mode">, verdict: Verdict): boolean =>
  verdict.match !== (rule.mode === "absence");

export const isHit = (rule: Pick<Rule, "mode" | "confidenceThreshold">, verdict: Verdict): boolean =>
  leansToAlert(rule, verdict) && verdict.confidence >= rule.confidenceThreshold;

export function addVote(rule: Rule, belief: Belief, vote: Vote): Belief {
  const { episode } = belief;
  // Starting an episode takes confidence; keeping one does not. Otherwise a model that hovers
  // around the threshold would end and restart it, and alert each time.
  const supports = ({ verdict }: Vote) => (episode ? leansToAlert(rule, verdict) : isHit(rule, verdict));
  const votes = [...belief.votes, vote];
  const support = votes.filter(supports);
  const undisputed = votes.length === 1 && supports(vote) === (episode !== undefined);

  if (undisputed ? support.length === 0 : votes.length - support.length > rule.confirmN - rule.confirmK) {
    return { ...belief, episode: undefined, votes: [] };
  }
  if (!undisputed && support.length < rule.confirmK) return { ...belief, votes };
  if (episode) return { ...belief, votes: [], episode: { ...episode, proof: episode.proof && vote } };
  const proof = support.reduce((best, next) =>
    next.verdict.confidence > best.verdict.confidence ? next : best,
  );
  return { ...belief, votes: [], episode: { since: Math.min(...support.map(({ t }) => t)), proof } };
}

/** When the hold of an episode that has not alerted yet runs out. Undefined while its conditions do not let it. */
export function holdEnd(rule: Rule, { episode, conditionsMet = [ALWAYS] }: Belief): number | undefined {
  if (!episode?.proof) return undefined;
  const endIn = ({ from }: Span) => Math.max(from, episode.since) + holdOf(rule);
  const span = conditionsMet.find((each) => endIn(each) < each.until);
  return span && endIn(span);
}

/** The proof to alert with. A hold needs a verdict from after its end: time alone proves nothing. */
export function dueAlert(rule: Rule, belief: Belief): Vote | undefined {
  const proof = belief.episode?.proof;
  const end = holdEnd(rule, belief);
  return proof && end !== undefined && belief.votes.length === 0 && proof.t >= end ? proof : undefined;
}

/** The cooldown counts from the event, so that a slow model does not lengthen it. */
export const afterAlert = (rule: Rule, belief: Belief, eventAt: number): Belief => ({
  ...belief,
  episode: belief.episode && { since: belief.episode.since },
  cooldownUntil: eventAt + rule.cooldownSeconds,
});

/** Long ago if it has never alerted. */
export const lastAlertAt = (rule: Rule, { cooldownUntil }: Belief): number =>
  cooldownUntil - rule.cooldownSeconds;

/** A hold is about unbroken time, so it starts again after a period in which nothing could be seen. */
export const restartHold = (rule: Rule, belief: Belief, now: number): Belief =>
  belief.episode?.proof && holdOf(rule) > 0
    ? { ...belief, episode: { ...belief.episode, since: now } }
    : belief;

export function stageOf(belief: Belief, now: number): Stage {
  if (isLatched(belief)) return "firing";
  if (now < belief.cooldownUntil) return "cooldown";
  return belief.episode || belief.votes.length > 0 ? "candidate" : "idle";
}
