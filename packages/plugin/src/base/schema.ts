/** Helpers for decoding input with Schema. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as SchemaIssue from "effect/SchemaIssue";

export interface FieldIssue {
  /** Such as `schedule.days.0`. Empty when the issue is about the whole value. */
  readonly field: string;
  readonly isMissing: boolean;
  /** It never repeats the value, which may be a URL with a password. */
  readonly message: string;
}

const MISSING = "A field is missing.";

const listIssues = SchemaIssue.makeFormatterStandardSchemaV1({
  leafHook: (issue) => (issue._tag === "MissingKey" ? MISSING : SchemaIssue.defaultLeafHook(issue)),
});

export function firstIssueOf({ issue }: Schema.SchemaError): FieldIssue {
  const { path = [], message = "It is not valid." } = listIssues(issue).issues[0] ?? {};
  return { field: path.map(String).join("."), isMissing: message === MISSING, message };
}

/** A field of a struct that counts as absent when it does not fit `schema`. */
export const lenient = <S extends Schema.Constraint>(schema: S) =>
  Schema.optionalKey(schema).pipe(Schema.catchDecoding(() => Effect.succeedNone));
