/** What the decision log records. */

/**
 * A rule's state. `latched` means that it has alerted and is watching for that to end. In the states after it, a rule
 * cannot alert.
 */
export type State =
  | "watching"
  | "latched"
  | "starting"
  | "cooldown"
  | "schedule"
  | "disarmed"
  | "paused"
  | "source"
  | "budget"
  | "model"
  | "storage"
  | "asleep";

/**
 * What a verdict came to.
 * - `no`: not the answer that the rule waits for.
 * - `unsure`: that answer, but under the confidence threshold, or "I can't tell".
 * - `unconfirmed`: that answer, from too few looks so far.
 * - `holding`: confirmed, and the hold time has yet to pass.
 * - `confirmed`: an alert follows.
 * - `silenced`: still what it has a silenced event about.
 * - `latched`: still what it has alerted about.
 */
export type Outcome = "no" | "unsure" | "unconfirmed" | "holding" | "confirmed" | "silenced" | "latched";

/**
 * What became of a change: `settled` by a verdict, still `pending`, or `forgotten` because its rule was paused or
 * reworded, or the engine was killed before saving it.
 */
export type ChangeStatus = "settled" | "pending" | "forgotten";

interface Judged {
  readonly match: boolean;
  readonly confidence: number;
  readonly reason: string;
}

/** Absent where perception did not see the frame, or has yet to see one that was judged. */
export interface Scores {
  /** Higher when the frame looks more like what the rule alerts on. */
  readonly score?: number | undefined;
  /** The median score of the frames that were judged as the rule then believed. */
  readonly usual_score?: number | undefined;
}

/**
 * Changes that got no look, with the scores of the one that scored highest. The reasons are:
 * - `pace`: looks were being spaced out, and they did not stand out enough.
 * - `episode`: the rule believed its subject to be there already.
 * - `cooldown`: they came and went within one.
 * - `delay`: looks were held up, and other changes were kept in their place.
 */
export interface PassedOver extends Scores {
  readonly kind: "passed";
  readonly reason: "pace" | "episode" | "cooldown" | "delay";
}

export const scoresHigher = ({ score }: Scores, other: Scores): boolean =>
  score !== undefined && score > (other.score ?? Number.NEGATIVE_INFINITY);

export type Decision =
  | { readonly kind: "state"; readonly state: State; readonly detail: string }
  /** The gate saw something change. */
  | { readonly kind: "change" }
  | ({
      readonly kind: "look";
      readonly cause: string;
      readonly outcome: Outcome;
      readonly waited_s: number;
    } & Judged &
      Scores)
  | PassedOver
  /** The scene equalled one that had been judged, so no call was made. */
  | ({ readonly kind: "remembered" } & Judged)
  /** Something outside the picture, such as a doorbell, called for a look. */
  | { readonly kind: "summons"; readonly entity: string; readonly to: string }
  /** A change never got its verdict. With `refusal`, that is because the model refused its pictures. */
  | { readonly kind: "dropped"; readonly refusal?: string }
  | { readonly kind: "alert"; readonly event_id: number };
