/** How a user corrects a rule: feedback on its events, and example pictures. */

import { readFile, stat } from "node:fs/promises";
import { normalizeImage } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { badInput, messageOf, systemCodeOf } from "../base/errors.ts";
import { orLogAnd } from "../base/log.ts";
import { oneLine, quoted } from "../base/text/plain.ts";
import type { Example } from "../domain/example.ts";
import { answerAwaitedBy, type Rule } from "../domain/rule/rule.ts";
import { tuned } from "../domain/rule/tuning.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { Judge } from "../services/judge/judge.ts";
import { Perception } from "../services/perception/perception.ts";
import { jpegOf } from "../services/source/photo.ts";
import { Sources } from "../services/source/sources.ts";
import { read, write } from "../store/database.ts";
import { type EventRow, reachableConfidence, saveFeedback, stillAsks } from "../store/events.ts";
import { addExample, countExamples, deleteExamples } from "../store/examples.ts";
import { plainPhotoOf, readPhoto } from "../store/photos.ts";
import { findRule, saveRule } from "../store/rules.ts";
import { type Caller, eventFor, maySee, pathFor, ruleFor } from "./caller.ts";
import * as Field from "./fields.ts";
import { framesOf } from "./looking.ts";
import { operation } from "./operation.ts";

/** Examples go with every call, so they are kept small. */
export const EXAMPLE = { maxSide: 640, quality: 80 };
const MAX_IMAGE_BYTES = 64e6;

const wordOf = (typed: string): string => typed.toLowerCase().replace(/[^a-z]/g, "");

const shrunk = (name: string, load: () => Promise<Uint8Array>) =>
  Effect.tryPromise({
    try: async () => normalizeImage(Buffer.from(await load()), EXAMPLE),
    catch: (error) =>
      badInput(
        systemCodeOf(error) === "ENOENT"
          ? `${name} does not exist. Check the path.`
          : `Cannot use ${name}: ${oneLine(messageOf(error), 200)}`,
      ),
  });

const imageAt = (path: string) =>
  shrunk(path, async () => {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > MAX_IMAGE_BYTES)
      throw new Error("it must be an image file of at most 64 MB.");
    return readFile(path);
  });

const photoOfEvent = Effect.fnUntraced(function* (caller: Caller, id: number) {
  const jpeg = yield* read((store) => readPhoto(store, plainPhotoOf(store, eventFor(store, caller, id).id)));
  return jpeg && (yield* shrunk(`the photo of event ${id}`, async () => jpeg));
});

const examplesIgnoredNote = Effect.gen(function* () {
  const { state } = yield* (yield* Perception).status;
  return (yield* Judge).models()[0]?.local && state !== "ready"
    ? " The embedded model learns from examples only with perception, which is not working. `sentinel doctor` says why."
    : "";
});

interface Tuning {
  readonly rule_id?: string;
  readonly confidence_threshold?: number;
  readonly example_id?: number;
  readonly example_error?: string;
  readonly already_recorded?: true;
}

const VERDICTS = [
  [/^(correct|right|true)$/, "correct"],
  [/^(falsealarm|false|wrong)$/, "false_alarm"],
  [/^(clear|none|undo|unmark)$/, null],
] as const;

const MARKS = { correct: "marked as correct", false_alarm: "marked as a false alarm", none: "unmarked" };
const COPY_IS_KEPT =
  " A copy of its photo goes with the rule's checks as an example, and outlasts retention_days. Clearing the mark or deleting the event deletes it.";

/** An absence rule alerts on a no, so its correct alert is an example of a no. */
const answerByMark = (rule: Rule, event: EventRow, mark: NonNullable<EventRow["feedback"]>) =>
  (mark === "correct") === ((event.answer ?? answerAwaitedBy(rule)) === "no") ? "no" : "yes";

export const feedback = operation(
  "Record that an event was correct or a false alarm, or clear that mark. A copy of its photo is kept as an example, and a false alarm makes the rule stricter.",
  { event_id: Field.eventId, verdict: Field.text("correct, false_alarm or clear.", 20), note: Field.note },
  Effect.fnUntraced(function* ({ event_id, verdict, note = "" }, caller) {
    const [, feedback] = VERDICTS.find(([words]) => words.test(wordOf(verdict))) ?? [];
    if (feedback === undefined)
      return yield* badInput(`The verdict must be correct, false_alarm or clear, not ${quoted(verdict)}.`);
    const jpeg = yield* photoOfEvent(caller, event_id).pipe(
      // The transaction below reports an unknown event to the caller.
      Effect.catchIf(
        ({ code }) => code === "not-found",
        () => Effect.succeed(undefined),
      ),
      orLogAnd(`The photo of event ${event_id} could not be made an example.`, undefined),
    );

    const tuning = yield* write((store): Tuning => {
      const event = eventFor(store, caller, event_id);
      if (event.kind === "state")
        throw badInput(`Event ${event_id} is a state from Home Assistant. Give feedback on a rule's event.`);
      const found = findRule(store, event.rule_id)?.rule;
      const rule = found && maySee(caller, found.origin.chat) ? found : undefined;
      const current = rule && { rule_id: rule.id, confidence_threshold: rule.confidenceThreshold };
      if (event.feedback === feedback) return { ...current, already_recorded: true };
      // What was right for an earlier question says nothing about the present one.
      const lesson = rule && stillAsks(rule, event) ? feedback : null;
      // Saved first, since a mark of correct bears on the confidence that is reachable.
      saveFeedback(store, event_id, feedback, 0);
      const { threshold, step } = rule
        ? tuned(rule.confidenceThreshold, event.threshold_step, lesson, reachableConfidence(store, rule.id))
        : { threshold: 0, step: 0 };
      saveFeedback(store, event_id, feedback, step);
      if (!rule) return {};
      saveRule(store, { ...rule, confidenceThreshold: threshold });
      deleteExamples(store, rule.id, event_id);
      if (!lesson) return { rule_id: rule.id, confidence_threshold: threshold };
      const answer = answerByMark(rule, event, lesson);
      return {
        rule_id: rule.id,
        confidence_threshold: threshold,
        ...(jpeg
          ? { example_id: addExample(store, rule.id, { answer, jpeg, note: oneLine(note) }, event_id) }
          : { example_error: "The event's photo is no longer kept." }),
      };
    });
    yield* (yield* Scheduler).refresh;
    const effect =
      tuning.rule_id && !tuning.already_recorded
        ? ` Rule ${tuning.rule_id} now needs a confidence of ${tuning.confidence_threshold}.`
        : "";
    const message = `Event ${event_id} ${tuning.already_recorded ? "was already" : "is"} ${MARKS[feedback ?? "none"]}.${effect}${tuning.example_id ? COPY_IS_KEPT : ""}`;
    return { event_id, feedback, message, ...tuning };
  }),
);

/** Adds an example, which is the photo of an event, or a picture of a source, or neither. */
export const addLesson = Effect.fnUntraced(function* (
  caller: Caller,
  ruleId: string,
  example: Example,
  { eventId, source }: { eventId?: number | undefined; source?: string | undefined },
) {
  const taught = yield* write((store) => {
    const { rule } = ruleFor(store, caller, ruleId);
    const event = eventId ? eventFor(store, caller, eventId) : undefined;
    if (event?.feedback && event.rule_id === rule.id && stillAsks(rule, event)) {
      const marked = answerByMark(rule, event, event.feedback);
      if (marked !== example.answer)
        throw badInput(
          `Event ${event.id} is ${MARKS[event.feedback]}, which makes its photo a ${marked}. Change or clear the mark instead.`,
        );
    }
    saveRule(store, rule);
    const example_id = addExample(store, rule.id, example, eventId, source);
    return { example_id, rule_id: rule.id, kind: example.answer, examples: countExamples(store, rule.id) };
  });
  yield* (yield* Scheduler).refresh;
  const { yes, no } = taught.examples;
  return {
    ...taught,
    message: `Rule ${taught.rule_id} has ${yes} yes and ${no} no examples now.${yield* examplesIgnoredNote}`,
  };
});

export const teach = operation(
  "Give a rule an example picture with the right answer to its question. The two newest of each answer go with every check.",
  {
    rule_id: Field.ruleId,
    kind: Field.text("yes or no: the right answer to the rule's question for this picture.", 20),
    image_path: Schema.optional(Field.text("An image file.", 4096)),
    event_id: Schema.optional(Field.eventId),
    from_source: Field.flag("Use what the rule's source shows now."),
    note: Field.note,
  },
  Effect.fnUntraced(function* ({ rule_id, kind, image_path, event_id, from_source, note = "" }, caller) {
    const isYes = /^(yes|pos|positive)$/.test(wordOf(kind));
    if (!isYes && !/^(no|neg|negative)$/.test(wordOf(kind)))
      return yield* badInput(`The kind must be yes or no, not ${quoted(kind)}.`);
    if ([image_path, event_id, from_source].filter(Boolean).length !== 1)
      return yield* badInput("Give exactly one picture: an image_path, an event_id, or from_source.");
    const { source } = (yield* read((store) => ruleFor(store, caller, rule_id))).rule;
    const jpeg = image_path
      ? yield* imageAt(yield* pathFor(caller, image_path))
      : event_id
        ? yield* photoOfEvent(caller, event_id)
        : yield* jpegOf((yield* framesOf(yield* (yield* Sources).parse(source, "owner"))).frame, EXAMPLE);
    if (!jpeg)
      return yield* badInput(`The photo of event ${event_id} is no longer kept. Use another picture.`);

    const example = { answer: isYes ? "yes" : "no", jpeg, note: oneLine(note) } as const;
    return yield* addLesson(caller, rule_id, example, {
      eventId: event_id,
      source: from_source ? source : undefined,
    });
  }, Effect.scoped),
);
