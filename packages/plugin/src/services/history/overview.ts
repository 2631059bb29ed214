/** Answers "what happened?": each rule's events and episodes in a period. */
import { counted } from "../../base/text/plain.ts";
import { countStateChanges } from "../../store/history.ts";
import { doubtsOf, retentionCaveats } from "./caveats.ts";
import { type Finding, type Inquiry, PARTLY } from "./finding.ts";
import { begunIn, type RuleRecord, trueEventsOf } from "./records.ts";
import { listText, nameOf, periodText, timesText } from "./wording.ts";

const MOST_TIMES = 4;

function rowOf(record: RuleRecord, { span, setting }: Inquiry) {
  const events = trueEventsOf(record);
  const silenced = events.filter(({ delivery }) => delivery === "silenced").length;
  const unalerted = begunIn(record, span).filter((episode) => episode.events.length === 0).length;
  const times = events.map(({ at_ms }) => at_ms);
  const parts = [
    events.length > 0 &&
      `${counted(events.length, "event")}${silenced > 0 ? ` (${silenced} silenced)` : ""}, at ${timesText(times, MOST_TIMES, setting)}`,
    unalerted > 0 && `${counted(unalerted, "episode")} that raised no event`,
  ].filter(Boolean);
  return { record, events, count: events.length, text: parts.join("; ") };
}

export function overviewOf(inquiry: Inquiry, records: RuleRecord[]): Finding {
  const { store, viewer, span, setting } = inquiry;
  const period = periodText(span, setting);
  const changes = viewer.chat === undefined && !viewer.admits ? countStateChanges(store, span) : 0;
  const others = changes > 0 ? [`Not counted: ${counted(changes, "state change")} from Home Assistant.`] : [];
  if (records.length === 0)
    return {
      ...{ answer: `No rule was watching ${period}.`, count: null, watched: "none" },
      ...{ rules: [], details: [], events: [], caveats: [...retentionCaveats(span, setting), ...others] },
    };
  const rows = records.map((record) => rowOf(record, inquiry)).sort((a, b) => b.count - a.count);
  const events = rows.flatMap((row) => row.events).sort((a, b) => a.at_ms - b.at_ms);
  const quiet = rows.filter(({ text }) => !text).map(({ record }) => nameOf(record));
  const { watched, caveats } = doubtsOf(store, records, span, setting);
  const knowsNothing = watched === "none" && events.length === 0;
  return {
    answer: knowsNothing
      ? `Cannot tell: nothing ${period} was watched, or is still kept.`
      : `${events.length > 0 ? counted(events.length, "event") : "No events"} ${period}.${watched === "all" ? "" : PARTLY}`,
    count: knowsNothing ? null : events.length,
    watched,
    rules: rows,
    details: [
      ...rows.filter(({ text }) => text).map(({ record, text }) => `${nameOf(record)}: ${text}.`),
      ...(quiet.length > 0 && !knowsNothing ? [`Nothing from ${listText(quiet, 5)}.`] : []),
    ],
    caveats: [...caveats, ...others],
    events,
  };
}
