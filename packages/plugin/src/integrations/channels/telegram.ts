import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { badInput } from "../../base/errors.ts";
import { isJsonObject } from "../../base/text/json.ts";
import { buttonsOf } from "./buttons.ts";
import { type Channel, type ChannelType, type SendError, sendError } from "./channel.ts";
import { urlBelow } from "./channel-settings.ts";
import { formOf, JSON_TYPE, post, type Reply, statusError } from "./http.ts";

const PHOTO_BYTES = 10_000_000;
const ABOUT_THE_TEXT = /too.long|entit|utf-8|text (is|must)/i;

/** Telegram gives a 400 both for a message that it dislikes and for a chat that it cannot write to. */
function errorIn(reply: Reply, hadPhoto: boolean): SendError {
  const { description, parameters } = reply.json;
  const { retry_after, migrate_to_chat_id: moved } = isJsonObject(parameters) ? parameters : reply.json;
  const words = typeof description === "string" ? description : "";
  if (typeof moved === "number")
    return sendError("setup", `The Telegram group has a new id. Set chat_id to ${moved}.`);
  if (reply.status === 403 || /chat not found|thread not found|peer_id|topic_closed/i.test(words))
    return sendError(
      "setup",
      `The bot cannot write to this Telegram chat (${reply.status}). Check chat_id and thread_id, and send the bot /start or add it to the group.`,
    );
  const blamesSetup = !hadPhoto && !ABOUT_THE_TEXT.test(words);
  return statusError("Telegram", reply, { said: description, waitSeconds: retry_after, blamesSetup });
}

export const telegram: ChannelType = async (entry) => {
  entry.allow("token", "chat_id", "thread_id", "server");
  const token = Redacted.value(await entry.secret("token")).replace(/^bot(?=\d)/, "");
  if (!/^\d+:[\w-]+$/.test(token))
    throw badInput(
      "Its token is not a bot's. Copy the whole of it from BotFather, with the digits and the colon.",
    );
  entry.conceal(token.slice(token.indexOf(":") + 1));
  const server = await entry.server("https://api.telegram.org");
  const chat = {
    chat_id: await entry.text("chat_id"),
    ...(entry.has("thread_id") && { message_thread_id: await entry.text("thread_id") }),
  };
  const bot = urlBelow(server, `bot${token}/`);

  const send: Channel["send"] = Effect.fnUntraced(function* (outgoing) {
    const { title, text, jpeg, links } = outgoing;
    const reply_markup = links && {
      inline_keyboard: [buttonsOf(outgoing).map(({ label, url }) => ({ text: label, url }))],
    };
    // With no parse_mode, nothing in the text is markup. The bold title is given by its place.
    const words = `${title}\n${text}`;
    const entities = [{ type: "bold", offset: 0, length: title.length }];
    const upload = (method: string, field: string, file: Buffer) => {
      const fields = {
        ...chat,
        caption: words,
        caption_entities: JSON.stringify(entities),
        ...(reply_markup && { reply_markup: JSON.stringify(reply_markup) }),
      };
      return post(entry, urlBelow(bot, method), { body: formOf(fields, field, file) });
    };
    const plain = {
      ...chat,
      text: words,
      entities,
      reply_markup,
      link_preview_options: { is_disabled: true },
    };
    let reply = yield* jpeg
      ? upload("sendPhoto", "photo", jpeg)
      : post(entry, urlBelow(bot, "sendMessage"), { headers: JSON_TYPE, body: JSON.stringify(plain) });
    // Telegram refuses a photo over 20 times as wide as it is high, such as a strip of a screen, but takes it as a file.
    if (jpeg && /PHOTO_INVALID_DIMENSIONS/.test(reply.text))
      reply = yield* upload("sendDocument", "document", jpeg);
    // Telegram refuses a button whose address it dislikes, such as a host name with no dot.
    if (links && reply.status === 400 && /button|url/i.test(reply.text)) {
      yield* Effect.logWarning("Telegram refused an alert's buttons. Give remote_url a full host name.");
      return yield* send({ ...outgoing, links: undefined });
    }
    if (!reply.ok) return yield* errorIn(reply, jpeg !== undefined);
    if (reply.json.ok !== true)
      return yield* sendError("setup", "The server did not answer as Telegram does. Check its address.");
  });
  return { photoBytes: PHOTO_BYTES, send };
};
