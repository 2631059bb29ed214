/** Messages as a person reads them. */
import { basename } from "node:path";
import { formatDuration, formatPosition } from "../../base/text/duration.ts";
import { counted, oneLine } from "../../base/text/plain.ts";
import type { Alert, Message, SentinelEvent, Summary } from "../../domain/messages.ts";
import type { Start } from "../../engine/session.ts";
import { styled } from "./terminal.ts";

export const describePhoto = (path: string | null): string =>
  `Photo: ${path === null ? "no longer kept" : oneLine(path)}`;

export function describeEvent(event: SentinelEvent | Alert): string {
  const { source, t, time, zone, confidence, feedback, delivery } = event;
  if (event.kind === "state")
    return `${styled("cyan", "STATE")} ${time} ${zone}  ${styled("bold", event.caption)}\n  ${event.reason} ${styled("dim", `(event ${event.event_id})`)}`;
  const when = source.startsWith("file:")
    ? `at ${formatPosition(t)} in ${oneLine(basename(source))}`
    : `${time} ${zone}`;
  const facts = [
    confidence === null ? "unjudged" : `confidence ${confidence.toFixed(2)}`,
    `event ${event.event_id}`,
    event.found_by && "found by its photo",
    feedback?.replace("_", " "),
    delivery && !delivery.startsWith("delivered") && oneLine(delivery),
    "skipped" in event && event.skipped > 0 && `after ${event.skipped} more that the alert limit held back`,
  ];
  const heading = event.silenced
    ? styled("dim", "SILENCED")
    : styled(["bold", "red"], event.judged ? "ALERT" : "CHANGE");
  return [
    `${heading} ${when}  ${styled("bold", event.rule)}`,
    `  ${event.caption} ${styled("dim", `(${facts.filter(Boolean).join(", ")})`)}`,
    `  ${describePhoto(event.photo)}`,
    ...(event.clip ? [`  Clip: ${oneLine(event.clip)}`] : []),
    ...("action_prompt" in event && event.action_prompt ? [`  To do: ${event.action_prompt}`] : []),
  ].join("\n");
}

function describeSummary({ events, calls, frames, seconds, tokens, projection, sheet }: Summary): string {
  const cost = (many: number, used: number) =>
    `${counted(many, "vision call")}${used > 0 ? ` (${counted(used, "token")})` : ""}`;
  return [
    `${counted(events, "event")} in ${formatDuration(seconds)}: ${counted(frames, "frame")}, ${cost(calls, tokens)}.`,
    projection &&
      `A whole day like this would take about ${cost(projection.calls_per_day, projection.tokens_per_day)}, unless the budget is lower.`,
    sheet && `Contact sheet: ${oneLine(sheet)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function describeMessage(message: Message): string {
  if (message.type === "event") return describeEvent(message);
  if (message.type === "clip") return `  Clip of event ${message.event_id}: ${oneLine(message.clip)}`;
  if (message.type === "notice" && message.kind === "daily_summary")
    return [
      styled("yellow", "Daily summary:"),
      ...message.message.split("\n").map((line) => oneLine(line)),
      ...(message.photo ? [describePhoto(message.photo)] : []),
    ].join("\n  ");
  return message.type === "notice"
    ? `${styled("yellow", "Notice:")} ${oneLine(message.message)}`
    : describeSummary(message);
}

export const describeStart = (verb: string, { source, schedule, readBack, model }: Start): string =>
  model === null
    ? `${verb} ${oneLine(source)}${schedule ? ` (${schedule})` : ""} for any change.`
    : `${verb} ${oneLine(source)} with ${oneLine(model)}.\n${oneLine(readBack)}`;
