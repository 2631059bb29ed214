const FIRST_SECONDS = 1;
const LONGEST_SECONDS = 60;
/** A connection that lasted this long was a recovery, not a flap. */
const STEADY_SECONDS = 60;

/** When to try a connection again. It is told the time, in seconds. */
export class Backoff {
  #delay = FIRST_SECONDS;
  #onlineSince = Number.POSITIVE_INFINITY;
  #dueAt = Number.POSITIVE_INFINITY;

  get dueAt(): number {
    return this.#dueAt;
  }

  onAttempt(): void {
    this.#dueAt = Number.POSITIVE_INFINITY;
  }

  onOnline(t: number): void {
    this.#onlineSince = Math.min(this.#onlineSince, t);
  }

  onFailure(t: number, code: string): void {
    if (t - this.#onlineSince >= STEADY_SECONDS) this.#delay = FIRST_SECONDS;
    this.#onlineSince = Number.POSITIVE_INFINITY;
    // Cameras lock an account after a few quick wrong logins.
    this.#dueAt = t + (code === "login" ? LONGEST_SECONDS : this.#delay);
    this.#delay = Math.min(LONGEST_SECONDS, this.#delay * 2);
  }
}
