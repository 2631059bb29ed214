/** The operations that look at a source on request. */

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type Box, isInsideFrame, ROI_MESSAGE, WHOLE_FRAME } from "../base/box.ts";
import { badInput, SentinelError } from "../base/errors.ts";
import { oneLine } from "../base/text/plain.ts";
import type { Frame, Scene } from "../domain/frame.ts";
import { isHit } from "../domain/plan/belief.ts";
import { framesBefore } from "../domain/plan/lead.ts";
import type { Rule } from "../domain/rule/rule.ts";
import { type Call, ModelRouter } from "../engine/model-router.ts";
import { readFirst } from "../engine/read-first.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { type Inquiry, Judge } from "../services/judge/judge.ts";
import { maskedExamplesOf } from "../services/masking/stored-pictures.ts";
import { listSources } from "../services/source/list.ts";
import { jpegOf, PHOTO } from "../services/source/photo.ts";
import { isOnNode } from "../services/source/schemes/node.ts";
import { Sources } from "../services/source/sources.ts";
import { keyOf, labelOf, type SourceSpec, traitsOf } from "../services/source/spec.ts";
import { takeStill } from "../services/source/still.ts";
import { Settings } from "../settings/settings.ts";
import { read, write } from "../store/database.ts";
import { addPhoto } from "../store/photos.ts";
import { type Caller, ruleFor, sourceFor } from "./caller.ts";
import * as Field from "./fields.ts";
import { mediaOf } from "./history.ts";
import { listNodeSources, nodesFor } from "./node-sources.ts";
import { operation } from "./operation.ts";

/** A source's current frame and, if it is open already, the few before it. They are released when the scope closes. */
export const framesOf = Effect.fnUntraced(function* (spec: SourceSpec) {
  if (isOnNode(spec)) return yield* (yield* nodesFor(spec)).sceneOf(spec);
  const feed = (yield* Scheduler).activeSources().find(({ key }) => key === keyOf(spec))?.feed;
  const health = feed?.health();
  // Do not return the stale last frame of a source that is offline or frozen.
  if (health?.state === "offline" || health?.state === "frozen")
    return yield* new SentinelError({
      code: "source",
      message: `Cannot see ${labelOf(spec)}. ${health.reason}`,
    });
  const frame = feed?.latest();
  if (!feed || !frame) return { frame: yield* takeStill(spec), recent: [] };
  const recent = feed.recent();
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      for (const each of [frame, ...recent]) each.release();
    }),
  );
  return { frame, recent };
});

const savePhoto = Effect.fnUntraced(function* (
  frame: Frame,
  spec: SourceSpec,
  ruleId: string,
  caller: Caller,
) {
  const photo = {
    source: labelOf(spec),
    kind: "look",
    jpeg: yield* jpegOf(frame, PHOTO),
    atMs: yield* Clock.currentTimeMillis,
    ruleId,
    chat: caller.origin.chat,
  } as const;
  return yield* write((store) => {
    const { id, path } = addPhoto(store, photo);
    return { photo: store.files.pathOf(path), photo_id: id, media: mediaOf(store.files.pathOf(path)) };
  });
});

/** Stores what a rule's source shows now, and returns the photo's id. Undefined if the source is not open already. */
export const photoNowOf = Effect.fnUntraced(function* ({ id }: { readonly id: string }, caller: Caller) {
  const source = (yield* Scheduler).activeSources().find(({ rules }) => rules.some((rule) => rule.id === id));
  if (!source?.spec || !(source.feed || source.health.state === "online")) return undefined;
  return (yield* savePhoto((yield* framesOf(source.spec)).frame, source.spec, id, caller)).photo_id;
}, Effect.scoped);

const askOnce = Effect.fnUntraced(function* <A>(ruleId: string, ask: Call<A>["ask"]) {
  const judge = yield* Judge;
  const notice = yield* judge.prepare;
  if (!judge.judges())
    return yield* new SentinelError({ code: "model", message: notice ?? "There is no vision model." });
  const asked = yield* (yield* ModelRouter).call({
    spending: { purpose: "request", ruleId },
    concerns: [],
    ask,
  });
  return asked.kind === "answer"
    ? asked.answer
    : yield* new SentinelError({ code: "model", message: asked.message });
});

const inquiryOf = (question: string, frame: Frame, roi: Box | null): Inquiry => ({
  ruleId: "look",
  question,
  frame,
  earlier: [],
  examples: [],
  roi,
  changed: roi ?? WHOLE_FRAME,
  closeUp: false,
});

export const look = operation(
  "Take a photo from a source now, and describe it or answer a question about it. It costs one vision call.",
  {
    source: Field.source,
    question: Schema.optional(Field.text("What to find out. Omit for a description.", 500)),
  },
  Effect.fnUntraced(function* ({ source, question = "" }, caller) {
    const spec = yield* sourceFor(caller, source);
    const { frame } = yield* framesOf(spec);
    const taken = { source: labelOf(spec), ...(yield* savePhoto(frame, spec, "look", caller)) };
    const said = yield* Effect.result(
      askOnce(
        "look",
        (model) =>
          model.describe?.(frame, oneLine(question)) ?? badInput(`${model.name} answers only yes or no.`),
      ),
    );
    // The photo is worth having even when the model fails.
    return Result.isSuccess(said)
      ? { ...taken, ...said.success, error: null }
      : { ...taken, answer: "", caption: "", error: said.failure.message };
  }, Effect.scoped),
);

/** Judges a scene by a rule's terms. The call has the examples of `stored`, and is charged to it. */
export const verdictOn = Effect.fnUntraced(function* (
  { frame, recent }: Scene,
  spec: SourceSpec,
  terms: Pick<Rule, "question" | "roi" | "motion" | "mode" | "confidenceThreshold">,
  stored: Rule | undefined,
) {
  const { values } = yield* Settings;
  const ruleId = stored?.id ?? "look";
  const inquiry = {
    ...inquiryOf(terms.question, frame, terms.roi),
    ruleId,
    earlier: terms.motion ? framesBefore(recent, frame.t, values.motion_frames - 1) : [],
    examples: stored ? yield* maskedExamplesOf(stored) : [],
  };
  const reading = yield* readFirst(inquiry, traitsOf(spec).isScreen);
  const verdict =
    reading.verdict ?? (yield* askOnce(ruleId, (model) => model.judge({ ...inquiry, text: reading.text })));
  return { verdict, counts: isHit(terms, verdict), wasRead: reading.verdict !== undefined };
});

export const test = operation(
  "Ask a rule's question, or one that is not saved yet, about the present frame. It costs one vision call and raises no alert.",
  {
    rule_id: Schema.optional(Field.ruleId),
    question: Field.ruleFields.question,
    source: Field.source,
    roi: Schema.optional(Field.roi),
  },
  Effect.fnUntraced(function* ({ rule_id, question, source, roi }, caller) {
    const { values } = yield* Settings;
    const rule = rule_id ? (yield* read((store) => ruleFor(store, caller, rule_id))).rule : undefined;
    const asked = oneLine(question || rule?.question || "");
    if (!asked) return yield* badInput("Give a rule_id, or a question to try.");
    const box = (roi as Box | undefined) ?? rule?.roi ?? null;
    if (box && !isInsideFrame(box)) return yield* badInput(ROI_MESSAGE);
    const spec =
      rule && !source
        ? yield* (yield* Sources).parse(rule.source, "owner")
        : yield* sourceFor(caller, source);
    const scene = yield* framesOf(spec);
    const terms = rule ?? {
      mode: "trigger",
      motion: false,
      confidenceThreshold: values.confidence_threshold,
    };
    const { verdict, counts, wasRead } = yield* verdictOn(
      scene,
      spec,
      { ...terms, question: asked, roi: box },
      rule,
    );
    const answer = verdict.cannot_tell
      ? wasRead
        ? `It cannot be read. ${verdict.reason.slice(0, -1)}`
        : "The model cannot tell"
      : `${verdict.match ? "Yes" : "No"}, with confidence ${verdict.confidence.toFixed(2)}`;
    const message = `"${asked}" ${answer}. That would ${counts ? "" : "not "}count toward an alert.`;
    return {
      source: labelOf(spec),
      question: asked,
      ...verdict,
      counts,
      message,
      ...(yield* savePhoto(scene.frame, spec, rule?.id ?? "look", caller)),
    };
  }, Effect.scoped),
);

export const frame = operation(
  "Get a source's present frame, in base64. No model is called and nothing is stored.",
  {
    source: Field.source,
    format: Schema.optional(Schema.Literals(["jpeg", "png"])),
    max_side: Schema.optional(
      Field.whole("The longest side in pixels. By default it is not shrunk.", 16, 16_384),
    ),
  },
  Effect.fnUntraced(function* ({ source, format = "jpeg", max_side }, caller) {
    const { frame: present } = yield* framesOf(yield* sourceFor(caller, source));
    const options = max_side ? { maxSide: max_side, quality: 75 } : { quality: 92 };
    const bytes =
      format === "png" ? yield* Effect.promise(() => present.png(options)) : yield* jpegOf(present, options);
    return { format, base64: Buffer.from(bytes).toString("base64") };
  }, Effect.scoped),
);

export const sources = operation(
  "List the webcams, screens, and configured streams and web pages that can be watched.",
  { probe_cameras: Field.flag("Open each webcam for a moment to see that it works. The default is true.") },
  Effect.fnUntraced(function* ({ probe_cameras }, caller) {
    const active = (yield* Scheduler).activeSources();
    const list = yield* listSources({
      probeCameras: probe_cameras,
      windows: caller.trust === "owner",
      forChat: caller.trust === "chat",
    });
    const listed = list.sources
      // A webcam that the engine holds cannot be opened a second time, and works all the same.
      .map((each) =>
        active.some(({ label, health }) => label === each.spec && health.state === "online")
          ? { ...each, available: true, detail: "It is being watched." }
          : each,
      );
    return { ...list, sources: [...listed, ...(yield* listNodeSources(caller.trust === "chat"))] };
  }),
);
