/** Decides when to tell the user that a source went blind or came back. Callers pass the time in, in seconds. */
import { formatDuration } from "../base/text/duration.ts";
import type { Health } from "./signal.ts";

/** An outage shorter than this gets no notice. */
const GRACE_SECONDS = 5;
/** A source that goes blind again within this long of its recovery is flapping. */
const FLAP_SECONDS = 3600;
/** A flapping source must stay up this long to count as recovered. The time doubles with each new outage. */
const FIRST_PROBATION_SECONDS = 300;
const LONGEST_PROBATION_SECONDS = 3600;

export class Announcer {
  readonly #label: string;
  /** Why the source is blind, if it is. */
  #reason: string | undefined;
  #since = 0;
  #wasEverOnline = false;
  #isToldBlind = false;
  #toldRecoveryAt = Number.NEGATIVE_INFINITY;
  #probationSeconds = 0;

  constructor(label: string) {
    this.#label = label;
  }

  note(t: number, health: Health): void {
    const reason = "reason" in health ? health.reason : undefined;
    if ((reason === undefined) !== (this.#reason === undefined)) this.#since = t;
    this.#reason = reason;
    this.#wasEverOnline ||= health.state === "online";
  }

  /** When the next notice falls due, unless the health changes first. */
  get dueAt(): number {
    if ((this.#reason !== undefined) === this.#isToldBlind) return Number.POSITIVE_INFINITY;
    if (this.#isToldBlind) return this.#since + this.#probationSeconds;
    return this.#since + (this.#wasEverOnline ? GRACE_SECONDS : 0);
  }

  /** Returns the notice that is due, if any, and marks it as sent. */
  take(t: number): string | undefined {
    if (t < this.dueAt) return undefined;
    this.#isToldBlind = !this.#isToldBlind;
    if (!this.#isToldBlind) {
      this.#toldRecoveryAt = t;
      return `${this.#label} can be seen again.`;
    }
    const notice = `Cannot see ${this.#label}. ${this.#reason}`;
    if (t - this.#toldRecoveryAt >= FLAP_SECONDS) {
      this.#probationSeconds = 0;
      return notice;
    }
    this.#probationSeconds = Math.min(
      LONGEST_PROBATION_SECONDS,
      2 * this.#probationSeconds || FIRST_PROBATION_SECONDS,
    );
    return `${notice} It keeps dropping out. It is watched whenever it is back, but the next notice waits until that has lasted ${formatDuration(this.#probationSeconds)}.`;
  }
}
