/** What the runners of one scheduler tell each other, since a rule's conditions may be on other sources. */
import { isDeepStrictEqual } from "node:util";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { MIN_STEP_MS, steadyMs } from "../base/clocks.ts";
import { ALWAYS, shifted } from "../domain/span.ts";
import { NO_REPORT, type PartReport } from "../domain/terms/conditions.ts";

/** Times are seconds on the shared clock of `SourceState.sharedTime`. */
export class TermBoard {
  readonly #reports = new Map<string, PartReport>();
  readonly #wanted = new Map<string, number>();
  readonly #listeners = new Set<(partId: string) => void>();
  /** By rule id, the time in milliseconds up to which its deadlines are decided. It also serves rules that are not stored. */
  readonly decidedMs = new Map<string, number>();

  #lead: number | undefined;

  /**
   * Moves its times with any step of the wall clock, so that they stay as long ago as they were. Gives how far that clock is
   * ahead of the steady one, in seconds that change only at a step.
   */
  readonly followClock: Effect.Effect<number> = Effect.zipWith(
    steadyMs,
    Clock.currentTimeMillis,
    (steady, wall) => {
      this.#lead ??= Math.round((wall - steady) / 1000);
      const stepMs = wall - steady - this.#lead * 1000;
      if (Math.abs(stepMs) >= MIN_STEP_MS) {
        this.#lead += Math.round(stepMs / 1000);
        this.#shift(Math.round(stepMs / 1000));
      }
      return this.#lead;
    },
  );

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

  #shift(by: number): void {
    for (const [id, until] of this.#wanted) this.#wanted.set(id, until + by);
    for (const [id, { episodes, unjudged = [], unknownSince, unsettledSince }] of this.#reports)
      this.report(id, {
        episodes: shifted(episodes, by),
        unjudged: shifted(unjudged, by),
        unknownSince: unknownSince + by,
        unsettledSince: unsettledSince + by,
      });
  }

  #tell(partId: string): void {
    for (const listener of this.#listeners) listener(partId);
  }
}
