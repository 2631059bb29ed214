/** The kinds of field that messages between machines share. Each is bounded, since a peer may be faulty. */
import * as Schema from "effect/Schema";
import { MOST_OFFERS } from "../../domain/node.ts";

export const LONGEST_TEXT = 8000;
export const Text = Schema.String.check(Schema.isMaxLength(LONGEST_TEXT));
export const Id = Schema.String.check(Schema.isPattern(/^[\w-]{1,70}$/));
export const Bytes = Schema.Uint8Array;
export const Box = Schema.Tuple([Schema.Finite, Schema.Finite, Schema.Finite, Schema.Finite]);
export const Fraction = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 1 }));
/** Milliseconds since 1970, up to the year 5000. */
export const Moment = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 1e14 }));
export const Nothing = Schema.Null;

export const listOf = <S extends Schema.Top>(item: S, most: number) =>
  Schema.Array(item).check(Schema.isMaxLength(most));

export const SCORES = { score: Schema.optional(Schema.Finite), usual_score: Schema.optional(Schema.Finite) };

export const State = Schema.Literals([
  ...(["watching", "latched", "starting", "cooldown", "schedule", "disarmed"] as const),
  ...(["paused", "source", "budget", "model", "storage", "asleep"] as const),
]);

export const Offers = listOf(Schema.Struct({ label: Text, typed: Text }), MOST_OFFERS);
