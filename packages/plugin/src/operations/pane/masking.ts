/** Privacy masks, as they are drawn on a picture. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Box, isInsideFrame, WHOLE_FRAME } from "../../base/box.ts";
import { attempt, badInput } from "../../base/errors.ts";
import { Scheduler } from "../../engine/stored-rules.ts";
import { readDrawnMasks, saveDrawnMasks, withDrawnMasks } from "../../services/source/drawn-masks.ts";
import { masksFor } from "../../services/source/masks.ts";
import type { Scheme } from "../../services/source/scheme.ts";
import { Sources } from "../../services/source/sources.ts";
import { labelOf, type SourceSpec } from "../../services/source/spec.ts";
import { Settings } from "../../settings/settings.ts";
import type { SettingValues } from "../../settings/table.ts";
import { storageError } from "../../store/errors.ts";
import * as Field from "../fields.ts";
import { operation } from "../operation.ts";
import { shownSource } from "./live.ts";

const MAX_MASKS = 32;

/**
 * The areas to black out in an open source. One that may no longer be opened, such as a window on a masked screen, is
 * blacked out whole.
 */
function hiddenIn(schemes: ReadonlyArray<Scheme>, spec: SourceSpec, values: SettingValues): Box[] {
  try {
    return masksFor(schemes, spec, values).boxes;
  } catch {
    return [WHOLE_FRAME];
  }
}

export const masks = operation(
  "Get a source's drawn privacy masks, or replace them. Those of the privacy_masks setting stay as they are.",
  {
    source: Field.source,
    boxes: Schema.optional(Schema.Array(Field.roi).check(Schema.isMaxLength(MAX_MASKS))),
  },
  Effect.fnUntraced(function* ({ source, boxes: typed }, caller) {
    const settings = yield* Settings;
    const { home } = settings;
    const label = labelOf(yield* shownSource(caller, source));
    const { [label]: drawn = [], ...others } = yield* attempt("storage", () => readDrawnMasks(home));
    const boxes = typed as ReadonlyArray<Box> | undefined;
    if (!boxes) return { boxes: drawn };
    if (!boxes.every(isInsideFrame))
      return yield* badInput("A mask must be x,y,w,h in fractions of the frame, and stay inside it.");

    yield* Effect.try({
      try: () => saveDrawnMasks(home, boxes.length > 0 ? { ...others, [label]: boxes } : others),
      catch: (error) => storageError(home, error),
    });
    const values = yield* attempt("storage", () => withDrawnMasks(settings));
    const { schemes } = yield* Sources;
    for (const { spec, feed } of (yield* Scheduler).activeSources())
      if (spec) feed?.mask(hiddenIn(schemes, spec, values));
    return { boxes };
  }),
);
