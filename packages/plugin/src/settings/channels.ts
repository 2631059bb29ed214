/** The `channels` setting. What an entry holds is checked when it is used, so that a bad one spoils no other. */
import { isJsonObject, type JsonObject } from "../base/text/json.ts";
import { entriesIn, type Kind } from "./kinds.ts";

const MAX_CHANNELS = 32;
const NAME = /^(?!(?:all|none|default)$)[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u;

/** `My Phone` and `my-phone` are one channel. */
export const channelNameOf = (typed: string): string =>
  typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, "-");

/** `chatId`, `chat-id` and `CHAT_ID` all mean `chat_id`. */
export const lettersOf = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

export const channels: Kind<Readonly<Record<string, JsonObject>>> = {
  expected: `a map of at most ${MAX_CHANNELS} names other than all, none and default, such as {"phone": {"type": "ntfy", "topic": "my-porch"}}`,
  read: (typed) => {
    const entries = entriesIn(typed)?.map(
      ([name, entry]) => [channelNameOf(name), isJsonObject(entry) ? entry : {}] as const,
    );
    return entries && entries.length <= MAX_CHANNELS && entries.every(([name]) => NAME.test(name))
      ? Object.fromEntries(entries)
      : undefined;
  },
};
