/** Puts each daily summary in the outbox when its time has come. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { untilNextMinute } from "../../base/clocks.ts";
import { keepRunning } from "../../base/keep-running.ts";
import { orLog } from "../../base/log.ts";
import { findingOf, rowOf } from "../../domain/check.ts";
import { channelIn, destinationOf } from "../../domain/rule/origin.ts";
import { type Answer, overviewIn, settingNow } from "../../services/history/answer.ts";
import {
  applySettings,
  dueOf,
  findDailySummary,
  takesPhotos,
  viewerAt,
} from "../../services/history/daily.ts";
import { messageOf, withSheet } from "../../services/history/summary.ts";
import { Outbox } from "../../services/outbox/outbox.ts";
import { enqueueSummary, hasWaitingSummary } from "../../services/outbox/queue.ts";
import { channelsNamed, isChannel, noSuchChannel } from "../../services/outbox/routes.ts";
import { Settings } from "../../settings/settings.ts";
import { type DailySummary, listDailySummaries, saveDailySummary } from "../../store/daily-summaries.ts";
import { read, write } from "../../store/database.ts";
import type { Extension } from "../extension.ts";

/** The summary and the mark that it is sent are one transaction, so that a crash neither loses nor repeats it. */
const send = Effect.fnUntraced(function* (daily: DailySummary) {
  const [{ values }, setting] = [yield* Settings, yield* settingNow];
  const due = dueOf(daily, setting.nowMs, setting.zone);
  if (!due) return;
  const viewer = viewerAt(daily.origin, values);
  const overview: Answer = yield* overviewIn(due.span, viewer, setting);
  const summary = takesPhotos(daily.origin, values) ? yield* withSheet(overview, viewer) : overview;
  yield* write((store) => {
    // It may have been stopped or moved while the sheet was made.
    if (findDailySummary(store, daily.origin)?.atSeconds !== daily.atSeconds) return;
    saveDailySummary(store, due.sent);
    enqueueSummary(store, daily.origin, messageOf(summary), summary.photoId);
  });
  yield* (yield* Outbox).recheck;
});

const sendDue = Effect.gen(function* () {
  const [{ values }, nowMs] = [yield* Settings, yield* Clock.currentTimeMillis];
  const due = yield* read((store) =>
    listDailySummaries(store).filter((daily) => {
      const channel = channelIn(daily.origin.channel)?.name;
      if (!dueOf(daily, nowMs, store.zone) || (channel !== undefined && !isChannel(channel, values)))
        return false;
      // While one waits, no other joins it. The next then covers all the time since.
      return !hasWaitingSummary(store, destinationOf(daily.origin));
    }),
  );
  for (const daily of due)
    yield* orLog("A daily summary could not be made. It is tried again in a minute.")(send(daily));
}).pipe(orLog("The daily summaries could not be read."));

const start = Effect.gen(function* () {
  const [{ values }, nowMs] = [yield* Settings, yield* Clock.currentTimeMillis];
  yield* orLog("The summary_at setting could not be applied.")(
    write((store) => applySettings(store, values, nowMs)),
  );
  yield* Effect.forkScoped(
    Effect.andThen(sendDue, untilNextMinute).pipe(keepRunning("The daily summaries failed unexpectedly.")),
  );
});

export const extension: Extension = {
  restartsOn: /^(summary_|time_zone$|(default_)?channels$)/,
  start,
  checks: () =>
    Settings.useSync(({ values }) =>
      channelsNamed(values.summary_channels, values)
        .filter((name) => !isChannel(name, values))
        .map((name) =>
          rowOf(`summary:${name}`, "Daily summary", findingOf("warn", noSuchChannel(name, values))),
        ),
    ),
};
