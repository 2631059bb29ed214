/** One attempt to get a message through a named channel. */
import { createHash } from "node:crypto";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { badInput, messageOf } from "../../base/errors.ts";
import { SecretAwaited } from "../../services/source/failure.ts";
import { Sources } from "../../services/source/sources.ts";
import { oneOf } from "../../settings/kinds.ts";
import { Settings } from "../../settings/settings.ts";
import { type Channel, type Letter, SendError } from "./channel.ts";
import { ChannelSettings } from "./channel-settings.ts";
import { command } from "./command.ts";
import { discord } from "./discord.ts";
import { ntfy } from "./ntfy.ts";
import { photoWithin } from "./photo.ts";
import { slack } from "./slack.ts";
import { telegram } from "./telegram.ts";
import { webhook } from "./webhook.ts";
import { wordingOf } from "./wording.ts";

const TYPES = { ntfy, telegram, discord, slack, webhook, command };
const TYPE = oneOf(Object.keys(TYPES) as Array<keyof typeof TYPES>);
/** For a server that refused a larger one. In base64 it is under 100 kB, the default limit of Express. */
const SMALL_PHOTO_BYTES = 70_000;

export interface Opened extends Channel {
  readonly type: string;
  readonly entry: ChannelSettings;
  readonly wantsPhoto: boolean;
  readonly wantsNotices: boolean;
}

/** Every failure leaves here, with its secrets masked. */
const guarded = <A>(entry: ChannelSettings, work: (signal: AbortSignal) => Promise<A>) =>
  Effect.tryPromise({
    try: work,
    catch: (error) => {
      const { fault, waitSeconds } =
        error instanceof SendError
          ? error
          : new SendError(error instanceof SecretAwaited ? "passing" : "setup", "");
      return new SendError(fault, entry.mask(messageOf(error)), waitSeconds);
    },
  });

/** Reads a channel's entry and its secrets, and sends nothing. */
export const openChannel = Effect.fnUntraced(function* (name: string) {
  const configuration = yield* Settings;
  const { channels, alert_snapshots } = configuration.values;
  const entry = new ChannelSettings(channels[name] ?? {}, configuration, (yield* Sources).secret);
  return yield* guarded(entry, async (): Promise<Opened> => {
    const type = entry.value("type", TYPE) ?? TYPE.read(name);
    if (!type) throw badInput(`It has no type. Indent "type:" under its name, with ${TYPE.expected}.`);
    const [wantsPhoto, wantsNotices] = [entry.flag("photo", alert_snapshots), entry.flag("notices", true)];
    return { ...(await TYPES[type](entry)), type, entry, wantsPhoto, wantsNotices };
  });
});

export interface Sent {
  readonly hadPhoto: boolean;
  /** Why the photo was left out, when it was meant to go. */
  readonly photoTrouble?: string;
}

/** The words matter most: a photo that is refused is shrunk, and then left out. */
async function sendShedding(channel: Opened, letter: Letter, signal: AbortSignal): Promise<Sent> {
  const { message } = letter;
  let photoTrouble: string | undefined;
  if (message.type !== "notice" && channel.wantsPhoto && channel.photoBytes > 0) {
    for (const bytes of [channel.photoBytes, SMALL_PHOTO_BYTES]) {
      const jpeg = message.photo === null ? undefined : await photoWithin(message.photo, bytes);
      photoTrouble ??= "The photo is no longer kept.";
      if (!jpeg) break;
      try {
        await channel.send({ ...letter, jpeg }, signal);
        return { hadPhoto: true };
      } catch (error) {
        if (!(error instanceof SendError && ["size", "content"].includes(error.fault))) throw error;
        photoTrouble = channel.entry.mask(error.message);
        if (error.fault === "content" || jpeg.length <= SMALL_PHOTO_BYTES) break;
      }
    }
  }
  await channel.send(letter, signal);
  return { hadPhoto: false, ...(photoTrouble && { photoTrouble }) };
}

/** `key` tells this message from others with the same words. */
export const sendThrough = Effect.fnUntraced(function* (
  channel: Opened,
  key: string,
  message: Letter["message"],
) {
  const nowMs = yield* Clock.currentTimeMillis;
  const about = message.type === "event" ? `${message.rule_id} ${message.ts_utc}` : message.message;
  const id = `msg_${createHash("sha256").update(`${key} ${about}`).digest("hex").slice(0, 32)}`;
  const letter = { id, message, ...wordingOf(message), jpeg: undefined, nowMs };
  return yield* guarded(channel.entry, (signal) => sendShedding(channel, letter, signal));
});
