import type { Record, Term } from "../record.ts";
import { EVER, HOUR, holds, MINUTE, overlap, type Span } from "../spans.ts";
import type { Check } from "./check.ts";

const TOLD_WITHIN_SECONDS = 2 * MINUTE;
/** A destination's back-off, and its queue, may outlast its trouble by this long. */
const RECOVERY_SECONDS = HOUR;

/** It tells of something past, and not of the source's state. */
const DROPPED_CHANGE = /dropped without a verdict/;

/** By channel, the last that the term's maker had heard of its source's state by `at`. */
function lastHeard({ arrivals }: Record, { person, source }: Term, at: number): string[] {
  const heard = arrivals.flatMap(({ envelope: { message }, ...arrival }) =>
    arrival.person === person &&
    arrival.at <= at &&
    message.type === "notice" &&
    message.message.includes(source) &&
    !DROPPED_CHANGE.test(message.message)
      ? [[arrival.channel, message.message] as const]
      : [],
  );
  return [...new Map(heard).values()];
}

const watchesThrough = (term: Term, span: Span): boolean =>
  !term.hours &&
  term.from < span.from &&
  term.to > span.to &&
  !term.pauses.some((pause) => overlap(pause, span));

export const blindnessIsTold: Check = ({ footage, carrierSpells }, record, expect) => {
  for (const term of record.terms)
    for (const { from, to } of footage.get(term.source)?.blind ?? []) {
      const span = { from: from - MINUTE, to: from + TOLD_WITHIN_SECONDS };
      const troubles = [
        ...record.outages.map((outage) => ({ ...outage, from: outage.from - 2 * MINUTE })),
        ...carrierSpells
          .filter(({ target }) => target === term.person)
          .map((spell) => ({ ...spell, to: spell.to + RECOVERY_SECONDS })),
      ];
      if (to < span.to || !watchesThrough(term, span) || troubles.some((each) => overlap(each, span)))
        continue;
      const heard = lastHeard(record, term, span.to);
      const isTold = heard.length > 0 && heard.every((notice) => notice.startsWith("Cannot see"));
      expect(isTold, from, `${term.person} did not hear that ${term.source} was blind.`);
    }
};

export const lastNoticeIsTrue: Check = ({ calmFrom, end }, record, expect) => {
  for (const term of record.terms.filter(
    (each) => holds(each, end) && watchesThrough({ ...each, to: EVER }, { from: calmFrom, to: end }),
  ))
    for (const notice of lastHeard(record, term, end))
      expect(notice.includes("seen again"), end, `${term.person} last heard: ${notice}`);
};
