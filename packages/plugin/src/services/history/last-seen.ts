/** Answers when a thing was last seen: before it went, or now if it is still there. */
import { lastLook, type Pictured } from "../../store/history.ts";
import { findPhoto, photosOfEvent } from "../../store/photos.ts";
import { doubtsOf } from "./caveats.ts";
import { gapsOf } from "./coverage.ts";
import type { Finding, Inquiry } from "./finding.ts";
import type { Match } from "./matching.ts";
import type { Episode, RuleRecord } from "./records.ts";
import { momentText, periodText, questionOf } from "./wording.ts";

/** A time in which the rule believed that the thing was there. */
interface Stay {
  readonly fromMs: number;
  readonly untilMs: number;
  /** A fact says that it came. Otherwise only a look can show that it was ever there. */
  readonly isConfirmed: boolean;
  /** The episode whose event has a photo of it, and the kind of that photo. */
  readonly episode: Episode | undefined;
  readonly photo: "event" | "before";
}

const FOR_EVER = Number.POSITIVE_INFINITY;

/** Oldest first. */
function staysOf({ record, isOfAbsence }: Match): Stay[] {
  const real = record.episodes.filter(({ isFalseAlarm }) => !isFalseAlarm);
  if (!isOfAbsence)
    return real.map((episode) => ({
      ...{ fromMs: episode.fromMs, untilMs: episode.untilMs ?? episode.fromMs },
      ...{ isConfirmed: true, episode, photo: "event" },
    }));
  // In a false alarm that lasts, the rule cannot see the thing go.
  const lasting = record.episodes.filter((episode) => !episode.isFalseAlarm || episode.untilMs === FOR_EVER);
  return [...lasting, undefined].flatMap((episode, index): Stay[] => {
    const fromMs = index === 0 ? 0 : lasting[index - 1]?.untilMs;
    const untilMs = episode?.fromMs ?? (record.rule ? FOR_EVER : fromMs);
    if (fromMs === undefined || untilMs === undefined || fromMs === FOR_EVER || episode?.lacksStart)
      return [];
    return [{ fromMs, untilMs, isConfirmed: index > 0, episode, photo: "before" }];
  });
}

function sightingOf({ store, viewer, span }: Inquiry, match: Match, stay: Stay) {
  const { record, answerIfThere } = match;
  const untilMs = Math.min(stay.untilMs, span.untilMs);
  const look = record.mayReadLog
    ? lastLook(store, record.ruleId, { fromMs: stay.fromMs, untilMs }, answerIfThere)
    : undefined;
  const event = stay.episode?.events[0];
  const kept = event && photosOfEvent(store, event.id).find(({ kind }) => kind === stay.photo);
  const sureMs = look?.atMs ?? (stay.isConfirmed ? stay.fromMs : kept && stay.untilMs);
  if (sureMs === undefined || sureMs > span.untilMs) return undefined;
  // An unchanged picture needs no look, so the thing stays in sight until the rule next cannot see.
  const [gap] = record.mayReadLog ? gapsOf(store, record, { fromMs: sureMs, untilMs }) : [];
  const atMs = gap?.fromMs ?? untilMs;
  if (atMs < span.fromMs) return undefined;
  const ofEvent = kept && !(gap && stay.photo === "before") && untilMs === stay.untilMs;
  const photos: Pictured[] = [
    ...(ofEvent ? [{ atMs: stay.photo === "before" ? atMs : event.at_ms, photoId: kept.id }] : []),
    ...(look ? [look] : []),
    ...(kept && stay.photo === "event" ? [{ atMs: event.at_ms, photoId: kept.id }] : []),
  ];
  const photo = photos.find(({ photoId }) => {
    const row = photoId === null ? undefined : findPhoto(store, photoId);
    return row !== undefined && (viewer.chat === undefined || row.chat === viewer.chat);
  });
  return { ...match, stay, atMs, photo, wasCutShort: gap !== undefined };
}

function latestOf(inquiry: Inquiry, match: Match) {
  for (const stay of staysOf(match).reverse()) {
    const sighting = stay.fromMs < inquiry.span.untilMs && sightingOf(inquiry, match, stay);
    if (sighting) return [sighting];
  }
  return [];
}

const askedBy = (record: RuleRecord): string => `Rule ${record.ruleId} asks ${questionOf(record)}`;

export function lastSeenFor(inquiry: Inquiry, matches: Match[]): Finding {
  const { store, span, setting } = inquiry;
  const records = matches.map(({ record }) => record);
  const sightings = matches.flatMap((match) => latestOf(inquiry, match)).sort((a, b) => a.atMs - b.atMs);
  const last = sightings.at(-1);
  const rules = records.map((record) => ({
    record,
    count: sightings.filter((each) => each.record === record).length,
  }));
  if (!last) {
    const doubts = doubtsOf(store, records, span, setting);
    const answer = `${doubts.watched === "none" ? "Cannot tell: nothing was watched" : "Not seen"} ${periodText(span, setting)}.`;
    return {
      ...doubts,
      answer,
      count: null,
      rules,
      details: records.map((record) => `${askedBy(record)}.`),
      events: [],
    };
  }
  const { record, stay, atMs, photo, wasCutShort } = last;
  const isNow = atMs >= setting.nowMs;
  const [at, hasGone] = [
    momentText(atMs, setting),
    stay.untilMs < span.untilMs && stay.untilMs > stay.fromMs,
  ];
  // Only what came after the sighting could hide a later one.
  const doubts = isNow
    ? { watched: "all" as const, caveats: [] }
    : doubtsOf(store, records, { fromMs: Math.min(atMs, span.untilMs - 1), untilMs: span.untilMs }, setting);
  const goneBy = hasGone && !stay.episode?.isFalseAlarm ? momentText(stay.untilMs, setting) : undefined;
  function headline(): string {
    if (isNow) return `Seen now, at ${at}.`;
    if (wasCutShort)
      return `Last seen at ${at}, when the rule stopped watching. ${goneBy ? `It was gone by ${goneBy}.` : "Cannot tell what happened since."}`;
    const since = doubts.watched === "all" ? "" : " It could not watch all of the time since.";
    return `Last seen at ${at}${goneBy ? ", just before it went" : ""}.${since}`;
  }
  const answerThen = `${askedBy(record)}, and the answer ${isNow ? "is" : "then was"} ${last.answerIfThere ? "yes" : "no"}.`;
  return {
    ...doubts,
    answer: headline(),
    count: null,
    rules,
    details: photo || isNow ? [answerThen] : [answerThen, "No photo of it is kept."],
    events: stay.episode?.isFalseAlarm ? [] : (stay.episode?.events ?? []),
    atMs,
    photoId: photo?.photoId ?? undefined,
    photoMs: photo?.atMs,
    seenNowBy: isNow ? record : undefined,
  };
}
