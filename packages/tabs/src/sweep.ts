/** One tick: closes what the policy allows, checking everything again before each page. */

import type { ActivityTracker, Fence } from "./activity.ts";
import { TabWatchdogError } from "./errors.ts";
import type { Observer } from "./observer.ts";
import type { Policy, Reason } from "./policy.ts";

const MAX_PER_TICK = 5;

export interface Tick {
  /** In a dry run, the pages that would have closed. `id` is the browser's target id. */
  readonly closed: ReadonlyArray<{ readonly id: string; readonly reason: Reason }>;
  /** Pages whose time is up, but which hold typed text or did not say whether they do. */
  readonly spared: ReadonlyArray<{ readonly id: string; readonly reason: "unsaved" | "unresponsive" }>;
  readonly fence: Fence | null;
}

export async function sweep(
  activity: ActivityTracker,
  observer: Observer,
  policy: Policy,
  dryRun: boolean,
): Promise<Tick> {
  const closed: Array<Tick["closed"][number]> = [];
  const spared: Array<Tick["spared"][number]> = [];
  const isSpared = (id: string, isTyped: boolean | undefined): boolean => {
    if (isTyped === false || (isTyped && policy.closeUnsaved)) return false;
    spared.push({ id, reason: isTyped ? "unsaved" : "unresponsive" });
    return true;
  };
  const fail = (message: string) =>
    new TabWatchdogError(
      "unavailable",
      closed.length > 0 && !dryRun ? `${message} Tabs closed before that: ${closed.length}.` : message,
    );

  await observer.refresh();
  await observer.settle();
  const due = activity.pages.map(({ id }) => id).filter((id) => activity.reasonToClose(id));
  // Asked together first, so that many hung pages cost one wait.
  const answers = await Promise.all(due.map((id) => observer.holdsTypedText(id)));

  for (const id of due.filter((id, index) => !isSpared(id, answers[index]))) {
    if (closed.length === MAX_PER_TICK) break;
    if (isSpared(id, await observer.holdsTypedText(id))) continue;
    await observer.syncTargets();
    // Nothing may be awaited between this answer and the command to close.
    const reason = activity.reasonToClose(id, closed);
    if (!reason) continue;
    if (!dryRun && !(await observer.close(id))) {
      activity.gap("close-unconfirmed");
      throw fail(
        "A tab was not seen to close, so every tab's time starts afresh. Check that the browser responds.",
      );
    }
    closed.push({ id, reason });
  }

  const fence = activity.fence ?? null;
  if (fence === "observer-lost")
    throw fail("The browser does not answer, so no tab is closed. Start it with its debugging port open.");
  if (fence === "bypassed")
    throw fail("The agent's browser bypasses the forwarder, so no tab is closed. Point it at the forwarder.");
  return { closed, spared, fence };
}
