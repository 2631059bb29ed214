/** Starts, stops and lists the daily summaries. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { attempt, badInput } from "../base/errors.ts";
import { parseTimeOfDay } from "../base/text/local-time.ts";
import { quoted } from "../base/text/plain.ts";
import { channelIn, destinationOf, LOCAL, type Origin, originOfChannel } from "../domain/rule/origin.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { applySettings, originsOf, subscribe } from "../services/history/daily.ts";
import { channelsNamed, notifyOf } from "../services/outbox/routes.ts";
import { minuteOfDay } from "../settings/kinds.ts";
import { Settings } from "../settings/settings.ts";
import { type DailySummary, deleteDailySummary, listDailySummaries } from "../store/daily-summaries.ts";
import { write } from "../store/database.ts";
import { type Caller, maySee } from "./caller.ts";
import * as Field from "./fields.ts";
import { operation } from "./operation.ts";

function placeOf(origin: Origin, caller: Caller): string {
  const channel = channelIn(origin.channel)?.name;
  if (channel !== undefined) return `the channel ${channel}`;
  if (origin.channel === LOCAL.channel) return "`sentinel serve` and `sentinel events --follow`";
  if (destinationOf(origin) === destinationOf(caller.origin)) return "this conversation";
  return origin.chat === null ? "a Hermes session" : `the chat ${origin.chat}`;
}

const viewOf = ({ origin, atSeconds, bySetting }: DailySummary, caller: Caller) => ({
  at: new Date(atSeconds * 1000).toISOString().slice(11, 16),
  to: placeOf(origin, caller),
  by_setting: bySetting,
});

/** The channels that the caller names. Undefined if it names none. */
const namedBy = Effect.fnUntraced(function* (caller: Caller, notify: ReadonlyArray<string> = []) {
  if (notify.length === 0) return undefined;
  if (caller.trust === "chat")
    return yield* badInput("Only the owner may choose notification channels. Leave notify out.");
  const { values } = yield* Settings;
  const names = (yield* attempt("input", () => notifyOf(notify, values))) ?? values.default_channels;
  return channelsNamed(names, values).length > 0
    ? channelsNamed(names, values).map((name) => originOfChannel(name))
    : [caller.origin];
});

export const daily_summary = operation(
  "Have a summary with a contact sheet sent here once a day, or stop it. Without `at`, it says what is sent now.",
  {
    at: Schema.optional(Field.text('A time of day, such as 20:00 or 8pm, or "off".', 20)),
    notify: Schema.optional(
      Schema.Array(Field.text("A channel's name.", 200)).annotate({
        description:
          "The owner's notification channels to send it to instead. Leave it out unless the user names one.",
      }),
    ),
  },
  Effect.fnUntraced(function* ({ at = "", notify }, caller) {
    const [{ values }, nowMs, named] = [
      yield* Settings,
      yield* Clock.currentTimeMillis,
      yield* namedBy(caller, notify),
    ];
    const time = minuteOfDay.read(at);
    if (time === undefined)
      return yield* badInput(`${quoted(at)} is not a time of day. Write 20:00, 8pm or off.`);
    if (named && !at.trim()) return yield* badInput("Give a time for those channels, or off.");
    const isCommandLine = caller.origin.channel === LOCAL.channel;
    const summaries = yield* write((store) => {
      const atSeconds = parseTimeOfDay(time);
      if (atSeconds !== undefined) {
        for (const origin of named ??
          (isCommandLine ? originsOf(values.default_channels, values) : [caller.origin]))
          subscribe(store, origin, atSeconds, false, nowMs);
      } else if (at.trim()) {
        // The owner's sessions come and go, so any of them may stop all of the owner's summaries.
        const own = listDailySummaries(store).filter(({ origin }) => origin.chat === caller.origin.chat);
        const stopped = (named ?? own.map(({ origin }) => origin)).map(destinationOf);
        for (const { origin, bySetting } of own)
          if (!bySetting && stopped.includes(destinationOf(origin))) deleteDailySummary(store, origin);
      }
      if (caller.trust !== "chat") applySettings(store, values, nowMs);
      return listDailySummaries(store).filter(({ origin }) => maySee(caller, origin.chat));
    });
    const views = summaries.map((each) => viewOf(each, caller));
    const lines = views.map(
      ({ at, to, by_setting }) =>
        `A summary goes to ${to} each day at ${at}${by_setting ? ", by the summary_at setting" : ""}.`,
    );
    const isIdle = (yield* Scheduler).sinceMs === undefined && lines.length > 0;
    const idle = isIdle ? " No engine is running to send it. Run `sentinel serve`." : "";
    return { summaries: views, message: `${lines.join(" ") || "No daily summary is sent."}${idle}` };
  }),
);
