/** An incoming webhook, as Slack, Mattermost and Rocket.Chat have; or a Slack app, which alone can upload a photo. */

import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { badInput } from "../../base/errors.ts";
import { bearer } from "../../base/net/http.ts";
import { buttonsOf } from "./buttons.ts";
import { type Channel, type ChannelType, type OutgoingMessage, sendError } from "./channel.ts";
import { type ChannelSettings, urlBelow } from "./channel-settings.ts";
import { JSON_TYPE, post, refuseWebPage, statusError } from "./http.ts";
import { ZERO_WIDTH_SPACE } from "./wording.ts";

const PHOTO_BYTES = 10_000_000;
const AS_PLAIN_TEXT = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
const TRANSIENT = /^(?:internal_error|fatal_error|service_unavailable|request_timeout|rate_?limited)$/;

/** Slack's mentions and links are in angle brackets, and Mattermost's links and images are Markdown. */
const wordsOf = ({ title, text }: OutgoingMessage): string =>
  `${title}\n${text}`
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("](", `]${ZERO_WIDTH_SPACE}(`);

/** The links are lines of text, since Slack's buttons need a public address to call back, and Mattermost has none. */
const textOf = (outgoing: OutgoingMessage): string =>
  [wordsOf(outgoing), ...buttonsOf(outgoing).map(({ label, url }) => `${label}: ${url}`)].join("\n");

async function incomingWebhook(entry: ChannelSettings): Promise<Channel> {
  entry.allow("url");
  const url = await entry.url("url", true);
  return {
    photoBytes: 0,
    caveat: "an incoming webhook takes no photo",
    send: Effect.fnUntraced(function* (outgoing) {
      const body = JSON.stringify({ text: textOf(outgoing), ...AS_PLAIN_TEXT });
      const reply = yield* post(entry, url, { headers: JSON_TYPE, body });
      const said = /^\w+$/.exec(reply.text)?.[0];
      if (!reply.ok)
        return yield* statusError("The webhook", reply, { said, blamesSetup: said !== "invalid_payload" });
      yield* refuseWebPage(reply);
    }),
  };
}

async function app(entry: ChannelSettings): Promise<Channel> {
  entry.allow("token", "channel", "server");
  const authorization = bearer(await entry.secret("token"));
  const channel = await entry.text("channel");
  if (!/^[CGDZ][A-Z0-9]{8,}$/.test(channel))
    throw badInput(
      "Its channel is not an id such as C0123456789. Copy that from the channel's details in Slack.",
    );
  const server = await entry.server("https://slack.com");

  return {
    photoBytes: PHOTO_BYTES,
    send: Effect.fnUntraced(function* (outgoing) {
      const { jpeg } = outgoing;
      const call = Effect.fnUntraced(function* (method: string, fields: Record<string, unknown>) {
        const body = new URLSearchParams();
        for (const [name, value] of Object.entries(fields)) body.set(name, String(value));
        const reply = yield* post(entry, urlBelow(server, `api/${method}`), {
          headers: { authorization },
          body,
        });
        if (!reply.ok) return yield* statusError("Slack", reply);
        if (reply.json.ok === true) return reply.json;
        // Slack's errors come with a 200.
        const said = reply.json.error;
        const error = typeof said === "string" && /^\w{1,60}$/.test(said) ? said : "no reason";
        const kind = TRANSIENT.test(error) ? "transient" : jpeg ? "content" : "setup";
        return yield* sendError(
          kind,
          `Slack refused it (${error}). Check that the app has chat:write and files:write, and is in the channel.`,
        );
      });
      if (!jpeg)
        return void (yield* call("chat.postMessage", { channel, text: textOf(outgoing), ...AS_PLAIN_TEXT }));

      const { upload_url, file_id } = yield* call("files.getUploadURLExternal", {
        filename: "photo.jpg",
        length: jpeg.length,
      });
      const place =
        typeof upload_url === "string" && URL.canParse(upload_url) ? new URL(upload_url) : undefined;
      if (!place || (place.protocol !== "https:" && place.origin !== Redacted.value(server).origin))
        return yield* sendError(
          "content",
          "Slack gave no safe address for the photo. Check the server's address.",
        );
      const uploaded = yield* post(entry, Redacted.make(place), { body: jpeg });
      if (!uploaded.ok) return yield* statusError("Slack", uploaded);
      yield* call("files.completeUploadExternal", {
        files: JSON.stringify([{ id: file_id }]),
        channel_id: channel,
        initial_comment: textOf(outgoing),
      });
    }),
  };
}

export const slack: ChannelType = (entry) => (entry.has("token") ? app(entry) : incomingWebhook(entry));
