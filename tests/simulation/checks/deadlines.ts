import { HUB } from "../nodes-story.ts";
import { type Record, tagsIn, type Version } from "../record.ts";
import { EVER, endOfTroubles, holds, longestFree, MINUTE, overlap, type Span, widened } from "../spans.ts";
import type { Story } from "../story.ts";
import type { Check } from "./check.ts";
import { hoursOf, leapsOf } from "./clock.ts";
import { deliveryTroubles } from "./notices.ts";
import { episodesOf, eventsOf, footageFor, isMisled, linkTroublesOf, obstacles, outagesOf } from "./truth.ts";

/** A deadline waits 2 minutes for its last verdicts. */
const DECIDED_SECONDS = 3 * MINUTE;
/** The rule may be blind for 30 s of its hours, and takes a moment to know that it is. */
const BLIND_SECONDS = 35;

/** The hours that the rule lived through on a clock that could be trusted, with the time that it has to decide them. */
function soundHours(story: Story, record: Record, version: Version): Span[] {
  const { from, to, pauses } = version;
  const troubles = linkTroublesOf(story, record, version);
  // Until its link is back, a node may have the wrong time or an old rule.
  const news = [...leapsOf(story, record, version), from, ...pauses.flatMap((each) => [each.from, each.to])];
  const unsound = [
    ...news.map((at) => ({ from: at, to: endOfTroubles(troubles, at) })),
    ...[...pauses, { from: -EVER, to: from }, { from: Math.min(to, story.end), to: EVER }],
  ];
  return hoursOf(story, record, version).filter(
    (hours) => !unsound.some((each) => overlap(each, widened(hours, DECIDED_SECONDS))),
  );
}

/** A missed deadline alerts once, when its hours end, and only if the rule saw them and nothing came. Else it says so. */
export const deadlinesAreMissed: Check = (story, record, expect) => {
  for (const version of record.versions.filter(({ deadline }) => deadline === "missed")) {
    const { tag, source, person } = version;
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    const blind = [...footageFor(story, version).blind, ...outagesOf(record, story.machineOf.get(source))];
    const hindered = obstacles(story, record, version);
    const notices = record.arrivals.filter(
      ({ envelope: { message } }) =>
        message.type === "notice" &&
        /cannot tell|not seen/.test(message.message) &&
        tagsIn(message.message)[0] === tag,
    );
    for (const hours of soundHours(story, record, version)) {
      const around = widened(hours, DECIDED_SECONDS);
      const own = events.filter(({ at }) => holds(around, at));
      expect(own.length <= 1, hours.to, `${tag} alerted ${own.length} times for one deadline.`);
      expect(!own.some(({ at }) => at < hours.to - 2), hours.to, `${tag} alerted before its deadline.`);
      const wasBlind = blind.some(
        ({ from, to }) => Math.min(to, hours.to) - Math.max(from, hours.from) > BLIND_SECONDS,
      );
      if (wasBlind) expect(own.length === 0, hours.to, `${tag} said that nothing came, but was blind.`);
      if (isMisled(story, record, version, around)) continue;
      const stayed = episodes.some(
        ({ from, to }) =>
          longestFree({ from: Math.max(from, hours.from), to: Math.min(to, hours.to) }, hindered) >
          3 * MINUTE,
      );
      if (stayed) expect(own.length === 0, hours.to, `${tag} said that nothing came, but it had.`);
      if (episodes.some((each) => overlap(each, around))) continue;
      if (!hindered.some((each) => overlap(each, around)))
        expect(own.length === 1, hours.to, `${tag} let a deadline pass with no alert.`);
      // A notice that waits is replaced by the next deadline's, and a rule that is changed first owes none.
      const away = [...outagesOf(record, HUB), ...blind, ...linkTroublesOf(story, record, version)];
      const by = endOfTroubles([...away, ...deliveryTroubles(story, person)], hours.to) + 10 * MINUTE;
      const isChanged = [version.to, ...version.pauses.map(({ from }) => from)].some(
        (at) => at > hours.to && at < by,
      );
      if (by < story.end && !isChanged)
        expect(
          own.length > 0 || notices.some(({ at }) => holds({ from: hours.to - 2, to: by }, at)),
          hours.to,
          `${person} heard nothing of a deadline of ${tag}.`,
        );
    }
  }
};

/** A rule that asks whether something is still so alerts once in each of its hours in which it is. */
export const deadlinesFindWhatStays: Check = (story, record, expect) => {
  for (const version of record.versions.filter(({ deadline }) => deadline === "still")) {
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    const hindered = obstacles(story, record, version);
    for (const hours of soundHours(story, record, version)) {
      const around = widened(hours, DECIDED_SECONDS);
      if (!episodes.some(({ from, to }) => from < around.from && around.to < to)) continue;
      if (isMisled(story, record, version, around)) continue;
      const { length } = events.filter(({ at }) => holds(around, at));
      const mayMiss = hindered.some((each) => overlap(each, around));
      expect(
        length === 1 || (length === 0 && mayMiss),
        hours.from,
        `${version.tag} alerted ${length} times for what was still there.`,
      );
    }
  }
};
