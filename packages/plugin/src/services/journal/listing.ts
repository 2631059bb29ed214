/** The order in which the decision log is shown. Pure. */
import type { StoredDecision } from "../../store/decisions.ts";

/** After a no, a look at a frame this near to the last yes is taken to be of the same vote. */
const SAME_VOTE_MS = 60_000;
const NEVER = Number.NEGATIVE_INFINITY;

/**
 * Oldest first, with each outcome after what led to it. Looks and alerts are stored at their frames' times, and a vote
 * takes its best frame first, so a confirming look or an alert with an earlier frame is moved up to the step before it.
 */
export function inListedOrder(entries: ReadonlyArray<StoredDecision>): StoredDecision[] {
  let [voteMs, confirmedMs, isVoteOpen] = [NEVER, NEVER, false];
  const listed = [...entries]
    .sort((a, b) => a.id - b.id)
    .map((entry) => {
      const { decision } = entry;
      let atMs = entry.fromMs;
      if (decision.kind === "alert") [atMs, confirmedMs] = [Math.max(atMs, confirmedMs), NEVER];
      else if (decision.kind === "look") {
        const { outcome } = decision;
        if (outcome === "unconfirmed")
          voteMs = isVoteOpen || voteMs - atMs < SAME_VOTE_MS ? Math.max(voteMs, atMs) : atMs;
        else if (outcome !== "no" && outcome !== "unsure") [atMs, voteMs] = [Math.max(atMs, voteMs), NEVER];
        isVoteOpen = outcome === "unconfirmed";
        confirmedMs = outcome === "confirmed" ? atMs : NEVER;
      }
      return { ...entry, fromMs: atMs, untilMs: Math.max(atMs, entry.untilMs) };
    });
  return listed.sort((a, b) => a.fromMs - b.fromMs);
}
