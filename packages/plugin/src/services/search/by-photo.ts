/** Finds the events whose photo fits a description, and says how that fell short. */
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import { counted } from "../../base/text/plain.ts";
import { read } from "../../store/database.ts";
import type { EventFilter } from "../../store/events.ts";
import { countUnindexedPhotos, hasEventPhotos } from "../../store/photo-vectors.ts";
import type { PerceptionStatus } from "../perception/perception.ts";
import { PhotoIndex } from "./photo-index.ts";

/** The lowest score that matches. The `photo-search` benchmark shows what other values would find. */
export const MIN_SCORE = 10.2;
/** From here up, a photo that does not match is still right often enough to be pointed out. */
const NEAR_SCORE = 8;
/** How long a search waits for the index. With no engine to go on afterwards, it waits longer. */
const INDEX_WAIT_MS = { withEngine: 3000, alone: 20_000 };
const PHRASE_WAIT_MS = 20_000;

interface PhotoMatches {
  /** Best first. */
  readonly ids: ReadonlyArray<number>;
  readonly notice?: string | undefined;
  /** Worth saying only if the whole search finds nothing. */
  readonly hint?: string | undefined;
}

const NOT_SEARCHED = "Photos were not searched.";

/** A chat is told neither the owner's commands nor a cause, which may name the owner's folders. */
function unsearched(status: PerceptionStatus, isChat: boolean): PhotoMatches {
  if (status.state === "ready")
    return { ids: [], notice: `${NOT_SEARCHED} Perception is busy. Search again.` };
  if (status.state === "failed")
    return { ids: [], notice: `${NOT_SEARCHED} ${isChat ? "Perception is not working." : status.reason}` };
  const fix = status.state === "off" ? "switch perception on" : "run `sentinel download`";
  return { ids: [], hint: isChat ? undefined : `${NOT_SEARCHED} To find them by description, ${fix}.` };
}

export const byPhoto = Effect.fnUntraced(function* (filter: EventFilter, text: string) {
  const { hasEngine, status, embed, indexed, compare } = yield* PhotoIndex;
  if (!(yield* read((store) => hasEventPhotos(store, filter)))) return { ids: [] } as PhotoMatches;
  const phrase = Option.getOrUndefined(yield* Effect.timeoutOption(embed(text), PHRASE_WAIT_MS));
  if (!phrase) return unsearched(yield* status, filter.chat !== undefined);

  const countLeft = read((store) => countUnindexedPhotos(store, filter));
  if ((yield* countLeft) > 0)
    yield* Effect.timeoutOption(indexed, hasEngine ? INDEX_WAIT_MS.withEngine : INDEX_WAIT_MS.alone);
  // Counted first, so that a photo which is indexed meanwhile cannot be both left out and uncounted.
  const left = yield* countLeft;
  const scores = yield* compare(phrase, filter, NEAR_SCORE);
  const [nearest] = scores;
  return {
    ids: scores.flatMap(({ eventId, score }) => (score >= MIN_SCORE ? [eventId] : [])),
    notice:
      left > 0
        ? `Not searched yet: ${counted(left, "photo")} still to be indexed. Search again for more.`
        : undefined,
    hint: nearest && `No photo clearly shows that. The nearest is that of event ${nearest.eventId}.`,
  };
});
