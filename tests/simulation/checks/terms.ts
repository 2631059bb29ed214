import { parseDuration } from "../../../packages/plugin/src/base/text/duration.ts";
import type { Record, Version } from "../record.ts";
import {
  DAY,
  EVER,
  endOfTroubles,
  gapsBetween,
  holds,
  longestFree,
  MINUTE,
  overlap,
  type Span,
  widened,
} from "../spans.ts";
import type { Story } from "../story.ts";
import { patienceIn, surelySeen } from "./alerts.ts";
import type { Check } from "./check.ts";
import { isRerun, leapsOf, offDuty, wallAt } from "./clock.ts";
import {
  episodeOf,
  episodesOf,
  eventsOf,
  footageFor,
  hindrances,
  isMisled,
  isUnseen,
  linkTroublesOf,
  outagesOf,
  whenMet,
} from "./truth.ts";

const hasLeap = (story: Story, record: Record, version: Version, span: Span): boolean => {
  const troubles = linkTroublesOf(story, record, version);
  return leapsOf(story, record, version).some((at) =>
    overlap({ from: at, to: endOfTroubles(troubles, at) }, span),
  );
};

const sentAt = ({ arrivals }: Record, id: number): number =>
  arrivals.find(({ envelope: { message } }) => message.type === "event" && message.event_id === id)?.at ??
  EVER;

/** A reminder comes no sooner than its interval, and no later than that and an untroubled while. */
export const remindersKeepTime: Check = (story, record, expect) => {
  for (const version of record.versions) {
    const { remind, tag, hold } = version;
    if (remind === undefined) continue;
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    const hindered = hindrances(story, record, version);
    for (const [index, { id, at, caption }] of events.entries()) {
      const since = { from: events[index - 1]?.at ?? -EVER, to: at };
      if (caption.includes("This is a reminder.") && !hasLeap(story, record, version, since))
        expect(
          at - since.from >= remind - 2,
          at,
          `Reminder ${id} of ${tag} came after ${at - since.from} s.`,
        );
      const silence = {
        from: at,
        to: Math.min(episodeOf(episodes, at)?.to ?? at, events[index + 1]?.at ?? story.end),
      };
      if (silence.to - at < remind || isMisled(story, record, version, silence)) continue;
      expect(
        longestFree({ ...silence, from: at + remind }, hindered) < hold + patienceIn(story),
        at + remind,
        `Event ${id} of ${tag} had no reminder.`,
      );
    }
  }
};

/** An alert has as many episodes behind it as its rule counts, and that many episodes have an alert. */
export const countsAreRight: Check = (story, record, expect) => {
  for (const version of record.versions) {
    if (!version.count) continue;
    const [{ times, within }, { tag }] = [version.count, version];
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    const sinceOf = (at: number) =>
      within ? wallAt(record, at) - within : Math.floor(wallAt(record, at) / DAY) * DAY;
    for (const [index, { id, at, caption }] of events.entries()) {
      const counting = { from: events[index - 1]?.at ?? version.from, to: at };
      const looking = { from: at - (within ?? DAY), to: at };
      // A finding that waits for the budget is counted by the clock as it is then.
      const waiting = { from: at, to: sentAt(record, id) };
      if (isMisled(story, record, version, looking) || hasLeap(story, record, version, waiting)) continue;
      // What was seen before the clock was set back may lie in the time that is counted.
      const lastWallOf = ({ from, to }: Span) =>
        Math.max(
          ...[to, ...record.leads.map((lead) => lead.at - 1e-6)]
            .filter((each) => from <= each && each <= to)
            .map((each) => wallAt(record, each)),
        );
      const { length } = episodes.filter(
        (each) => overlap(each, { from: version.from, to: at + 1 }) && lastWallOf(each) > sinceOf(at),
      );
      expect(length >= times, at, `Event ${id} of ${tag} came at time ${length}, and not ${times}.`);
      if (index > 0 && isRerun(record, counting.from)) continue;
      // A cooldown hides an episode, which the next alert then counts.
      if (version.cooldown === 0 && !story.isThrifty && !hasLeap(story, record, version, looking))
        expect(caption.includes(`makes ${times} times`), at, `Event ${id} of ${tag} came late: ${caption}`);
      if (index === 0 || hasLeap(story, record, version, counting)) continue;
      const fresh = episodes.filter(({ from }) => holds({ from: counting.from, to: at + 1 }, from)).length;
      expect(
        fresh >= times && (within !== undefined || wallAt(record, counting.from) < sinceOf(at)),
        at,
        `Event ${id} of ${tag} counted what had alerted already.`,
      );
    }
    const seen = surelySeen(story, record, version);
    for (const [index, last] of seen.entries()) {
      const first = seen[index + 1 - times];
      if (!first || wallAt(record, first.from) <= sinceOf(Math.min(last.to, last.from + patienceIn(story))))
        continue;
      const from = within ? first.from : last.from - (wallAt(record, last.from) - sinceOf(last.from));
      if (hasLeap(story, record, version, { from, to: story.isThrifty ? EVER : last.to })) continue;
      expect(
        events.some(({ at }) => holds({ from, to: last.to + 1 }, at)),
        last.from,
        `${tag} had no alert at time ${times}.`,
      );
    }
  }
};

/** A condition's rule may have its photo from this long after the moment that was judged for it. */
const CONDITION_LAG_SECONDS = 30;

/** How long before its photo a caption says that the conditions were last met. */
function latenessIn(caption: string): number {
  const said = /last met (.+) before this photo/.exec(caption)?.[1];
  return said ? (parseDuration(said) ?? 0) : 0;
}

/** An alert comes only while its condition is met, unless it says when that was, or that it could not be told. */
export const conditionsAreMet: Check = (story, record, expect) => {
  for (const version of record.versions) {
    const { part, tag } = version;
    if (!part) continue;
    const met = whenMet(story, version);
    for (const { id, at, caption } of eventsOf(record, version)) {
      const late = latenessIn(caption);
      // A caption rounds its time to a tenth of a minute or of an hour.
      const moment = widened({ from: at - late, to: at - late }, CONDITION_LAG_SECONDS + late / 20);
      if (caption.includes("could not tell") || isMisled(story, record, part, moment)) continue;
      if (hasLeap(story, record, version, widened(moment, 5 * MINUTE))) continue;
      expect(
        met.some((each) => overlap(each, moment)),
        at,
        `Event ${id} of ${tag} came with its condition unmet.`,
      );
    }
  }
};

/** Nothing has moved during the hold of a stillness alert, while the engine ran. */
export const stillnessIsReal: Check = (story, record, expect) => {
  for (const version of record.versions.filter(({ isStillness }) => isStillness)) {
    const outages = outagesOf(record, story.machineOf.get(version.source));
    const calm = gapsBetween(footageFor(story, version).movements.filter((each) => !isUnseen(outages, each)));
    for (const { id, at } of eventsOf(record, version))
      expect(
        at - (episodeOf(calm, at)?.from ?? at) >= version.hold - 2,
        at,
        `Something moved in the hold of event ${id} of ${version.tag}.`,
      );
  }
};

/** No rule alerts outside its hours or its life span, or more often than it may between two resumes. */
export const onlyOnDuty: Check = (story, record, expect) => {
  for (const version of record.versions) {
    const { tag, maxAlerts, life, resumedAt } = version;
    const off = offDuty(story, record, version);
    for (const [index, { id, at }] of eventsOf(record, version).entries()) {
      const resumes = resumedAt.filter((each) => each <= at).length;
      if (maxAlerts) expect(index < maxAlerts * (1 + resumes), at, `Event ${id} of ${tag} is one too many.`);
      const lately = { from: at - 3 * MINUTE, to: at + 2 };
      // A resume removes an end that has passed.
      if (off.length === 0 || hasLeap(story, record, version, lately) || (life && resumes > 0)) continue;
      expect(longestFree(lately, off) > 0, at, `Event ${id} of ${tag} came while it was off duty.`);
    }
  }
};
