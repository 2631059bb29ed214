/** Where the hub's wall clock puts a rule's hours. Wall times are seconds since the story's first midnight. */
import { HUB } from "../nodes-story.ts";
import type { Record, Version } from "../record.ts";
import { EVER, overlap, type Span } from "../spans.ts";
import type { Story } from "../story.ts";

export const wallAt = ({ leads }: Record, at: number): number =>
  at + (leads.findLast((lead) => lead.at <= at)?.seconds ?? 0);

/** Whether the clock has been set back, and has been through the time that it shows at `at` before. */
export const isRerun = (record: Record, at: number): boolean =>
  record.leads.some((lead) => lead.at <= at && wallAt(record, lead.at - 1e-6) >= wallAt(record, at));

/** The sleeps, and the steps of the hub's clock or of that of the rule's machine. */
export const leapsOf = ({ mishaps, machineOf }: Story, { sleeps }: Record, { source }: Version): number[] => [
  ...sleeps,
  ...mishaps.flatMap((each) =>
    each.kind === "step" && [HUB, machineOf.get(source)].includes(each.machine) ? [each.at] : [],
  ),
];

/** When the wall clock was within the spans that `spansIn` gives for a range of its times. */
function whenWallWasIn({ end }: Story, { leads }: Record, spansIn: (range: Span) => Span[]): Span[] {
  return leads.flatMap(({ at, seconds }, index) => {
    const until = leads[index + 1]?.at ?? end;
    return spansIn({ from: at + seconds, to: until + seconds })
      .map(({ from, to }) => ({ from: Math.max(at, from - seconds), to: Math.min(until, to - seconds) }))
      .filter(({ from, to }) => from < to);
  });
}

const repeating = (start: number, length: number, period: number) => (range: Span) => {
  const first = Math.floor((range.from - start) / period) * period + start;
  return Array.from({ length: Math.ceil((range.to - first) / period) }, (_, index) => ({
    from: first + index * period,
    to: first + index * period + length,
  }));
};

/** The hours of the rule's schedule. Those that the clock has been through before are left out. */
export const hoursOf = (story: Story, record: Record, { hours }: Version): Span[] =>
  hours
    ? whenWallWasIn(story, record, repeating(hours.start, hours.length, hours.period)).filter(
        ({ from }) => !isRerun(record, from),
      )
    : [];

/** When the rule was outside its schedule or its life span. */
export function offDuty(story: Story, record: Record, { hours, life, from }: Version): Span[] {
  const madeAt = wallAt(record, from);
  return whenWallWasIn(story, record, (range) => [
    ...(hours ? repeating(hours.start + hours.length, hours.period - hours.length, hours.period)(range) : []),
    ...(life
      ? [
          { from: -EVER, to: madeAt + life.from },
          { from: madeAt + life.to, to: EVER },
        ]
      : []),
  ]);
}

/** Whether the rule's hours began again in `span`. A sleep or a clock step may skip all the time between them. */
export function hasNewHours(story: Story, record: Record, version: Version, span: Span): boolean {
  const { hours } = version;
  const turnAt = (at: number) => hours && Math.floor((wallAt(record, at) - hours.start) / hours.period);
  return (
    turnAt(span.from) !== turnAt(span.to) ||
    offDuty(story, record, version).some((each) => overlap(each, span))
  );
}
