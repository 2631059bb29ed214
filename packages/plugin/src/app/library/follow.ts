/** A `watch` that a running engine carries out, so that a source is never opened twice. */

import { SentinelError } from "../../base/errors.ts";
import type { Message } from "../../domain/messages.ts";
import { describeSchedule } from "../../domain/rule/schedule.ts";
import { fieldsOf } from "../../operations/rule-options.ts";
import type { InputOf, OutputOf } from "../../operations/table.ts";
import { keyOf, labelOf, type SourceSpec, spellingOf, traitsOf } from "../../services/source/spec.ts";
import type { Attachment } from "../../transport/socket/attach.ts";
import type { WatchOptions } from "./options.ts";

const statusOf = ({ peer }: Attachment) =>
  peer.ask("call", { operation: "status" }) as Promise<OutputOf<"status">>;

/**
 * Whether the engine should run this watch. A webcam always goes through it, since a stored rule may need it at any
 * moment.
 */
export const belongsToEngine = async (attachment: Attachment, spec: SourceSpec): Promise<boolean> =>
  traitsOf(spec).isExclusive ||
  (traitsOf(spec).canReopen && (await statusOf(attachment)).sources.some(({ key }) => key === keyOf(spec)));

export async function* follow(
  attachment: Attachment,
  spec: SourceSpec,
  what: string,
  options: WatchOptions,
): AsyncGenerator<Message, void> {
  const { peer } = attachment;
  const { recipe, durationSeconds, signal } = options;
  const input: InputOf<"watch"> = {
    ...{ what, recipe, ...fieldsOf(options) },
    source: spellingOf(spec),
    notify: options.notify?.length ? options.notify : undefined,
    roi: options.roi ?? undefined,
    schedule: options.schedule ?? undefined,
  };
  const { rule } = (await peer.ask("follow", { input })) as OutputOf<"watch">;
  const framesIn = ({ sources }: OutputOf<"status">) =>
    sources.find(({ key }) => key === keyOf(spec))?.frames ?? 0;
  const [status, startedMs] = [await statusOf(attachment), Date.now()];
  options.onStart?.({
    ruleId: rule.rule_id,
    source: labelOf(spec),
    question: rule.question,
    mode: rule.mode,
    holdSeconds: rule.hold_seconds,
    cooldownSeconds: rule.cooldown_seconds,
    schedule: rule.schedule && describeSchedule(rule.schedule),
    model: status.model.name ?? "the running engine's model",
    readBack: rule.read_back,
    warnings: rule.warnings,
  });
  for (const message of rule.warnings) yield { type: "notice", message };

  const done = new AbortController();
  const lastMs = rule.until ? Date.parse(rule.until) : Number.POSITIVE_INFINITY;
  const endsMs = Math.min(lastMs, startedMs + (durationSeconds ?? Number.POSITIVE_INFINITY) * 1000);
  // In steps, since a timer cannot be set further off than three weeks.
  const countDown = (): void => {
    if (Date.now() >= endsMs || signal?.aborted) done.abort();
    else setTimeout(countDown, Math.min(endsMs - Date.now(), 3_600_000)).unref();
  };
  countDown();
  signal?.addEventListener("abort", () => done.abort(), { once: true });
  let events = 0;
  for await (const message of attachment.deliveries(done.signal)) {
    if (message.type === "event") events += 1;
    yield message.type === "event"
      ? { ...message, t: Math.max(0, Date.parse(message.ts_utc) - startedMs) / 1000 }
      : message;
    if (events === rule.max_alerts) done.abort();
  }
  if (!done.signal.aborted)
    throw new SentinelError({
      code: "engine",
      message: "The engine that had the source has stopped. Start the watch again.",
    });
  const { rules } = (await peer.ask("call", {
    operation: "rules",
    input: { rule_id: rule.rule_id },
  })) as OutputOf<"rules">;
  yield {
    type: "summary",
    frames: Math.max(0, framesIn(await statusOf(attachment)) - framesIn(status)),
    calls: rules[0]?.checks_since_load ?? 0,
    tokens: rules[0]?.tokens_24h ?? 0,
    events,
    seconds: Math.round((Date.now() - startedMs) / 100) / 10,
  };
}
