/** An operation is defined once. The command line, the library and every other front end are views of it. */

import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { badInput, type SentinelError } from "../base/errors.ts";
import { firstIssueOf } from "../base/schema.ts";
import { isJsonObject } from "../base/text/json.ts";
import { didYouMean } from "../base/text/nearest.ts";
import { oneLine, quoted } from "../base/text/plain.ts";
import type { ModelRouter } from "../engine/model-router.ts";
import type { Scheduler } from "../engine/stored-rules.ts";
import type { Budget } from "../services/budget/budget.ts";
import type { Journal } from "../services/journal/journal.ts";
import type { Judge } from "../services/judge/judge.ts";
import type { Outbox } from "../services/outbox/outbox.ts";
import type { PhotoIndex } from "../services/search/photo-index.ts";
import type { Meaning } from "../services/search/search.ts";
import type { Sources } from "../services/source/sources.ts";
import type { Settings } from "../settings/settings.ts";
import type { Database } from "../store/database.ts";
import type { Caller } from "./caller.ts";

export type Services =
  | Settings
  | Database
  | Sources
  | Judge
  | Budget
  | ModelRouter
  | Journal
  | Outbox
  | Scheduler
  | Meaning
  | PhotoIndex;

export interface Operation<Input, Output> {
  /** Written for a model that has to choose among the operations. */
  readonly description: string;
  readonly input: Schema.Decoder<Input>;
  /** Checks `input` against the schema first. */
  call(input: unknown, caller: Caller): Effect.Effect<Output, SentinelError, Services>;
}

/** Such as `a.b: Expected string.` */
function describeIssue(error: Schema.SchemaError): string {
  const { field, isMissing, message } = firstIssueOf(error);
  if (isMissing) return `${field} is required.`;
  // Schema lists `undefined` among an optional field's types, but JSON has no such value.
  const sentence = message.replaceAll(" | undefined", "");
  return oneLine(`${field || "The request"}: ${sentence}${sentence.endsWith(".") ? "" : "."}`, 300);
}

const schemaOf = <Fields extends Schema.Struct.Fields>(fields: Fields) =>
  Schema.Struct(fields) as unknown as Schema.Decoder<Schema.Struct.Type<Fields>>;

export const decodeInput = Effect.fnUntraced(function* <Fields extends Schema.Struct.Fields>(
  fields: Fields,
  typed: unknown = {},
) {
  if (!isJsonObject(typed)) return yield* badInput("The request must be an object of named fields.");
  const names = Object.keys(fields);
  // Models send null for what they mean to leave out.
  const given = Object.entries(typed).filter(([, value]) => value !== null && value !== undefined);
  const [unknown] = given.find(([name]) => !names.includes(name)) ?? [];
  if (unknown !== undefined)
    return yield* badInput(
      `There is no field ${quoted(unknown)}.${didYouMean(unknown, names) || ` The fields are: ${names.join(", ") || "none"}.`}`,
    );
  const decode = Schema.decodeUnknownEffect(schemaOf(fields), { onExcessProperty: "error" });
  return yield* Effect.mapError(decode(Object.fromEntries(given)), (error) => badInput(describeIssue(error)));
});

export function operation<Fields extends Schema.Struct.Fields, Output>(
  description: string,
  fields: Fields,
  run: (input: Schema.Struct.Type<Fields>, caller: Caller) => Effect.Effect<Output, SentinelError, Services>,
): Operation<Schema.Struct.Type<Fields>, Output> {
  return {
    description,
    input: schemaOf(fields),
    call: (typed, caller) => Effect.flatMap(decodeInput(fields, typed), (input) => run(input, caller)),
  };
}
