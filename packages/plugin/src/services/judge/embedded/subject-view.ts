/** Uses perception to find where in a frame the subject may be, and whether a rival describes that better. */
import { imageTensor } from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import type { Box } from "../../../base/box.ts";
import { orLogAnd } from "../../../base/log.ts";
import { type Embedding, similarity } from "../../../domain/embedding.ts";
import type { Frame } from "../../../domain/frame.ts";
import { subjectOf } from "../../../domain/rule/subject.ts";
import { Perception } from "../../perception/perception.ts";
import { jpegOf } from "../../source/photo.ts";
import { changedPlaces, GRID } from "./changed-places.ts";
import { rivalsOf } from "./rivals.ts";

const PLACES = 3;

/** A restored frame is only a JPEG, so every frame goes through one. */
const gridOf = (frame: Frame, view: Box) =>
  Effect.flatMap(jpegOf(frame, { maxSide: 8 * GRID, quality: 90, gated: true, crop: [...view] }), (jpeg) =>
    Effect.tryPromise(() => imageTensor(Buffer.from(jpeg), { maxSide: GRID })),
  );

/** The places within `view` that differ from `before`, the most changed first. */
const placesIn = Effect.fnUntraced(
  function* (frame: Frame, before: Frame, view: Box) {
    const [left, top, across, down] = view;
    return changedPlaces(yield* gridOf(before, view), yield* gridOf(frame, view), PLACES).map(
      ([x, y, width, height]): Box => [left + x * across, top + y * down, width * across, height * down],
    );
  },
  orLogAnd("A look has no close-up.", [] as Box[]),
);

const scoreOf = (text: Embedding, picture: Embedding) => 100 * similarity(text, picture);

interface SubjectView {
  /** The changed place that looks most like the subject, or without perception the most changed one. */
  readonly place: Box | undefined;
  /** How far the place's score is above the whole view's. */
  readonly gain?: number | undefined;
  /** How far the subject's score is above its best rival's, where it does best. 0 when that is not known. It embeds the rivals. */
  readonly lead: Effect.Effect<number>;
}

export const subjectViewOf = Effect.fnUntraced(function* (
  question: string,
  frame: Frame,
  before: Frame | undefined,
  view: Box,
) {
  const perception = yield* Perception;
  const places = before && before.id !== frame.id ? yield* placesIn(frame, before, view) : [];
  const { phrase } = subjectOf({ question, mode: "trigger" });
  const rivalPhrases = rivalsOf(phrase);
  const unaided: SubjectView = { place: places[0], lead: Effect.succeed(0) };
  if (places.length === 0 && rivalPhrases.length === 0) return unaided;

  const subject = yield* perception.ofPhrase(phrase);
  if (!subject) return unaided;
  const views: Array<{ box: Box; picture: Embedding; score: number }> = [];
  for (const box of [view, ...places]) {
    const picture = yield* perception.ofFrame(frame, box);
    if (!picture) return unaided;
    views.push({ box, picture, score: scoreOf(subject, picture) });
  }
  const lead = Effect.gen(function* () {
    const rivals = rivalPhrases.length > 0 ? yield* perception.ofPhrases(rivalPhrases) : undefined;
    if (!rivals) return 0;
    const bestRivalIn = (picture: Embedding) => Math.max(...rivals.map((rival) => scoreOf(rival, picture)));
    return Math.max(...views.map(({ picture, score }) => score - bestRivalIn(picture)));
  });
  const [whole, ...parts] = views;
  const [best] = parts.toSorted((a, b) => b.score - a.score);
  const found: SubjectView = { place: best?.box, gain: best && whole && best.score - whole.score, lead };
  return found;
});
