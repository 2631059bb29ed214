/** What the runners of one scheduler tell each other, since a rule's conditions may be on other sources. */
import { isDeepStrictEqual } from "node:util";
import { ALWAYS } from "../domain/span.ts";
import { NO_REPORT, type PartReport } from "../domain/terms/conditions.ts";

/** Times are seconds on the shared clock of `SourceState.sharedTime`. */
export class TermBoard {
  readonly #reports = new Map<string, PartReport>();
  readonly #wanted = new Map<string, number>();
  readonly #listeners = new Set<(partId: string) => void>();
  /** By rule id, the time in milliseconds up to which its deadlines are decided. It also serves rules that are not stored. */
  readonly decidedMs = new Map<string, number>();

  reportOf(partId: string): PartReport {
    return this.#reports.get(partId) ?? NO_REPORT;
  }

  report(partId: string, report: PartReport): void {
    if (isDeepStrictEqual(report, this.#reports.get(partId))) return;
    this.#reports.set(partId, report);
    this.#tell(partId);
  }

  /** A rule awaits the part's verdicts on its changes up to this time. */
  wantedUntil(partId: string): number {
    return this.#wanted.get(partId) ?? ALWAYS.from;
  }

  want(partId: string, until: number): void {
    if (until <= this.wantedUntil(partId)) return;
    this.#wanted.set(partId, until);
    this.#tell(partId);
  }

  /** Returns the function that unsubscribes. */
  onChange(listener: (partId: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  keepOnly(ruleIds: ReadonlySet<string>): void {
    for (const byId of [this.#reports, this.#wanted, this.decidedMs])
      for (const id of byId.keys()) if (!ruleIds.has(id)) byId.delete(id);
  }

  #tell(partId: string): void {
    for (const listener of this.#listeners) listener(partId);
  }
}
