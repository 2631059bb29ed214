/** When a daily summary is due, and which rules it may tell of. */
import { DAY_MS, MINUTE_MS } from "../../base/clocks.ts";
import { fromWallClock, parseTimeOfDay, wallClock } from "../../base/text/local-time.ts";
import { channelIn, destinationOf, LOCAL, type Origin, originOfChannel } from "../../domain/rule/origin.ts";
import { flag } from "../../settings/kinds.ts";
import type { SettingValues } from "../../settings/table.ts";
import {
  type DailySummary,
  deleteDailySummary,
  listDailySummaries,
  saveDailySummary,
} from "../../store/daily-summaries.ts";
import type { Store } from "../../store/database.ts";
import type { Span } from "../../store/summaries.ts";
import { channelsNamed, channelsOf, isChannel } from "../outbox/routes.ts";
import type { Viewer } from "./records.ts";

/** A last summary that is further ahead than this was sent by a wrong clock. Waiting for its day could take years. */
const MOST_DAYS_AHEAD = 2;

/** A time that the clocks skip comes an hour later, and of one that they repeat, the first counts. */
const timeOn = (day: number, atSeconds: number, zone: string): number =>
  fromWallClock(day * DAY_MS + atSeconds * 1000, zone);

/** The last local day on which the time has come. */
function lastDayAt(atSeconds: number, nowMs: number, zone: string): number {
  const today = Math.floor(wallClock(nowMs, zone).getTime() / DAY_MS);
  return timeOn(today, atSeconds, zone) <= nowMs ? today : today - 1;
}

export const findDailySummary = (store: Store, origin: Origin): DailySummary | undefined =>
  listDailySummaries(store).find(
    // The owner's sessions in one channel all reach the same person.
    (each) => each.origin.channel === origin.channel && each.origin.chat === origin.chat,
  );

/** The first one comes when the time next does. Asking again for the same time changes nothing. */
export function subscribe(
  store: Store,
  origin: Origin,
  atSeconds: number,
  bySetting: boolean,
  nowMs: number,
): void {
  const before = findDailySummary(store, origin);
  const day = before?.atSeconds === atSeconds ? before.day : lastDayAt(atSeconds, nowMs, store.zone);
  if (before) deleteDailySummary(store, before.origin);
  saveDailySummary(store, { origin, atSeconds, bySetting, day, coveredMs: before?.coveredMs ?? null });
}

/** The period of the summary that is due, and the row to store with it. It begins where the last one ended. */
export function dueOf(
  daily: DailySummary,
  nowMs: number,
  zone: string,
): { span: Span; sent: DailySummary } | undefined {
  const day = lastDayAt(daily.atSeconds, nowMs, zone);
  // Only at the summary's time, since it may be this clock that is wrong, as just after a boot.
  const wasClockWrong =
    daily.day > day + MOST_DAYS_AHEAD && nowMs - timeOn(day, daily.atSeconds, zone) < 2 * MINUTE_MS;
  if (day <= daily.day && !wasClockWrong) return undefined;
  const usualMs = timeOn(Math.min(daily.day, day - 1), daily.atSeconds, zone);
  const fromMs = daily.coveredMs !== null && daily.coveredMs < nowMs ? daily.coveredMs : usualMs;
  return { span: { fromMs, untilMs: nowMs }, sent: { ...daily, day, coveredMs: nowMs } };
}

/** The owner's destinations: the channels that `names` stand for, or with none, whoever listens to the engine. */
export function originsOf(names: ReadonlyArray<string>, values: SettingValues): Origin[] {
  const channels = channelsNamed(names, values).filter((name) => isChannel(name, values));
  return channels.length > 0 ? channels.map((name) => originOfChannel(name)) : [LOCAL];
}

/** Brings the rows in line with the settings. A destination that has asked for its own time keeps it. */
export function applySettings(store: Store, values: SettingValues, nowMs: number): void {
  const { summary_at, summary_channels, default_channels } = values;
  const atSeconds = summary_at ? parseTimeOfDay(summary_at) : undefined;
  const wanted =
    atSeconds === undefined
      ? []
      : originsOf(summary_channels.length > 0 ? summary_channels : default_channels, values);
  for (const { origin, bySetting } of listDailySummaries(store)) {
    const isWanted = wanted.some((each) => destinationOf(each) === destinationOf(origin));
    if (bySetting && !isWanted) deleteDailySummary(store, origin);
  }
  for (const origin of wanted)
    if (findDailySummary(store, origin)?.bySetting !== false)
      subscribe(store, origin, atSeconds ?? 0, true, nowMs);
}

/** A channel is told of the owner's rules that name no channel, and of any rule that names it. */
export function viewerAt(origin: Origin, values: SettingValues): Viewer {
  const name = channelIn(origin.channel)?.name;
  if (name === undefined) return { chat: origin.chat ?? undefined };
  return {
    chat: undefined,
    admits: (rule) => (rule.notify ? channelsOf(rule, values).includes(name) : rule.origin.chat === null),
  };
}

/** As with alerts, a channel's own `photo` goes before `alert_snapshots`. */
export const takesPhotos = ({ channel }: Origin, { channels, alert_snapshots }: SettingValues): boolean =>
  flag.read(channels[channelIn(channel)?.name ?? ""]?.photo) ?? alert_snapshots;
