/** A rule's episodes, from its facts, and what is counted on them. Pure. */
import type { Fact } from "../fact.ts";
import { ALWAYS, type Span } from "../span.ts";

/** As many as a rule can be asked to count. */
export const MAX_EPISODES = 1000;

export const isOpen = (episode: Span | undefined): boolean => episode?.until === ALWAYS.until;

/** Adds a start or an end at `at`. A start drops an episode that never got its end, as after a change of question. */
export function withFact(episodes: ReadonlyArray<Span>, kind: Fact["kind"], at: number): Span[] {
  const last = episodes.at(-1);
  const closed = isOpen(last) ? episodes.slice(0, -1) : episodes;
  if (kind === "start") return [...closed.slice(1 - MAX_EPISODES), { from: at, until: ALWAYS.until }];
  return last && isOpen(last) ? [...closed, { from: last.from, until: at }] : [...episodes];
}

/** `inEpisode` is the stored state, which outlasts the facts: retention may have deleted the start. */
export function episodesOf(facts: ReadonlyArray<Pick<Fact, "kind" | "atMs">>, inEpisode: boolean): Span[] {
  const episodes = facts.reduce<Span[]>((sofar, { kind, atMs }) => withFact(sofar, kind, atMs), []);
  if (isOpen(episodes.at(-1)) === inEpisode) return episodes;
  return inEpisode ? [...episodes, ALWAYS] : episodes.slice(0, -1);
}

/** How many episodes began after `since`, and lasted for `hold`. One that is still open counts. */
export const countSince = (episodes: ReadonlyArray<Span>, since: number, hold: number): number =>
  episodes.filter(({ from, until }) => from > since && until - from >= hold).length;

/** Leaves out what was dated before the clock was set back, and would otherwise happen again. */
export const withoutFuture = (episodes: ReadonlyArray<Span>, now: number): Span[] =>
  episodes
    .filter((each) => isOpen(each) || Math.max(each.from, each.until) <= now)
    .map(({ from, until }) => ({ from: Math.min(from, now), until }));
