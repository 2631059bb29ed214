import { HUB } from "../nodes-story.ts";
import type { Record, Version } from "../record.ts";
import { EVER, HOUR, holds, MINUTE, overlap, type Span } from "../spans.ts";
import { OWNER, type Story } from "../story.ts";
import type { Check } from "./check.ts";
import { linkTroublesOf, outagesOf } from "./truth.ts";

const TOLD_WITHIN_SECONDS = 2 * MINUTE;
/** A destination's back-off, and its queue, may outlast its trouble by this long. */
const RECOVERY_SECONDS = HOUR;

/** It tells of something past, and not of the source's state. */
const DROPPED_CHANGE = /dropped without a verdict/;

/** By channel, the last that `person` had heard on a subject by `at`. */
export function lastHeard({ arrivals }: Record, person: string, about: RegExp, at: number): string[] {
  const heard = arrivals.flatMap(({ envelope: { message }, ...arrival }) =>
    arrival.person === person &&
    arrival.at <= at &&
    message.type === "notice" &&
    about.test(message.message) &&
    !DROPPED_CHANGE.test(message.message)
      ? [[arrival.channel, message.message] as const]
      : [],
  );
  return [...new Map(heard).values()];
}

const carrierTroubles = ({ carrierSpells }: Story, person: string): Span[] =>
  carrierSpells
    .filter(({ target }) => target === person)
    .map(({ from, to }) => ({ from, to: to + RECOVERY_SECONDS }));

/** A channel sends one message at a time, so a chat also waits for another's slow carrier. */
export const deliveryTroubles = (story: Story, person: string): Span[] => [
  ...carrierTroubles(story, person),
  ...story.carrierSpells
    .filter(({ kind, target }) => kind !== "refusing" && ![person, target].includes(OWNER))
    .map(({ from, to }) => ({ from, to: to + 2 * MINUTE })),
];

export const watchesThrough = (version: Version, span: Span): boolean =>
  !version.hours &&
  !version.life &&
  !version.maxAlerts &&
  version.from < span.from &&
  version.to > span.to &&
  !version.pauses.some((pause) => overlap(pause, span));

export const blindnessIsTold: Check = (story, record, expect) => {
  for (const version of record.versions)
    for (const { from, to } of story.footage.get(version.source)?.blind ?? []) {
      const span = { from: from - MINUTE, to: from + TOLD_WITHIN_SECONDS };
      const troubles = [
        ...[...outagesOf(record, HUB), ...linkTroublesOf(story, record, version)].map((each) => ({
          ...each,
          from: each.from - 2 * MINUTE,
        })),
        ...deliveryTroubles(story, version.person),
      ];
      if (to < span.to || !watchesThrough(version, span) || troubles.some((each) => overlap(each, span)))
        continue;
      const heard = lastHeard(record, version.person, new RegExp(version.source), span.to);
      const isTold = heard.length > 0 && heard.every((notice) => /^(On \w+: )?Cannot see/.test(notice));
      expect(isTold, from, `${version.person} did not hear that ${version.source} was blind.`);
    }
};

export const lastNoticeIsTrue: Check = ({ calmFrom, end }, record, expect) => {
  for (const version of record.versions.filter(
    (each) => holds(each, end) && watchesThrough({ ...each, to: EVER }, { from: calmFrom, to: end }),
  ))
    for (const notice of lastHeard(record, version.person, new RegExp(version.source), end))
      expect(notice.includes("seen again"), end, `${version.person} last heard: ${notice}`);
};
