/** One line of the log, as it is stored and as it is shown. */
import * as Schema from "effect/Schema";
import { oneLine } from "../../base/text/plain.ts";

/** Least severe first. */
export const LEVELS = ["debug", "info", "warn", "error"] as const;
export type Level = (typeof LEVELS)[number];

export const LogEntry = Schema.Struct({
  /** ISO 8601, in UTC. */
  time: Schema.String,
  level: Schema.Literals(LEVELS),
  /** The engine, a `watch` and other commands share one log. */
  pid: Schema.Number,
  source: Schema.NullOr(Schema.String),
  rule: Schema.NullOr(Schema.String),
  message: Schema.String,
  /** The error behind the message, with its stack. */
  cause: Schema.NullOr(Schema.String),
});
export type LogEntry = typeof LogEntry.Type;

/** `time` is as the reader should see it. The cause follows on indented lines. */
export function describeEntry({ level, source, rule, message, cause }: LogEntry, time: string): string {
  const subject = [source, rule].filter((name) => name !== null).join(" ");
  const head = `${time} ${level.padEnd(5)} ${oneLine(`${subject && `[${subject}] `}${message}`)}`;
  return [head, ...(cause?.split("\n") ?? []).map((line) => `    ${oneLine(line)}`)].join("\n");
}
