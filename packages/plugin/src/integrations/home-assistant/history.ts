/** Which state changes go into the history, and as what. */
import type { SettingValues } from "../../settings/table.ts";
import type { Store } from "../../store/database.ts";
import { domainOf, spokenState } from "./entity.ts";
import type { Change } from "./entity-states.ts";

export const keepsHistory = ({ watch_all, watch_domains, watch_entities }: SettingValues): boolean =>
  watch_all || watch_domains.length + watch_entities.length > 0;

/** Returns a function that says whether to keep a change, and then starts the entity's cooldown. */
export function makeFilter(values: SettingValues): (id: string, seconds: number) => boolean {
  const setOf = (names: ReadonlyArray<string>) => new Set(names.map((name) => name.toLowerCase()));
  const [domains, entities] = [setOf(values.watch_domains), setOf(values.watch_entities)];
  const ignored = setOf(values.ignore_entities);
  const keptAt = new Map<string, number>();
  return (id, seconds) => {
    if (ignored.has(id) || !(values.watch_all || entities.has(id) || domains.has(domainOf(id)))) return false;
    if (seconds < (keptAt.get(id) ?? Number.NEGATIVE_INFINITY) + values.cooldown_seconds) return false;
    keptAt.set(id, seconds);
    return true;
  };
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
