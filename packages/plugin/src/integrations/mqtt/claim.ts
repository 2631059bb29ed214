/**
 * A copied data folder, as on a cloned SD card, gives two engines one id, and each then throws the
 * other off the broker. So each leaves a claim whenever it connects, and the later to start gives way.
 */
import { randomBytes } from "node:crypto";

export class Claims {
  /** Sorts by the start of the process. */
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

  /** One claim may be this engine's own from its last run. Only a claimant that goes on connecting is alive. */
  mustYieldTo(claim: string): boolean {
    const [, name, count] = /^(\S+) (\d+)$/.exec(claim) ?? [];
    if (name === undefined || name >= this.#name) return false;
    const before = this.#others.get(name) ?? Number.POSITIVE_INFINITY;
    this.#others.set(name, Number(count));
    return Number(count) > before;
  }
}
