/** An incoming webhook, as Slack, Mattermost and Rocket.Chat have; or a Slack app, which alone can upload a photo. */
import { badInput } from "../../base/errors.ts";
import { type Channel, type ChannelType, type Letter, SendError } from "./channel.ts";
import type { ChannelSettings } from "./channel-settings.ts";
import { JSON_TYPE, post, refusalOf, refuseWebPage } from "./http.ts";
import { BREAK } from "./wording.ts";

const PHOTO_BYTES = 10_000_000;
const PLAINLY = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
const PASSING = /^(?:internal_error|fatal_error|service_unavailable|request_timeout|rate_?limited)$/;

/** Slack's mentions and links are in angle brackets, and Mattermost's links and images are Markdown. */
const wordsOf = ({ title, text }: Letter): string =>
  `${title}\n${text}`
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("](", `]${BREAK}(`);

async function incomingWebhook(entry: ChannelSettings): Promise<Channel> {
  entry.allow("url");
  const url = await entry.url("url", true);
  return {
    photoBytes: 0,
    caveat: "an incoming webhook takes no photo",
    async send(letter, signal) {
      const body = JSON.stringify({ text: wordsOf(letter), ...PLAINLY });
      const reply = await post(url, { headers: JSON_TYPE, body, signal, nowMs: letter.nowMs });
      const said = /^\w+$/.exec(reply.text)?.[0];
      if (!reply.ok) throw refusalOf("The webhook", reply, { said, blamesSetup: said !== "invalid_payload" });
      refuseWebPage(reply);
    },
  };
}

async function app(entry: ChannelSettings): Promise<Channel> {
  entry.allow("token", "channel", "server");
  const authorization = `Bearer ${await entry.secret("token")}`;
  const channel = await entry.text("channel");
  if (!/^[CGDZ][A-Z0-9]{8,}$/.test(channel))
    throw badInput(
      "Its channel is not an id such as C0123456789. Copy that from the channel's details in Slack.",
    );
  const server = await entry.server("https://slack.com");

  return {
    photoBytes: PHOTO_BYTES,
    async send(letter, signal) {
      const { jpeg, nowMs } = letter;
      const call = async (method: string, fields: Record<string, unknown>) => {
        const body = new URLSearchParams();
        for (const [name, value] of Object.entries(fields)) body.set(name, String(value));
        const reply = await post(new URL(`api/${method}`, server), {
          headers: { authorization },
          body,
          signal,
          nowMs,
        });
        if (!reply.ok) throw refusalOf("Slack", reply);
        if (reply.json.ok === true) return reply.json;
        // Slack's errors come with a 200.
        const error = /^\w{1,60}$/.exec(String(reply.json.error ?? ""))?.[0] ?? "no reason";
        const fault = PASSING.test(error) ? "passing" : jpeg ? "content" : "setup";
        throw new SendError(
          fault,
          `Slack refused it (${error}). Check that the app has chat:write and files:write, and is in the channel.`,
        );
      };
      if (!jpeg) return void (await call("chat.postMessage", { channel, text: wordsOf(letter), ...PLAINLY }));

      const { upload_url, file_id } = await call("files.getUploadURLExternal", {
        filename: "photo.jpg",
        length: jpeg.length,
      });
      const place = URL.canParse(String(upload_url)) ? new URL(String(upload_url)) : undefined;
      if (!place || (place.protocol !== "https:" && place.origin !== server.origin))
        throw new SendError(
          "content",
          "Slack gave no safe address for the photo. Check the server's address.",
        );
      const uploaded = await post(place, { body: jpeg, signal, nowMs });
      if (!uploaded.ok) throw refusalOf("Slack", uploaded);
      await call("files.completeUploadExternal", {
        files: JSON.stringify([{ id: file_id }]),
        channel_id: channel,
        initial_comment: wordsOf(letter),
      });
    },
  };
}

export const slack: ChannelType = (entry) => (entry.has("token") ? app(entry) : incomingWebhook(entry));
