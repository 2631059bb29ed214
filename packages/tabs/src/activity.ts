/** What is known of each page's use, and of the times when use may have gone unseen. It lives in memory only. */
import { createHmac, randomBytes } from "node:crypto";
import type { Clock } from "./clock.ts";
import { TabWatchdogError } from "./errors.ts";
import { type Page, type Policy, type Reason, reasonToClose } from "./policy.ts";

export type GapCause =
  | "started"
  | "observer-lost"
  | "browser-changed"
  | "stalled"
  | "sleep-or-clock-step"
  | "unattributed"
  | "bypassed"
  | "close-unconfirmed";

export interface Gap {
  readonly cause: GapCause;
  readonly at: string;
  /** The command that named no page, if the browser knew it. */
  readonly method?: string;
}

/** Why nothing may close just now. */
export type Fence = "observer-lost" | "bypassed" | "lease" | "command-in-flight";

export const HEARTBEAT_MS = 15_000;
const STALL_MS = 4 * HEARTBEAT_MS;
const DRIFT_MS = 5000;
const GAPS_KEPT = 20;
const MAX_LEASE_SECONDS = 3600;

/** Counts overlapping holds on each key. */
class Holds<Key> {
  readonly #counts = new Map<Key, number>();
  readonly has = (key: Key): boolean => this.#counts.has(key);

  take(key: Key): () => void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    return () => {
      const left = (this.#counts.get(key) ?? 1) - 1;
      if (left > 0) this.#counts.set(key, left);
      else this.#counts.delete(key);
    };
  }
}

export class ActivityTracker {
  isObserving = false;
  readonly gaps: Gap[] = [];
  /** Pages whose focus a client fakes, so that it says nothing of a person. */
  readonly fakedFocus = new Holds<string>();
  /** Unanswered commands by page, and under `undefined` those that name none. */
  readonly inFlight = new Holds<string | undefined>();
  readonly #pages = new Map<string, Page>();
  readonly #leases = new Set<{ readonly untilMs: number }>();
  readonly #key = randomBytes(32);
  readonly #clock: Clock;
  readonly #policy: Policy;
  #last: { wallMs: number; monotonicMs: number };
  #lastGapMs = 0;
  #turns = 0;
  #isBypassed = false;

  constructor(clock: Clock, policy: Policy) {
    this.#clock = clock;
    this.#policy = policy;
    this.#last = { wallMs: clock.wallMs(), monotonicMs: clock.monotonicMs() };
    this.gap("started");
  }

  /**
   * The monotonic time. Each call also records a gap after sleep or a stall, so that a tick just after waking closes
   * nothing.
   */
  now(): number {
    const before = this.#last;
    this.#last = { wallMs: this.#clock.wallMs(), monotonicMs: this.#clock.monotonicMs() };
    const passedMs = this.#last.monotonicMs - before.monotonicMs;
    if (Math.abs(this.#last.wallMs - before.wallMs - passedMs) > DRIFT_MS)
      this.#record("sleep-or-clock-step");
    else if (passedMs > STALL_MS) this.#record("stalled");
    return this.#last.monotonicMs;
  }

  /** Records that use may have gone unseen, which restarts every page's idle time. */
  gap(cause: GapCause, method?: string): void {
    this.now();
    this.#record(cause, method);
  }

  #record(cause: GapCause, method?: string): void {
    this.#lastGapMs = this.#last.monotonicMs;
    this.gaps.push({ cause, at: new Date(this.#last.wallMs).toISOString(), ...(method && { method }) });
    if (this.gaps.length > GAPS_KEPT) this.gaps.shift();
  }

  get unbrokenSeconds(): number {
    const nowMs = this.now();
    return this.isObserving ? Math.floor((nowMs - this.#lastGapMs) / 1000) : 0;
  }

  /** Least recently used first. */
  get pages(): Page[] {
    return [...this.#pages.values()].sort((a, b) => a.turn - b.turn);
  }

  /** Registers a page, or updates its URL. A new URL counts as use. */
  see(id: string, url: string, context: string): void {
    const fingerprint = createHmac("sha256", this.#key).update(`${context} ${url}`).digest("base64");
    const known = this.#pages.get(id);
    if (known?.fingerprint === fingerprint) return;
    this.forget(id);
    const isBlank = url === "about:blank";
    this.#pages.set(id, {
      id,
      fingerprint,
      isBlank,
      usedMs: 0,
      turn: 0,
      observedSinceMs: known?.observedSinceMs,
    });
    this.use(id);
  }

  forget(id: string): void {
    const page = this.#pages.get(id);
    this.#pages.delete(id);
    if (page) this.#markDuplicates(page.fingerprint);
  }

  use(id: string): void {
    const page = this.#pages.get(id);
    if (!page) return;
    page.usedMs = this.now();
    page.turn = ++this.#turns;
    this.#markDuplicates(page.fingerprint);
  }

  setObserved(id: string, isObserved: boolean): void {
    const page = this.#pages.get(id);
    if (page) page.observedSinceMs = isObserved ? (page.observedSinceMs ?? this.now()) : undefined;
  }

  #markDuplicates(fingerprint: string): void {
    const duplicates = this.pages.filter((page) => page.fingerprint === fingerprint);
    const latest = duplicates.pop();
    if (!latest) return;
    latest.duplicateOf = undefined;
    for (const page of duplicates)
      if (page.duplicateOf?.id !== latest.id) page.duplicateOf = { id: latest.id, sinceMs: this.now() };
  }

  lease(seconds: number): () => void {
    if (!(Number.isFinite(seconds) && seconds > 0 && seconds <= MAX_LEASE_SECONDS))
      throw new TabWatchdogError(
        "input",
        `A lease lasts at most ${MAX_LEASE_SECONDS} seconds. Give a time within that, and renew it.`,
      );
    const lease = { untilMs: this.now() + seconds * 1000 };
    this.#leases.add(lease);
    return () => void this.#leases.delete(lease);
  }

  /** The end of a bypass cannot be observed, so idle times restart when it is first seen to be over. */
  setBypassed(isBypassed: boolean): void {
    if (isBypassed !== this.#isBypassed) this.gap("bypassed");
    this.#isBypassed = isBypassed;
  }

  get fence(): Fence | undefined {
    const nowMs = this.now();
    for (const lease of this.#leases) if (lease.untilMs <= nowMs) this.#leases.delete(lease);
    if (!this.isObserving) return "observer-lost";
    if (this.#isBypassed) return "bypassed";
    if (this.#leases.size > 0) return "lease";
    return this.inFlight.has(undefined) ? "command-in-flight" : undefined;
  }

  /** Why the page may close at this instant, supposing that the pages in `gone` have. */
  reasonToClose(id: string, gone: ReadonlyArray<{ readonly id: string }> = []): Reason | undefined {
    const page = this.#pages.get(id);
    if (!page || this.fence || this.inFlight.has(id)) return undefined;
    const open = [...this.#pages.values()].filter((each) => !gone.some((other) => other.id === each.id));
    const nowMs = this.now();
    return reasonToClose(page, open, this.#policy, this.#lastGapMs, nowMs);
  }
}
