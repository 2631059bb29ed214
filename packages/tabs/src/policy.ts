/** Which pages have been unused for long enough to close. Pure. */

export interface Policy {
  readonly idleHours: number;
  readonly duplicateHours: number;
  readonly blankMinutes: number;
  /** Close a page even when it holds typed text. */
  readonly closeUnsaved: boolean;
}

export const DEFAULT_POLICY: Policy = {
  idleHours: 6,
  duplicateHours: 2,
  blankMinutes: 30,
  closeUnsaved: false,
};

export type Reason = "idle" | "duplicate" | "blank";

export interface Page {
  readonly id: string;
  /** Equal for pages with the same full URL in the same browser context. */
  readonly fingerprint: string;
  readonly isBlank: boolean;
  /** When it was last used, or first seen. */
  usedMs: number;
  /** Orders uses that the clock cannot tell apart. */
  turn: number;
  /** Since when its input has been observed. Undefined while it is not. */
  observedSinceMs?: number | undefined;
  /** The more recently used page with the same fingerprint, and since when this one has been its duplicate. */
  duplicateOf?: { readonly id: string; readonly sinceMs: number } | undefined;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Why `page` may close, given the open `pages` and the time of the last gap in observation. */
export function reasonToClose(
  page: Page,
  pages: ReadonlyArray<Page>,
  policy: Policy,
  lastGapMs: number,
  nowMs: number,
): Reason | undefined {
  if (page.observedSinceMs === undefined || pages.length < 2) return undefined;
  const quietMs = nowMs - Math.max(page.usedMs, page.observedSinceMs, lastGapMs);
  if (page.isBlank) {
    const isLast = !pages.some((other) => other !== page && other.isBlank);
    return !isLast && quietMs >= policy.blankMinutes * MINUTE_MS ? "blank" : undefined;
  }
  if (
    page.duplicateOf &&
    Math.min(quietMs, nowMs - page.duplicateOf.sinceMs) >= policy.duplicateHours * HOUR_MS
  )
    return "duplicate";
  return quietMs >= policy.idleHours * HOUR_MS ? "idle" : undefined;
}
