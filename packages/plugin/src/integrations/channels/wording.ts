/** A message as a person reads it on a phone. Pure. */
import { basename } from "node:path";
import { counted, oneLine } from "../../base/text/plain.ts";
import type { ChannelMessage, OutgoingMessage } from "./channel.ts";

/** Shows as nothing, and keeps a service from reading the characters around it as one sign. */
export const ZERO_WIDTH_SPACE = "\u200b";

/** Telegram and Mattermost find `@names` in plain text, so a sign held up to a camera could call anybody. */
const line = (text: string, limit: number): string =>
  oneLine(text.replace(/\p{Cs}/gu, "\ufffd").replace(/@(?=\S)/g, `@${ZERO_WIDTH_SPACE}`), limit);

export function wordingOf(message: ChannelMessage): Pick<OutgoingMessage, "title" | "text"> {
  if (message.type === "notice" && message.kind)
    return {
      title: "Sentinel daily summary",
      text: message.message
        .split("\n")
        .map((each) => line(each, 900))
        .join("\n")
        .slice(0, 970),
    };
  if (message.type !== "event")
    return {
      title: message.type === "test" ? "Sentinel test" : "Sentinel",
      text: line(message.message, 900),
    };
  const { rule, caption, source, time, zone, confidence, event_id, skipped } = message;
  const facts = [
    line(/^(?:file|folder):/.test(source) ? basename(source.replace(/^\w+:/, "")) : source, 80),
    `${time} ${zone}`,
    confidence === null ? "unjudged" : `${Math.round(confidence * 100)}% sure`,
    `event ${event_id}`,
    skipped > 0 && `after ${counted(skipped, "alert")} held back`,
  ];
  return {
    title: line(rule, 150),
    text: `${line(caption, 640)}\n${oneLine(facts.filter(Boolean).join(" · "), 200)}`,
  };
}
