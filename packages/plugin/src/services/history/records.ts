/** Joins each rule's facts and events into episodes, as far as a viewer may see them. */
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Store } from "../../store/database.ts";
import { loggedRules } from "../../store/decisions.ts";
import * as Rows from "../../store/history.ts";
import { listRules } from "../../store/rules.ts";
import type { Span } from "../../store/summaries.ts";

export interface Viewer {
  /** The one chat whose rules and events it may see. Undefined for all. */
  readonly chat: string | undefined;
  /** If given, it sees only the stored rules that pass. */
  readonly admits?: ((rule: Rule) => boolean) | undefined;
}

export interface Episode {
  readonly fromMs: number;
  /** Infinity while it lasts. Undefined if its end is not recorded. */
  readonly untilMs: number | undefined;
  /** Its start has been pruned, so `fromMs` is 0. */
  readonly lacksStart?: true;
  /** Those that the viewer may see. */
  readonly events: Rows.EventBrief[];
  isFalseAlarm: boolean;
}

/** What one rule has seen while it asked one question. */
export interface RuleRecord {
  readonly ruleId: string;
  readonly text: string;
  /** Undefined when only events are left, which do not record it. */
  readonly question: string | undefined;
  readonly source: string;
  /** The stored rule, if it still asks this question. */
  readonly rule: Rule | undefined;
  /** Its episodes are those of a no. */
  readonly isOfNoes: boolean;
  readonly mayReadLog: boolean;
  /** The rule asked another question in a part of the span. */
  readonly isReworded: boolean;
  /** Those that overlap the span, and the one before. Oldest first. */
  readonly episodes: Episode[];
  /** Those in the span, false alarms too. */
  readonly events: Rows.EventBrief[];
}

export interface Records {
  readonly records: RuleRecord[];
  /** Events in the span from scans, whose times are not those of what they show. */
  readonly scanned: number;
  /** Rules that the viewer does not admit. */
  readonly leftOut: number;
}

/** A condition's facts are stored under its rule's id and a number. */
const CONDITION_ID = /_\d+$/;
/** An event's time and its episode's are read from the wall clock at different moments. */
const SLACK_MS = 1000;
const FOR_EVER = Number.POSITIVE_INFINITY;

export const isWithin = (ms: number, { fromMs, untilMs }: Span): boolean => ms >= fromMs && ms < untilMs;

type Asked = Episode & { readonly question: string };

function episodesOf(facts: Rows.FactBrief[], askedNow: string | undefined): Asked[] {
  return facts.flatMap(({ kind, question, atMs }, index): Asked[] => {
    const [next, fresh] = [facts[index + 1], { question, events: [], isFalseAlarm: false }];
    if (kind === "end") return index === 0 ? [{ ...fresh, fromMs: 0, untilMs: atMs, lacksStart: true }] : [];
    if (!next) return [{ ...fresh, fromMs: atMs, untilMs: question === askedNow ? FOR_EVER : undefined }];
    const isEnded = next.kind === "end" && next.question === question;
    return [{ ...fresh, fromMs: atMs, untilMs: isEnded ? next.atMs : undefined }];
  });
}

/** Gives each event to its episode, and returns those that have none. */
function attach(
  episodes: Episode[],
  events: Rows.EventBrief[],
  isVisible: (event: Rows.EventBrief) => boolean,
) {
  const ordered = episodes.toSorted((a, b) => a.fromMs - b.fromMs);
  let index = -1;
  return events.filter((event) => {
    while ((ordered[index + 1]?.fromMs ?? FOR_EVER) <= event.at_ms + SLACK_MS) index += 1;
    const episode = ordered[index];
    if (!episode || event.at_ms > (episode.untilMs ?? FOR_EVER) + SLACK_MS) return isVisible(event);
    episode.isFalseAlarm ||= event.feedback === "false_alarm";
    if (isVisible(event)) episode.events.push(event);
    return false;
  });
}

function recordsOfRule(
  store: Store,
  { chat }: Viewer,
  span: Span,
  ruleId: string,
  rule: Rule | undefined,
): RuleRecord[] {
  // Facts and the log name no chat, so a chat reads them only for a rule that is still its own.
  const mayReadLog = chat === undefined || rule !== undefined;
  const facts = mayReadLog ? Rows.factsOfRule(store, ruleId, span.fromMs) : [];
  const episodes = episodesOf(facts, rule?.question).filter(({ fromMs }) => fromMs < span.untilMs);
  const isVisible = (event: Rows.EventBrief) => chat === undefined || event.chat === chat;
  // The event of an episode that overlaps the span may lie outside it, and may have been marked as false.
  const events = Rows.eventsOfRule(store, ruleId, {
    fromMs: Math.min(span.fromMs, facts[0]?.kind === "start" ? facts[0].atMs - SLACK_MS : FOR_EVER),
    untilMs: Math.min(Math.max(span.untilMs, episodes.at(-1)?.untilMs ?? 0), Number.MAX_SAFE_INTEGER),
  });
  const loose = attach(episodes, events, isVisible).filter(({ at_ms }) => isWithin(at_ms, span));
  const overlapping = episodes.filter(({ fromMs, untilMs }) => (untilMs ?? fromMs) >= span.fromMs);
  const questions = new Set([...overlapping.map(({ question }) => question), rule?.question]);
  if (!rule && questions.size > 1) questions.delete(undefined);
  const latest = [...questions].at(-1);

  return [...questions].flatMap((question): RuleRecord[] => {
    const isCurrent = rule !== undefined && question === rule.question;
    const own = episodes.filter((episode) => episode.question === question);
    const unplaced = question === latest ? loose : [];
    const ownEvents = [...own.flatMap((episode) => episode.events), ...unplaced]
      .filter(({ at_ms }) => isWithin(at_ms, span))
      .sort((a, b) => a.at_ms - b.at_ms);
    // An earlier question may be from before the rule came to this chat.
    if (!isCurrent && chat !== undefined && ownEvents.length === 0) return [];
    // Events from before facts were kept stand for their episodes. A missed deadline or an unjudged change does not.
    const lone = unplaced
      .filter(({ confidence }) => !rule?.deadline && (confidence !== null || question === ANY_CHANGE))
      .map((event) => ({
        ...{ fromMs: event.at_ms, untilMs: undefined, events: [event] },
        isFalseAlarm: event.feedback === "false_alarm",
      }));
    const first = own.find(({ lacksStart }) => !lacksStart);
    return [
      {
        ...{ ruleId, question, mayReadLog, events: ownEvents },
        text: (isCurrent ? rule.text : ownEvents.at(-1)?.rule_text) || (question ?? ""),
        source:
          facts.findLast((fact) => fact.question === question)?.source ?? ownEvents.at(-1)?.source ?? "",
        rule: isCurrent ? rule : undefined,
        isOfNoes: isCurrent
          ? rule.mode === "absence"
          : !!first && Rows.beganOnNo(store, ruleId, first.fromMs),
        isReworded:
          questions.size > 1 || facts.some((fact) => fact.question !== question && fact.atMs >= span.fromMs),
        episodes: [...own, ...lone].sort((a, b) => a.fromMs - b.fromMs),
      },
    ];
  });
}

/** One record for each stored rule, and for each deleted rule or earlier question that saw something in the span. */
export function recordsIn(store: Store, viewer: Viewer, span: Span): Records {
  const { chat, admits } = viewer;
  const stored = new Map(
    listRules(store).flatMap(({ rule }) =>
      chat === undefined || rule.origin.chat === chat ? [[rule.id, rule]] : [],
    ),
  );
  const latest = Rows.latestEvents(store, span, chat);
  const logged = new Set(loggedRules(store));
  const scans = latest
    .filter(
      ({ rule_id, source }) =>
        /^(?:file|folder):/.test(source) && !stored.has(rule_id) && !logged.has(rule_id),
    )
    .map(({ rule_id }) => rule_id);
  const all = new Set([
    ...stored.keys(),
    ...latest.map(({ rule_id }) => rule_id).filter((id) => !scans.includes(id)),
    ...(chat === undefined ? Rows.rulesWithFacts(store, span).filter((id) => !CONDITION_ID.test(id)) : []),
  ]);
  const admitted = [...all].filter((id) => {
    const rule = stored.get(id);
    return !admits || (rule !== undefined && admits(rule));
  });
  return {
    records: admitted.flatMap((id) => recordsOfRule(store, viewer, span, id, stored.get(id))),
    scanned: admits ? 0 : scans.flatMap((id) => Rows.eventsOfRule(store, id, span)).length,
    leftOut: all.size - admitted.length,
  };
}

/** The episodes that began in the span, without false alarms. */
export const begunIn = ({ episodes }: RuleRecord, span: Span): Episode[] =>
  episodes.filter(
    ({ fromMs, lacksStart, isFalseAlarm }) => !isFalseAlarm && !lacksStart && isWithin(fromMs, span),
  );

export const trueEventsOf = ({ events }: RuleRecord): Rows.EventBrief[] =>
  events.filter(({ feedback }) => feedback !== "false_alarm");
