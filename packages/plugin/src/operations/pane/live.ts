/** The sources that rules use, and what they show. None of these opens a device. */

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { notFound } from "../../base/errors.ts";
import { quoted } from "../../base/text/plain.ts";
import { withoutPathKeys } from "../../base/text/url-secrets.ts";
import { ELSEWHERE } from "../../domain/node.ts";
import type { LiveFrame } from "../../engine/nodes.ts";
import type { ActiveSource } from "../../engine/scheduler.ts";
import { Scheduler } from "../../engine/stored-rules.ts";
import { jpegOf } from "../../services/source/photo.ts";
import { isOnNode } from "../../services/source/schemes/node.ts";
import { Sources } from "../../services/source/sources.ts";
import { keyOf, labelOf, type SourceSpec } from "../../services/source/spec.ts";
import { read } from "../../store/database.ts";
import { listRulesAndParts } from "../../store/rules.ts";
import { type Caller, sourceFor } from "../caller.ts";
import * as Field from "../fields.ts";
import { nodesFor } from "../node-sources.ts";
import { operation } from "../operation.ts";
import { boxesOf } from "./overlay.ts";

export const dataUrlOf = (jpeg: Uint8Array): string =>
  `data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}`;

interface Used {
  readonly key: string;
  readonly spec: SourceSpec | undefined;
  /** The source's name as each of its rules stores it. */
  readonly spellings: string[];
  readonly ruleIds: string[];
}

const usedSources = Effect.gen(function* () {
  const sources = yield* Sources;
  const used = new Map<string, Used>();
  for (const { rule } of yield* read(listRulesAndParts)) {
    if (rule.source === ELSEWHERE) continue;
    const spec = yield* Effect.orElseSucceed(sources.parse(rule.source, "owner"), () => undefined);
    const key = spec ? keyOf(spec) : rule.source;
    const entry = used.get(key) ?? { key, spec, spellings: [], ruleIds: [] };
    entry.spellings.push(rule.source);
    if (!entry.ruleIds.includes(rule.partOf ?? rule.id)) entry.ruleIds.push(rule.partOf ?? rule.id);
    used.set(key, entry);
  }
  return [...used.values()];
});

/** Resolves a source for the pane. The pane may not give a URL, but may name one that a rule uses, in its masked form. */
export const shownSource = Effect.fnUntraced(function* (caller: Caller, typed: string | undefined) {
  const used = (yield* usedSources).find(({ key, spellings }) =>
    [key, ...spellings].some((name) => withoutPathKeys(name) === typed),
  );
  return used?.spec ?? (yield* sourceFor(caller, typed));
});

function frameAgeOf(feed: ActiveSource["feed"]): number | null {
  const frame = feed?.latest();
  if (!feed || !frame) return null;
  const age = feed.now() - frame.t;
  frame.release();
  return Math.max(0, Math.round(age * 10) / 10);
}

export const tiles = operation(
  "List the sources that rules use. One whose rules are all paused or off duty is closed.",
  {},
  Effect.fnUntraced(function* () {
    const active = (yield* Scheduler).activeSources();
    return (yield* usedSources).map(({ key, spec, spellings, ruleIds }) => {
      const source = active.find((each) => each.key === key && each.rules.length > 0);
      const health = source?.health ?? { state: "closed" as const };
      return {
        key,
        label: spec ? labelOf(spec) : key,
        spellings,
        kind: spec?.kind ?? null,
        state: health.state,
        reason: "reason" in health ? health.reason : null,
        last_frame_age_s: frameAgeOf(source?.feed),
        rule_ids: ruleIds,
      };
    });
  }),
);

export const maxSide = Schema.optional(
  Field.whole("The longest side in pixels. The default is 640.", 16, 2560),
);

export const live = operation(
  "Get the newest frame of a source that is open.",
  {
    source: Field.text("The source's key.", 4096),
    max_side: maxSide,
    after: Schema.optional(
      Field.whole("The frame_id that the caller has. That frame is not encoded again.", 0),
    ),
    overlay: Field.flag("Also say what the gate sees."),
  },
  Effect.fnUntraced(function* ({ source, max_side = 640, after, overlay }) {
    const { spec, feed } =
      (yield* Scheduler).activeSources().find(({ key }) => withoutPathKeys(key) === source) ?? {};
    if (spec && isOnNode(spec))
      return yield* (yield* nodesFor(spec)).live(spec, { max_side, after, overlay });
    const frame = feed?.latest();
    if (!feed || !frame) return yield* notFound(`There is no frame of ${quoted(source)}: it is not open.`);
    yield* Effect.addFinalizer(() => Effect.sync(() => frame.release()));
    const gate = overlay ? boxesOf(feed.overlay()) : null;
    // Asking for more than the frame has would decode a camera's main stream.
    const size = { maxSide: Math.min(max_side, Math.max(frame.width, frame.height)), quality: 75 };
    const shown: LiveFrame = {
      frame_id: frame.id,
      data_url: frame.id === after ? null : dataUrlOf(yield* jpegOf(frame, size)),
      gate,
    };
    return shown;
  }, Effect.scoped),
);
