/** A sentence and what it means. README.md explains each field. */
import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { DEADLINES, RELATIONS } from "../../packages/plugin/src/domain/rule/terms.ts";

const { optionalKey: optional, String: Text, Finite, Boolean: Flag } = Schema;

const Accepted = Schema.Union([Finite, Schema.Array(Finite)]);
const Bounds = Schema.Tuple([Text, Text]);

const Label = Schema.Struct({
  kind: Text,
  text: Text,
  source: optional(Text),
  has: optional(Text),
  lacks: optional(Text),
  absent: optional(Flag),
  opposite: optional(Text),
  hold: optional(Accepted),
  cooldown: optional(Accepted),
  on: optional(Schema.Array(Text)),
  off: optional(Schema.Array(Text)),
  deadline: optional(Schema.Literals(DEADLINES)),
  stillness: optional(Flag),
  count: optional(Finite),
  within: optional(Accepted),
  conditions: optional(
    Schema.Array(
      Schema.Struct({
        relation: Schema.Literals(RELATIONS),
        has: Text,
        within: optional(Finite),
        source: optional(Text),
      }),
    ),
  ),
  remind: optional(Finite),
  maxAlerts: optional(Finite),
  from: optional(Bounds),
  until: optional(Bounds),
  mayLast: optional(Flag),
  action: optional(Text),
  warns: optional(Schema.Literals(["must", "may"])),
});
export type Label = typeof Label.Type;

export const readLabels = (path: string): Label[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => Schema.decodeUnknownSync(Label)(JSON.parse(line), { onExcessProperty: "error" }));
