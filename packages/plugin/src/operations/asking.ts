/** Questions about the history, and its summary. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { attempt } from "../base/errors.ts";
import { orLogAnd } from "../base/log.ts";
import { localTime } from "../base/text/local-time.ts";
import { type Answer, answerTo, loadChrono, overviewIn, settingNow } from "../services/history/answer.ts";
import { readBarePeriod } from "../services/history/question.ts";
import { withSheet } from "../services/history/summary.ts";
import { momentText, periodText } from "../services/history/wording.ts";
import { read } from "../store/database.ts";
import { eventOf, findEvent } from "../store/events.ts";
import { findPhoto } from "../store/photos.ts";
import { type Caller, chatOf, maySee } from "./caller.ts";
import * as Field from "./fields.ts";
import { mediaOf } from "./history.ts";
import { photoNowOf } from "./looking.ts";
import { operation } from "./operation.ts";

const MOST_EVENTS = 10;

const replyOf = (found: Answer, caller: Caller) =>
  read((store) => {
    const { span, setting, atMs, photoId, photoMs } = found;
    const row = photoId === undefined ? undefined : findPhoto(store, photoId);
    const shown = row && maySee(caller, row.chat) ? row : undefined;
    const photo = shown ? store.files.pathOf(shown.path) : null;
    const [taken, at] = [photoMs, atMs].map((ms) => ms && momentText(ms, setting));
    return {
      kind: found.intent,
      answer: found.answer,
      details:
        photo && taken && taken !== at ? [...found.details, `The photo is from ${taken}.`] : found.details,
      caveats: found.caveats,
      count: found.count,
      watched: found.watched,
      time: atMs === undefined ? null : localTime(atMs, setting.zone),
      period: periodText(span, setting),
      since_utc: span.fromMs === 0 ? null : new Date(span.fromMs).toISOString(),
      until_utc: new Date(span.untilMs).toISOString(),
      rules: found.rules.map(({ record, count }) => ({
        rule_id: record.ruleId,
        rule: record.text,
        question: record.question ?? null,
        count,
      })),
      photo,
      photo_id: shown?.id ?? null,
      media: mediaOf(photo),
      events: found.events
        .toSorted((a, b) => b.at_ms - a.at_ms)
        .slice(0, MOST_EVENTS)
        .flatMap(({ id }) => findEvent(store, id) ?? [])
        .map((event) => eventOf(store, event)),
    };
  });

export const ask = operation(
  'Answer a question about the past from the database, with no model: "what happened today?", "how many people came this week?", "did anyone come yesterday afternoon?", "how long was the door open?", "when did you last see my mug?". Use it for any count. Pass on its caveats, and never turn a null count into none.',
  {
    question: Field.text("One question in plain English, with its period. The default period is today.", 500),
  },
  Effect.fnUntraced(function* ({ question }, caller) {
    const found: Answer = yield* answerTo(question, { chat: chatOf(caller) });
    const rule = found.seenNowBy?.rule;
    const present =
      rule &&
      (yield* orLogAnd("An answer has no photo of the present.", undefined)(photoNowOf(rule, caller)));
    return yield* replyOf(present ? { ...found, photoId: present, photoMs: found.atMs } : found, caller);
  }),
);

export const summary = operation(
  "Sum up a period: each rule's events, the times that it could not see, and a contact sheet of the photos.",
  {
    period: Schema.optional(
      Field.text('Such as "yesterday" or "the last 12 hours". The default is today.', 200),
    ),
  },
  Effect.fnUntraced(function* ({ period = "" }, caller) {
    const [chrono, viewer] = [yield* loadChrono, { chat: chatOf(caller) }];
    const setting = yield* settingNow;
    const span = yield* attempt("input", () => readBarePeriod(period, setting.nowMs, setting.zone, chrono));
    const found = yield* withSheet(yield* overviewIn(span, viewer, setting), viewer);
    return { ...(yield* replyOf(found, caller)), sheet_event_ids: found.sheetEventIds };
  }),
);
