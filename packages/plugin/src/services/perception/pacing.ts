/** Shares perception's one thread between live sources. When they ask for more than it can do, each is sampled less. */

/** A source that has not asked for this long needs no share. */
const ACTIVE_SECONDS = 3;
/** Until a picture has been timed. */
const FIRST_COST_SECONDS = 0.1;
/** How much each picture's time moves the average. */
const COST_WEIGHT = 0.2;
/** A slower picture counts as this slow, so that loading the model once does not thin out the samples after it. */
const SLOWEST_SECONDS = 2;

export class Pacing {
  readonly #share: number;
  readonly #sources = new Map<object, { askedAt: number; admittedAt: number }>();
  #costSeconds = FIRST_COST_SECONDS;

  /** `share` is the part of the time, up to 1, for which the thread may work. */
  constructor(share: number) {
    this.#share = share;
  }

  /** Whether it is `source`'s turn. A yes uses the turn up. */
  admits(source: object, now: number): boolean {
    const own = this.#sources.get(source) ?? { askedAt: now, admittedAt: Number.NEGATIVE_INFINITY };
    own.askedAt = now;
    this.#sources.set(source, own);
    for (const [other, { askedAt }] of this.#sources)
      if (now - askedAt > ACTIVE_SECONDS) this.#sources.delete(other);
    if (now - own.admittedAt < (this.#sources.size * this.#costSeconds) / this.#share) return false;
    own.admittedAt = now;
    return true;
  }

  /** Real time is counted, and not CPU time, so that other programs' load slows the sampling too. */
  onPicture(seconds: number): void {
    this.#costSeconds += COST_WEIGHT * (Math.min(seconds, SLOWEST_SECONDS) - this.#costSeconds);
  }
}
