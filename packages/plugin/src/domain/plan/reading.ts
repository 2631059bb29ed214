/** When a rule that is answered by reading looks again. It has no pace, since reading costs no call. Pure. */
import type { Verdict } from "../verdict.ts";
import type { Look, Plan } from "./plan.ts";

const NEVER = Number.POSITIVE_INFINITY;
const GAP_SECONDS = 1;
/** After a slow reading the rule waits this many times as long, which keeps it to a third of a core. */
const REST_FACTOR = 2;
const LONGEST_REST_SECONDS = 10;
/** The gate learns to ignore a number that keeps changing, so one is followed until it has stood this long. */
const FOLLOW_SECONDS = 20;

export const nextReadAt = ({ policy, reading }: Plan): number => (policy.reads && reading?.nextAt) || NEVER;

/** A movement is read as it is when its turn comes, and not by the frames of its wakes. */
export const withReadDue = (plan: Plan, t: number): Plan => ({
  ...plan,
  reading: {
    ...plan.reading,
    nextAt: Math.min(nextReadAt(plan), Math.max(t, plan.pace.lastLookAt + GAP_SECONDS)),
  },
});

export function afterRead(plan: Plan, { frame, candidate }: Look, { caption }: Verdict, now: number): Plan {
  const { caption: earlier = caption, changedAt: before = -NEVER } = plan.reading ?? {};
  const changedAt = caption === earlier ? before : now;
  const rest = Math.min(LONGEST_REST_SECONDS, REST_FACTOR * (now - Math.max(frame.t, candidate.t)));
  const stood = plan.pace.stillSince === undefined ? 0 : now - changedAt;
  const nextAt = stood < FOLLOW_SECONDS ? now + Math.max(GAP_SECONDS, rest, stood / 2) : NEVER;
  return { ...plan, reading: { caption, changedAt, nextAt } };
}
