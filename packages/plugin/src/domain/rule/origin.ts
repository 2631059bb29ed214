import * as Schema from "effect/Schema";

/** Where a rule was asked for, which is where its alerts go and who may see them. */
export const Origin = Schema.Struct({
  /** The outbox channel that its alerts wait in. */
  channel: Schema.String,
  /** Names the one messaging chat that the rule belongs to. Null for the machine's owner. */
  chat: Schema.NullOr(Schema.String),
  /** The address within the channel. Only its carrier understands it. */
  route: Schema.Record(Schema.String, Schema.String),
});
export type Origin = typeof Origin.Type;

/** The command line and the library. */
export const LOCAL: Origin = { channel: "local", chat: null, route: {} };

/** Equal for two origins whose alerts land in the same place. */
export const destinationOf = ({ channel, chat, route }: Origin): string =>
  JSON.stringify([channel, chat ?? Object.entries(route).sort()]);

/**
 * The origin of a notification channel. A `watch` adds its process id, so that a running engine does not also send its
 * alerts.
 */
export const originOfChannel = (name: string, watch?: string): Origin => ({
  channel: `notify:${name}${watch ? `@${watch}` : ""}`,
  chat: null,
  route: {},
});

/** Parses an outbox channel that `originOfChannel` named. Undefined for any other. */
export function channelIn(queue: string): { name: string; pid: number | undefined } | undefined {
  const [, name, pid] = /^notify:([^@]+)(?:@(\d+))?/.exec(queue) ?? [];
  return name === undefined ? undefined : { name, pid: pid ? Number(pid) : undefined };
}
