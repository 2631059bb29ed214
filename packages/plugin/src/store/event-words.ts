/** Turns the text of a search into a condition on events. */
import type { Store } from "./database.ts";
import { completeWordIndex } from "./word-index.ts";

/** Words left out of a search, because they would match nearly every caption. */
const STOP_WORDS = /^(?:a|an|the|my|at|in|on|of|to|is|was|it|and|or|s|[がをにはのでともへ的了])$/i;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const QUOTED = /["“”„«»「『]([^"“”„«»「『」』]*)["“”«»」』]/g;
/** The index leaves out letters that have no case, since many of their scripts have no spaces between words. */
const CASELESS = /\p{Lo}/u;

const segmented = (text: string): string[] =>
  [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].flatMap(
    ({ segment }) => segment.match(WORD) ?? [],
  );

export function termsOf(typed: string) {
  const text = typed.normalize("NFKC").toLowerCase();
  const isCaseless = CASELESS.test(text);
  const phrases = [...text.matchAll(QUOTED)].flatMap(([, phrase = ""]) =>
    phrase.match(WORD) ? [phrase.trim()] : [],
  );
  const rest = text.replace(QUOTED, " ");
  const all = isCaseless ? segmented(rest) : (rest.match(WORD) ?? []);
  const meaningful = all.filter((word) => !STOP_WORDS.test(word));
  return { isCaseless, phrases, words: meaningful.length + phrases.length > 0 ? meaningful : all };
}

export interface WordsClause {
  /** What follows FROM, up to and with the first condition. Its parameter is `:words`. */
  readonly from: string;
  readonly words: string;
  /** It reads `event_words`, which can rank the matches. */
  readonly isIndexed: boolean;
}

/** Finds the events that have all or any of the words, each by prefix, and of the phrases in quotes. */
export function wordsClauseOf(store: Store, text: string, wanted: "all" | "any"): WordsClause {
  const { isCaseless, phrases, words } = termsOf(text);
  if (isCaseless) {
    const terms =
      "SELECT 1 FROM json_each(:words) WHERE instr(lower(caption || ' ' || reason || ' ' || rule_text), value)";
    const condition = wanted === "all" ? `NOT EXISTS (${terms} = 0)` : `EXISTS (${terms})`;
    return {
      from: `events WHERE ${condition}`,
      words: JSON.stringify([...phrases, ...words]),
      isIndexed: false,
    };
  }
  completeWordIndex(store);
  // Quoted, so that none is read as search syntax.
  const terms = [
    ...phrases.map((phrase) => `"${phrase.match(WORD)?.join(" ")}"`),
    ...words.map((word) => `"${word}"*`),
  ];
  return {
    // CROSS JOIN forces the text index to be read first. Otherwise the words would be looked up again for each event.
    from: "event_words CROSS JOIN events ON events.id = event_words.rowid WHERE event_words MATCH :words",
    words: terms.join(wanted === "all" ? " AND " : " OR ") || '""',
    isIndexed: true,
  };
}
