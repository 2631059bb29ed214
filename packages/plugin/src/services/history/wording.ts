/** Times, lengths and rules as an answer words them. Pure. */
import { MINUTE_MS } from "../../base/clocks.ts";
import { localTime, wallClock, zoneLabel } from "../../base/text/local-time.ts";
import { oneLine } from "../../base/text/plain.ts";
import type { Span } from "../../store/summaries.ts";
import type { RuleRecord } from "./records.ts";

export interface Now {
  readonly nowMs: number;
  readonly zone: string;
}

const clockOf = (ms: number, zone: string): string => localTime(ms, zone).slice(11, 16);
const dayOf = (ms: number, zone: string): string => localTime(ms, zone).slice(0, 10);

/** `Mon 2 Mar 14:03`, with the year if it is not this one. */
function datedText(ms: number, { nowMs, zone }: Now): string {
  const [weekday, day, month, year = ""] = wallClock(ms, zone).toUTCString().split(/,? 0?/);
  return `${weekday} ${day} ${month} ${dayOf(nowMs, zone).startsWith(year) ? "" : `${year} `}${clockOf(ms, zone)}`;
}

/** A time of today needs no date. */
export const momentText = (ms: number, now: Now): string =>
  dayOf(ms, now.zone) === dayOf(now.nowMs, now.zone) ? clockOf(ms, now.zone) : datedText(ms, now);

function endText({ fromMs, untilMs }: Span, now: Now): string {
  if (dayOf(fromMs, now.zone) === dayOf(untilMs, now.zone)) return clockOf(untilMs, now.zone);
  return dayOf(fromMs, now.zone) === dayOf(untilMs - 1, now.zone) ? "24:00" : datedText(untilMs, now);
}

export const spanText = (span: Span, now: Now): string =>
  `${momentText(span.fromMs, now)} to ${endText(span, now)}`;

export const periodText = (span: Span, now: Now): string =>
  span.fromMs === 0
    ? `in all that is kept${span.untilMs < now.nowMs ? ` before ${datedText(span.untilMs, now)}` : ""}`
    : `from ${datedText(span.fromMs, now)} to ${endText(span, now)} ${zoneLabel(span.untilMs, now.zone)}`;

/** `45 s`, `5 min`, `2 h 10 min` or `3 d 4 h`. */
export function lengthText(ms: number): string {
  if (ms < MINUTE_MS) return `${Math.round(ms / 1000)} s`;
  const all = Math.round(ms / MINUTE_MS);
  const parts = [`${Math.floor(all / 1440)} d`, `${Math.floor(all / 60) % 24} h`, `${all % 60} min`];
  return parts
    .slice(0, all >= 1440 ? 2 : 3)
    .filter((part) => !part.startsWith("0"))
    .join(" ");
}

export const nameOf = ({ text }: RuleRecord): string => `"${oneLine(text, 80)}"`;

export const questionOf = (record: RuleRecord): string =>
  record.question ? `"${oneLine(record.question, 200)}"` : nameOf(record);

/** Up to `most` of `items`, and the number of the others. */
export const listText = (items: ReadonlyArray<string>, most: number): string =>
  `${items.slice(0, most).join(", ")}${items.length > most ? ` and ${items.length - most} more` : ""}`;

/** The newest first. Only those that are shown are formatted, since there may be many thousands. */
export const timesText = (times: ReadonlyArray<number>, most: number, now: Now): string =>
  listText(
    times.toReversed().map((ms, index) => (index < most ? momentText(ms, now) : "")),
    most,
  );
