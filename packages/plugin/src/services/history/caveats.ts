/** Says what an answer cannot know: blind times, deleted history, and what was left out. */
import { DAY_MS } from "../../base/clocks.ts";
import { counted } from "../../base/text/plain.ts";
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import type { Store } from "../../store/database.ts";
import { countUnjudged, createdAt } from "../../store/history.ts";
import type { Span } from "../../store/summaries.ts";
import { CAUSES, type Gap, gapsOf, lengthOf } from "./coverage.ts";
import type { RuleRecord } from "./records.ts";
import { lengthText, listText, momentText, type Now, nameOf, spanText } from "./wording.ts";

export interface Setting extends Now {
  readonly retentionDays: number;
}

export interface Doubts {
  /** How much of the period the rules could see, and is still kept. */
  readonly watched: "all" | "part" | "none";
  readonly caveats: string[];
}

const totalOf = (gaps: Gap[]): number => gaps.reduce((sum, gap) => sum + lengthOf(gap), 0);

function gapsText(gaps: Gap[], now: Now): string {
  const byCause = [...new Set(gaps.map(({ cause }) => cause))]
    .map((cause) => gaps.filter((gap) => gap.cause === cause))
    .sort((a, b) => totalOf(b) - totalOf(a));
  const parts = byCause.flatMap((same) => {
    const [longest] = same.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    if (!longest) return [];
    const when = `${same.length > 1 ? `${same.length} times, the longest ` : ""}${spanText(longest, now)}`;
    return [`${CAUSES[longest.cause]} (${when})`];
  });
  return `did not watch for ${lengthText(totalOf(gaps))}: ${parts.join("; ")}.`;
}

/** Rules with the same trouble share a line, as all do when no engine ran. */
function grouped(records: RuleRecord[], troubleOf: (record: RuleRecord) => string | false): string[] {
  const names = new Map<string, string[]>();
  for (const record of records) {
    const trouble = troubleOf(record);
    if (trouble) names.set(trouble, [...(names.get(trouble) ?? []), nameOf(record)]);
  }
  return [...names].map(
    ([trouble, each]) =>
      `${each.length > 1 && each.length === records.length ? "Each rule" : listText(each, 2)} ${trouble}`,
  );
}

const keptFrom = ({ nowMs, retentionDays }: Setting): number => nowMs - retentionDays * DAY_MS;

export const retentionCaveats = ({ fromMs }: Span, setting: Setting): string[] =>
  fromMs < keptFrom(setting)
    ? [
        `History from before ${momentText(keptFrom(setting), setting)} is deleted, since retention_days is ${Number(setting.retentionDays.toFixed(2))}.`,
      ]
    : [];

export function doubtsOf(store: Store, records: RuleRecord[], span: Span, setting: Setting): Doubts {
  const fromMs = Math.min(Math.max(span.fromMs, keptFrom(setting)), span.untilMs);
  const keptOf = ({ ruleId }: RuleRecord): Span => ({
    // All of the history begins, for a rule, when it was made.
    fromMs:
      span.fromMs === 0 ? Math.min(Math.max(fromMs, createdAt(store, ruleId) ?? 0), span.untilMs) : fromMs,
    untilMs: span.untilMs,
  });
  const gaps = new Map(
    records.map((record) => [record, record.mayReadLog ? gapsOf(store, record, keptOf(record)) : []]),
  );
  const blind = grouped(records, (record) => {
    if (!record.mayReadLog) return "is deleted or has moved, so only its events are counted.";
    const own = gaps.get(record) ?? [];
    return own.length > 0 && gapsText(own, setting);
  });
  const unsure = [
    ...grouped(records, ({ isReworded }) => isReworded && "asked another question for a part of this time."),
    ...grouped(records, (record) => {
      const times = record.mayReadLog ? countUnjudged(store, record.ruleId, span) : 0;
      return (
        times > 0 && `gave no look to a change ${counted(times, "time")}, and may have missed something.`
      );
    }),
    ...grouped(records, ({ events, question, rule, episodes }) => {
      const placed = new Set(episodes.flatMap((episode) => episode.events));
      const changes = events.filter((event) => event.confidence === null && !placed.has(event)).length;
      const isUnjudged = changes > 0 && question !== ANY_CHANGE && !rule?.deadline;
      return isUnjudged && `has ${counted(changes, "event")} that no model judged, and that may be anything.`;
    }),
  ];
  const falseAlarms = records
    .flatMap(({ events }) => events)
    .filter(({ feedback }) => feedback === "false_alarm");
  const deleted = retentionCaveats(span, setting);
  const isBlind = (record: RuleRecord) => totalOf(gaps.get(record) ?? []) >= lengthOf(keptOf(record));
  const isWhole = blind.length + unsure.length === 0 && (deleted.length === 0 || span.fromMs === 0);
  return {
    watched: records.every(isBlind) ? "none" : isWhole ? "all" : "part",
    caveats: [
      ...deleted,
      ...blind,
      ...unsure,
      ...(falseAlarms.length > 0
        ? [`Not counted: ${counted(falseAlarms.length, "event")} marked as a false alarm.`]
        : []),
    ],
  };
}
