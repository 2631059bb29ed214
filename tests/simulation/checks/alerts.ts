import { CHANNEL } from "../machines.ts";
import { HUB } from "../nodes-story.ts";
import { type Record, tagsIn, type Version } from "../record.ts";
import {
  EVER,
  endOfTroubles,
  gapsBetween,
  HOUR,
  holds,
  longestFree,
  MINUTE,
  overlap,
  type Span,
  widened,
} from "../spans.ts";
import { OWNER, type Story } from "../story.ts";
import { acknowledged } from "./caps.ts";
import type { Check } from "./check.ts";
import { hasNewHours } from "./clock.ts";
import {
  answersTo,
  episodeOf,
  episodesOf,
  eventsOf,
  footageFor,
  gapsInSight,
  hindrances,
  isMisled,
  isUnseen,
  linkTroublesOf,
  outagesOf,
  ownPauses,
  SLACK_SECONDS,
  whenMet,
} from "./truth.ts";

/** It takes two answers to begin an episode, and two to end one. */
const VOTES = 2;
/** The longest wait between looks at a busy scene, and the longest back-off from a model, with some to spare. */
const PATIENCE_SECONDS = 25 * MINUTE;
/** An hour's budget can be too small for what all the rules owe. */
const THRIFTY_PATIENCE_SECONDS = 3.5 * HOUR;

/** Each stored event reaches its reader with its photo, or is counted in a later alert of its rule. */
export const eventsArrive: Check = (story, record, expect) => {
  const sent = acknowledged(record);
  for (const { at, envelope, photo } of record.arrivals)
    if (envelope.message.type === "event")
      expect(photo !== undefined, at, `Event ${envelope.message.event_id} came without its photo.`);
  for (const ruleId of new Set(record.versions.map((version) => version.ruleId))) {
    const versions = record.versions.filter((version) => version.ruleId === ruleId);
    const person = versions[0]?.person;
    const channel = person !== OWNER ? "chats" : story.hasChannel ? CHANNEL : "local";
    const alerts = sent.flatMap(({ envelope: { message }, ...each }) =>
      message.type === "event" && message.rule_id === ruleId && each.channel === channel ? [message] : [],
    );
    const stored = [...record.events.values()].filter(({ tag }) =>
      versions.some((version) => version.tag === tag),
    );
    // A reminder can fill the alert limit in the story's last hour, so that the newest events still wait at its end.
    const ofLastHour = sent.filter(
      (each) =>
        each.envelope.message.type === "event" &&
        each.person === person &&
        each.channel === channel &&
        each.at > story.end - HOUR,
    );
    const waitsAfter =
      ofLastHour.length >= story.settings.alerts_per_hour ? (alerts.at(-1)?.event_id ?? 0) : EVER;
    let counted = 0;
    for (const { id, tag, photo } of stored.sort((a, b) => b.id - a.id)) {
      if (id > waitsAfter && (photo?.at ?? 0) > story.end - HOUR) continue;
      const alert = alerts.find(({ event_id }) => event_id === id);
      counted += alert ? alert.skipped : -1;
      expect(counted >= 0, photo?.at ?? 0, `Event ${id} of ${tag} never reached ${person}.`);
      counted = Math.max(0, counted);
    }
  }
};

export const patienceIn = ({ isThrifty }: Story): number =>
  isThrifty ? THRIFTY_PATIENCE_SECONDS : PATIENCE_SECONDS;

/** The episodes that the rule cannot have missed: the model confirmed them, or they lasted while nothing stood in the way. */
export function surelySeen(story: Story, record: Record, version: Version): Span[] {
  const { hold, part, count, isStillness } = version;
  const patience = isStillness ? MINUTE : patienceIn(story);
  const [episodes, answers] = [episodesOf(story, version), answersTo(record, version)];
  const hindered = hindrances(story, record, version);
  const breaks = [
    ...outagesOf(record, story.machineOf.get(version.source)),
    ...version.pauses,
    ...ownPauses(story, record, version),
    ...footageFor(story, version).blind,
    { from: version.to, to: EVER },
  ];
  const troubles = linkTroublesOf(story, record, version);
  // The hub takes no events of a rule that it has deleted.
  if (record.versions.findLast(({ ruleId }) => ruleId === version.ruleId)?.to !== EVER && troubles.length > 0)
    return [];
  // A rule that counts is latched by each episode, with or without an event.
  const latches = count ? episodes.map(({ from }) => from) : eventsOf(record, version).map(({ at }) => at);

  return episodes.filter((episode) => {
    const last = latches.findLast((at) => at < episode.from) ?? -EVER;
    const told = answers.filter(({ at }) => at > last - story.settings.verdict_memory_seconds - HOUR);
    if (told.some(({ isLie, confidence, takenAt }) => takenAt < episode.to && (isLie || confidence < 0.9)))
      return false;
    if (part && isMisled(story, record, part, episode)) return false;
    const cooled = last + version.cooldown;
    const isRearmed = isStillness
      ? cooled < episode.from &&
        !hindered.some((each) => overlap(each, widened({ ...episode, to: episode.from }, 2)))
      : longestFree({ from: cooled, to: episode.from }, [...hindered, ...episodes]) >= patience;
    if (last !== -EVER && !isRearmed) return false;

    const met = whenMet(story, version, episode.from - patience);
    if (longestFree(episode, [...hindered, ...gapsBetween(met)]) >= hold + patience) return true;
    return (
      hold === 0 &&
      !part &&
      answers.some((first, index) => {
        const run = answers.slice(index, index + VOTES);
        const during = { from: first.takenAt, to: (run.at(-1)?.at ?? 0) + SLACK_SECONDS };
        const agree = run.length === VOTES && run.every(({ takenAt }) => holds(episode, takenAt));
        const mayBeLost = run.some(({ machine }) => machine === HUB) ? troubles : [];
        return (
          agree &&
          run.every(({ leans }) => leans) &&
          ![...breaks, ...mayBeLost].some((each) => overlap(each, during))
        );
      })
    );
  });
}

/** Deadlines and counts have checks of their own. */
export const episodesAlert: Check = (story, record, expect) => {
  for (const version of record.versions.filter(({ deadline, count }) => !deadline && !count)) {
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    for (const { from } of surelySeen(story, record, version))
      expect(
        events.some(({ at }) => episodeOf(episodes, at)?.from === from),
        Math.max(0, from),
        `${version.tag} missed an episode.`,
      );
  }
};

/** A second event in one episode takes enough lies to end it. An event outside any takes enough to begin one. */
export const onceAnEpisode: Check = (story, record, expect) => {
  for (const version of record.versions.filter(({ deadline }) => deadline !== "missed")) {
    const [episodes, events] = [episodesOf(story, version), eventsOf(record, version)];
    const lies = answersTo(record, version).filter(({ isLie }) => isLie);
    for (const [index, { id, at, caption }] of events.entries()) {
      const episode = episodeOf(episodes, at);
      const before = events[index - 1];
      const unmet = gapsBetween(whenMet(story, version, episode?.from));
      const between = { from: before?.at ?? 0, to: at };
      // A node hears of a resume only when its link is back.
      const isStillnessResumed =
        version.isStillness &&
        version.resumedAt.some((from) =>
          overlap({ from, to: endOfTroubles(linkTroublesOf(story, record, version), from) }, between),
        );
      const mayRepeat =
        (version.remind && caption.includes("This is a reminder.")) ||
        version.deadline ||
        before?.caption.includes("could not tell") ||
        (version.isStillness && hasNewHours(story, record, version, between)) ||
        isStillnessResumed ||
        unmet.some((each) => overlap(each, between)) ||
        (version.part && isMisled(story, record, version.part, between));
      const isRepeat = episode && before && episodeOf(episodes, before.at) === episode && !mayRepeat;
      const since = (before?.at ?? 0) - story.settings.verdict_memory_seconds;
      // A lie counts for as long as it is remembered, and one about a later frame may be the second vote.
      // A photo from just after an episode may be of it, or may rest on a lie.
      const isAfter = !episode || at >= episode.to;
      const excuses = lies.filter(
        (lie) => (lie.leans ? isAfter : episode) && lie.at >= since && lie.takenAt <= at + 2 * MINUTE,
      );
      expect(
        (episode && !isRepeat) || excuses.length >= (episode ? VOTES : 1),
        at,
        `Event ${id} of ${version.tag} ${episode ? `repeats event ${before?.id}` : "shows nothing that it waits for"}.`,
      );
    }
  }
};

/** An alert comes again only under the same id, and only if its acknowledgement was lost. */
export const onceAnEvent: Check = (_story, record, expect) => {
  const [{ arrivals }, outages] = [record, outagesOf(record, HUB)];
  const latest = new Map<string, (typeof arrivals)[number]>();
  for (const arrival of arrivals) {
    const { id, message } = arrival.envelope;
    if (message.type !== "event") continue;
    const key = `${message.event_id} ${arrival.channel}`;
    const earlier = latest.get(key);
    const heardAt = earlier?.acknowledged?.at;
    const wasLost = heardAt === undefined || outages.some(({ from, killed }) => killed && from === heardAt);
    const what = `Event ${message.event_id} of ${tagsIn(message.rule)[0]} was sent again.`;
    expect(!earlier || (earlier.envelope.id === id && wasLost), arrival.at, what);
    latest.set(key, arrival);
  }
};

/** The longest outage after which a hold resumes. No hold here is long enough to be allowed more. */
const SHORT_OUTAGE_SECONDS = 120;
/** The same for a source that goes offline. */
const BRIEF_DROP_SECONDS = 8;

/** The time that a hold which ended `at` must have covered. Short outages lengthen it, since they do not count. */
function spanOfHold(hold: number, at: number, outages: ReadonlyArray<Span>): Span {
  // A hold may begin with a frame from just before the rule did, and end on one from just before its time.
  let from = at - hold + 1;
  for (const outage of outages.toReversed())
    if (overlap(outage, { from, to: at })) from -= Math.min(outage.to, at) - outage.from;
  return { from, to: at };
}

/** No photo was taken while its source was blind, and no hold reaches over a gap in sight other than a short outage or drop. */
export const neverBlind: Check = (story, record, expect) => {
  // A clock that is set back while no engine runs makes the outage look shorter than it was.
  const setBackIn = ({ from, to }: Span) =>
    story.mishaps.some(
      (each) => each.kind === "step" && each.seconds < 0 && holds({ from: from - MINUTE, to }, each.at),
    );
  for (const version of record.versions) {
    const short = outagesOf(record, story.machineOf.get(version.source)).filter(
      (each) => each.to - each.from <= SHORT_OUTAGE_SECONDS || setBackIn(each),
    );
    const drops = footageFor(story, version).blind.filter(
      ({ from, to, isOffline }) => isOffline && to - from <= BRIEF_DROP_SECONDS,
    );
    const uncounted: Span[] = [...short, ...drops].sort((a, b) => a.from - b.from);
    const gaps = gapsInSight(story, record, version).filter((gap) => !uncounted.includes(gap));
    // A drop before a rule's first verdict finds no hold to lengthen.
    const firstVerdictAt = answersTo(record, version)[0]?.at ?? -EVER;
    const lengthening = uncounted.filter((gap) => gap.from > firstVerdictAt || short.includes(gap));
    for (const { id, at, source, caption } of eventsOf(record, version)) {
      const blind = footageFor(story, version).blind.some(
        ({ from, to }) => from + SLACK_SECONDS < at && at < to - SLACK_SECONDS,
      );
      expect(
        !blind && source === version.source,
        at,
        `Event ${id} of ${version.tag} came from a blind source.`,
      );
      // A reminder takes one look, and no new hold.
      if (version.hold === 0 || caption.includes("This is a reminder.")) continue;
      const held = spanOfHold(version.hold, at, lengthening);
      expect(
        !gaps.some((gap) => overlap(gap, held) && !isUnseen(short, gap)),
        at,
        `The hold of event ${id} of ${version.tag} was broken.`,
      );
    }
  }
};
