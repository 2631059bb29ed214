import { VERSION } from "../../base/version.ts";
import { type ChannelType, SendError } from "./channel.ts";
import { formOf, gone, JSON_TYPE, post, refusalOf, refuseWebPage } from "./http.ts";

/** Under the lowest limit that Discord has had for a whole request. */
const PHOTO_BYTES = 8_000_000;
const SUPPRESS_EMBEDS = 4;
const NEEDS_A_THREAD = 220_001;
const UNKNOWN_WEBHOOK = 10_015;
/** An invalid body, the server's moderation, and the filter of harmful links. */
const ABOUT_THE_WORDS = [50_035, 200_000, 240_000];
/** Discord asks for this form, and may block any other. */
const AGENT = { "user-agent": `DiscordBot (https://www.npmjs.com/package/sentinel-vision, ${VERSION})` };

/** At most doubles the length, so the content stays within Discord's 2,000 characters. */
const escaped = (text: string): string => text.replace(/[\\*_~`|<>[\]#]|^-/gm, "\\$&");

export const discord: ChannelType = async (entry) => {
  entry.allow("url", "thread_id");
  const url = await entry.url("url", true);
  // Without it, Discord reports no error for a message that it did not save.
  url.searchParams.set("wait", "true");
  if (entry.has("thread_id")) {
    if (typeof entry.raw("thread_id") === "number")
      throw new SendError("setup", "Its thread_id is too long to be read as a number. Put it in quotes.");
    const thread = await entry.text("thread_id");
    if (!/^\d+$/.test(thread))
      throw new SendError(
        "setup",
        "Its thread_id is not an id. Copy the digits at the end of the thread's link.",
      );
    url.searchParams.set("thread_id", thread);
  }

  return {
    photoBytes: PHOTO_BYTES,
    async send({ title, text, jpeg, nowMs }, signal) {
      const payload_json = JSON.stringify({
        content: `**${escaped(title)}**\n${escaped(text)}`,
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
        ...(jpeg && { attachments: [{ id: 0, filename: "photo.jpg" }] }),
      });
      const request = jpeg
        ? { headers: AGENT, body: formOf({ payload_json }, "files[0]", jpeg) }
        : { headers: { ...AGENT, ...JSON_TYPE }, body: payload_json };
      const reply = await post(url, { ...request, signal, nowMs });
      const { code, message: said, retry_after: waitSeconds } = reply.json;
      if (code === UNKNOWN_WEBHOOK) throw gone("Discord", reply);
      if (code === NEEDS_A_THREAD)
        throw new SendError("setup", "The Discord webhook belongs to a forum. Give the thread_id of a post.");
      const blamesSetup = !jpeg && typeof code === "number" && !ABOUT_THE_WORDS.includes(code);
      if (!reply.ok) throw refusalOf("Discord", reply, { said, waitSeconds, blamesSetup });
      refuseWebPage(reply);
    },
  };
};
