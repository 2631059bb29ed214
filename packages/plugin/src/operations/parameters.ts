/** An operation's input as the JSON Schema of a tool. */
import * as Schema from "effect/Schema";
import { isJsonObject, type JsonObject } from "../base/text/json.ts";

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isJsonObject) : []);

/** Flattens `anyOf` and `allOf`, which some providers refuse. The engine still accepts null for any optional field. */
function plain({ anyOf, allOf, properties, items, maximum, ...rest }: JsonObject): JsonObject {
  const options = objectsIn(anyOf).filter(({ type }) => type !== "null");
  const fields = isJsonObject(properties) && Object.entries(properties as Record<string, JsonObject>);
  return Object.assign(
    rest,
    Number(maximum) < Number.MAX_SAFE_INTEGER && { maximum },
    options.length > 1 ? { type: "string" } : options.map(plain)[0],
    ...objectsIn(allOf).map(plain),
    isJsonObject(items) && { items: plain(items) },
    fields && {
      additionalProperties: false,
      properties: Object.fromEntries(fields.map(([key, each]) => [key, plain(each)])),
    },
  );
}

export const parametersOf = (input: Schema.Decoder<unknown>): JsonObject => ({
  ...plain(Schema.toJsonSchemaDocument(input).schema),
  type: "object",
  additionalProperties: false,
});
