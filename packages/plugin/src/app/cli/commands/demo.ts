import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFfmpeg } from "../../../services/source/ffmpeg.ts";
import { configure, homeOf } from "../../../settings/settings.ts";
import { attach } from "../../../transport/socket/attach.ts";
import { DEMO_SENTENCE, writeDemoClip } from "../../demo/clip.ts";
import { serve } from "../../library/client.ts";
import { describeMessage } from "../describe.ts";
import type { ModelFlags } from "../flags.ts";
import { interruption } from "../interrupt.ts";
import { announcePage, isPersonThere, type PageFlags, pageLink } from "../page.ts";
import { Terminal } from "../terminal.ts";
import { watchCommand } from "./watch.ts";

/** Plays the clip over and over on the page. Its rule goes when this ends; rules made on the page are kept. */
async function showOnPage(clip: string, flags: ModelFlags & PageFlags, signal: AbortSignal): Promise<void> {
  const { provider, baseUrl, model, port } = flags;
  const terminal = new Terminal(false);
  const running = await attach(homeOf({}));
  const ours = running ? undefined : await serve({ provider, baseUrl, model, onProgress: terminal.progress });
  const attachment = running ?? (await attach(homeOf({})));
  try {
    const link = await pageLink(port);
    await attachment?.peer.ask("follow", {
      input: { what: DEMO_SENTENCE, source: `file:${clip}?loop=true` },
    });
    if (ours) await attachment?.peer.ask("carry");
    announcePage(link, terminal, flags);
    for await (const message of attachment?.deliveries(signal) ?? [])
      terminal.result(message, describeMessage(message));
  } finally {
    await attachment?.peer.close();
    await ours?.close();
  }
}

export async function demoCommand({ port, open, ...flags }: ModelFlags & PageFlags): Promise<void> {
  const terminal = new Terminal(flags.json);
  const signal = interruption();
  const ffmpeg = findFfmpeg(configure({}));
  const folder = await mkdtemp(join(tmpdir(), "sentinel-demo-"));
  try {
    const clip = join(folder, "desk.mp4");
    terminal.aside(`Drawing a short clip of a desk, to watch for: "${DEMO_SENTENCE}"`);
    await writeDemoClip(clip, ffmpeg);
    if (!signal.aborted) await watchCommand(clip, [DEMO_SENTENCE], flags);
    terminal.aside(`Now try your own: npx sentinel watch camera:0 "${DEMO_SENTENCE}"`);
    if (isPersonThere(terminal) && process.stdin.isTTY && !signal.aborted)
      await showOnPage(clip, { ...flags, port, open }, signal);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
