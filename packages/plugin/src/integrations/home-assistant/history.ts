/** Which state changes go into the history, and as what. */
import type { SettingValues } from "../../settings/table.ts";
import type { Store } from "../../store/database.ts";
import { domainOf, spokenState } from "./entity.ts";
import type { Change } from "./entity-states.ts";

export const keepsHistory = ({ watch_all, watch_domains, watch_entities }: SettingValues): boolean =>
  watch_all || watch_domains.length + watch_entities.length > 0;

export interface DatedChange extends Change {
  readonly atMs: number;
}

/** Picks the changes to store: one for each watched entity and cooldown. Times are monotonic seconds. */
export class HistoryFilter {
  readonly #isWatched: (id: string) => boolean;
  readonly #cooldownSeconds: number;
  readonly #cooldownEnds = new Map<string, number>();
  /** Each entity's newest change in its cooldown, from the state that was last stored. */
  readonly #held = new Map<string, DatedChange>();

  constructor(values: SettingValues) {
    const setOf = (names: ReadonlyArray<string>) => new Set(names.map((name) => name.toLowerCase()));
    const [domains, entities] = [setOf(values.watch_domains), setOf(values.watch_entities)];
    const ignored = setOf(values.ignore_entities);
    this.#isWatched = (id) =>
      !ignored.has(id) && (values.watch_all || entities.has(id) || domains.has(domainOf(id)));
    this.#cooldownSeconds = values.cooldown_seconds;
  }

  /** When the next held change is to be stored. */
  get dueAt(): number {
    return Math.min(...[...this.#held.keys()].map((id) => this.#cooldownEndOf(id)));
  }

  /** The held changes whose cooldown has ended, and then those of `changes` that are in none. */
  take(now: number, changes: ReadonlyArray<DatedChange> = []): DatedChange[] {
    const kept: DatedChange[] = [];
    for (const change of [...this.#held.values(), ...changes]) {
      const { id, state } = change.entity;
      if (!this.#isWatched(id)) continue;
      const from = this.#held.get(id)?.from ?? change.from;
      this.#held.delete(id);
      if (now >= this.#cooldownEndOf(id)) {
        this.#cooldownEnds.set(id, now + this.#cooldownSeconds);
        kept.push(change);
      } else if (state !== from) this.#held.set(id, { ...change, from });
    }
    return kept;
  }

  #cooldownEndOf(id: string): number {
    return this.#cooldownEnds.get(id) ?? Number.NEGATIVE_INFINITY;
  }
}

/** Stores a state change as an event. It has no chat, so only the owner sees it. */
export function addStateEvent({ sql }: Store, { entity, from }: Change, place: string, atMs: number): void {
  sql(`
    INSERT INTO events (kind, place, rule_id, rule_text, source, at_ms, source_seconds, caption, reason)
    VALUES ('state', :place, 'home-assistant', 'Home Assistant', :source, :atMs, 0, :caption, :reason)`).run({
    place,
    atMs,
    source: `ha:${entity.id}`,
    caption: `${entity.name}: ${spokenState(entity)}`,
    reason: `${entity.id}${place && ` (${place})`} went from ${from} to ${entity.state}.`,
  });
}
