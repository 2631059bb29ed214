/**
 * Detects two engines with one id, as after a data folder is copied, which keep disconnecting each other at the broker.
 * Each publishes a claim when it connects, and the one that started later takes a new id.
 */
import { randomBytes } from "node:crypto";

export class Claims {
  /** This process's name in claims. Names sort by start time. */
  readonly #name: string;
  #connections = 0;
  /** The number of connections that each other claimant had made when last heard of. */
  readonly #others = new Map<string, number>();

  constructor(startedMs: number) {
    this.#name = `${String(startedMs).padStart(15, "0")}-${randomBytes(4).toString("hex")}`;
  }

  next(): string {
    this.#connections += 1;
    return `${this.#name} ${this.#connections}`;
  }

  /**
   * Whether an older engine is using this id. A single claim may be left from this engine's last run, so only a rising
   * count proves that the other is alive.
   */
  mustYieldTo(claim: string): boolean {
    const [, name, count] = /^(\S+) (\d+)$/.exec(claim) ?? [];
    if (name === undefined || name >= this.#name) return false;
    const before = this.#others.get(name) ?? Number.POSITIVE_INFINITY;
    this.#others.set(name, Number(count));
    return Number(count) > before;
  }
}
