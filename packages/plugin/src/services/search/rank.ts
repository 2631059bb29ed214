/** Decides which events match a text, and in which order: by its words, its meaning and their photos together. */
import type { Store } from "../../store/database.ts";
import { wordsClauseOf } from "../../store/event-words.ts";
import { type EventQuery, filterOf } from "../../store/events.ts";

/** The similarity of each stored vector to the search text, by id. Those too low to match may be left out. */
export type Similarities = ReadonlyMap<number, number>;

/** The lowest similarity that matches. The `search` benchmark shows what other values would find. */
export const MIN_SIMILARITY = 0.3;
/** A rule's text counts for less than a caption, since it is the same for all of the rule's events. */
const RULE_WEIGHT = 0.7;

interface MatchRow {
  readonly id: number;
  readonly caption_id: number | null;
  readonly rule_text_id: number | null;
}

function having(store: Store, text: string, wanted: "all" | "any"): Set<number> {
  const { from, words } = wordsClauseOf(store, text, wanted);
  return new Set(store.sql<number>(`SELECT events.id FROM ${from}`).pluck().all({ words }));
}

/** The ids of the events that match, best first, and the newest first among equals. */
export function rankByMeaning(
  store: Store,
  filter: Omit<EventQuery, "limit">,
  text: string,
  similarity: Similarities,
  least = MIN_SIMILARITY,
): number[] {
  const withAll = having(store, text, "all");
  const byWords = filter.anyWord ? having(store, text, "any") : withAll;
  const close = [...similarity].flatMap(([id, value]) => (value >= least ? [id] : []));
  const candidates = store
    .sql<MatchRow>(`
    SELECT events.id, caption_id, rule_text_id FROM events NOT INDEXED LEFT JOIN event_meanings ON event_id = events.id
    WHERE ${filterOf(filter)} AND events.id IN (
      SELECT value FROM json_each(:byWords)
      UNION ALL SELECT event_id FROM event_meanings WHERE caption_id IN (SELECT value FROM json_each(:close))
      UNION ALL SELECT event_id FROM event_meanings WHERE rule_text_id IN (SELECT value FROM json_each(:close)))
    ORDER BY events.at_ms DESC, events.id DESC
  `)
    .all({ ...filter, byWords: JSON.stringify([...byWords]), close: JSON.stringify(close) });

  const scoreOf = ({ id, caption_id, rule_text_id }: MatchRow): number => {
    const meaning = Math.max(
      similarity.get(caption_id ?? 0) ?? 0,
      RULE_WEIGHT * (similarity.get(rule_text_id ?? 0) ?? 0),
    );
    // The model knows no names, number plates or half-typed words, so having every word is always enough.
    if (withAll.has(id)) return least + meaning;
    // An event that is not indexed yet matches by its words alone.
    return caption_id === null ? least : meaning;
  };
  return candidates
    .map((candidate) => ({ id: candidate.id, score: scoreOf(candidate) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id);
}

export interface Ranked {
  readonly ids: ReadonlyArray<number>;
  readonly foundByPhoto: ReadonlySet<number>;
}

/** For "red van", a photo of one goes after a caption with both words, and before a caption with only "red". */
export function withPhotoMatches(
  store: Store,
  text: string,
  byText: ReadonlyArray<number>,
  byPhoto: ReadonlyArray<number>,
): Ranked {
  if (byPhoto.length === 0) return { ids: byText, foundByPhoto: new Set() };
  const withAll = having(store, text, "all");
  return {
    ids: [...new Set([...byText.filter((id) => withAll.has(id)), ...byPhoto, ...byText])],
    foundByPhoto: new Set(byPhoto.filter((id) => !withAll.has(id))),
  };
}
