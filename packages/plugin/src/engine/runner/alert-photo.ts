/** Makes the photo that goes out with an alert: the judged frame with its subject marked, or before, during and after. */
import * as Effect from "effect/Effect";
import { WHOLE_FRAME } from "../../base/box.ts";
import { orLogAnd } from "../../base/log.ts";
import type { Frame } from "../../domain/frame.ts";
import type { LeadUp } from "../../domain/plan/trail.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { subjectOf } from "../../domain/rule/subject.ts";
import { Panels } from "../../services/source/panels.ts";
import { jpegOf } from "../../services/source/photo.ts";

const THUMBNAIL = { maxSide: 256, quality: 90, gated: true };
/** Marks are found in the gated stream, and a main stream may lag it. */
const PANEL = { maxSide: 1440, quality: 92, gated: true };

interface AlertPhoto {
  readonly jpeg: Uint8Array;
  /** It shows the scene before too, since the alert is about what a change left. */
  readonly isComparison: boolean;
}

/** `plain` is the photo of `frame`. Undefined when there is nothing to add to it, or that fails. */
export const alertPhotoOf = Effect.fnUntraced(
  function* (rule: Rule, { frames: leadUp, earlier }: LeadUp, frame: Frame, plain: Uint8Array) {
    if (leadUp.length === 0) return undefined;
    const { choose, compose } = yield* Panels;
    const frames = [...leadUp, frame];
    const moments = yield* Effect.forEach(frames, (each) =>
      Effect.map(jpegOf(each, THUMBNAIL), (jpeg) => ({ t: each.t, jpeg: Buffer.from(jpeg) })),
    );
    const region = [...(rule.roi ?? WHOLE_FRAME)];
    const seeksAbsence = subjectOf(rule).isSoughtAbsent;
    const chosen = yield* Effect.tryPromise(() => choose(moments, { region, earlier, seeksAbsence }));
    const isComparison = chosen.length > 1;
    if (!isComparison && !chosen[0]?.marks.length) return undefined;

    const shown = chosen.map(({ moment, marks }) => ({ frame: frames[moment] ?? frame, marks }));
    const labels = shown.length > 2 ? ["Before", "During", "After"] : ["Before", "After"];
    const panels = yield* Effect.forEach(shown, ({ frame: each, marks }, index) =>
      Effect.map(isComparison ? jpegOf(each, PANEL) : Effect.succeed(plain), (jpeg) => ({
        jpeg: Buffer.from(jpeg),
        label: labels[index] ?? "",
        marks,
      })),
    );
    const jpeg = yield* Effect.tryPromise(() => compose(panels));
    const photo: AlertPhoto = { jpeg, isComparison };
    return photo;
  },
  orLogAnd("An alert has only its plain photo.", undefined),
);
