/** Gives the user the engine's page, without its token reaching a log or a command line. */
import { spawn } from "node:child_process";
import { SentinelError } from "../../base/errors.ts";
import { homeOf } from "../../settings/settings.ts";
import type { PageLink } from "../../transport/http/page.ts";
import { attach } from "../../transport/socket/attach.ts";
import { styled, type Terminal } from "./terminal.ts";

export interface PageFlags {
  readonly port?: number;
  /** False for `--no-open`. */
  readonly open?: boolean;
}

export async function pageLink(port: number | undefined): Promise<PageLink> {
  const peer = (await attach(homeOf({})))?.peer;
  if (!peer)
    throw new SentinelError({
      code: "engine",
      message: "No engine is running. Start one with `sentinel serve`.",
    });
  try {
    return (await peer.ask("page", { port })) as PageLink;
  } finally {
    await peer.close();
  }
}

function browserOpener(): string | undefined {
  if (process.env.SSH_CONNECTION) return undefined;
  if (process.platform === "darwin") return "open";
  if (process.platform === "win32") return "explorer";
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? "xdg-open" : undefined;
}

/** A failure is ignored, since the link is printed too. */
export function openInBrowser({ launcher }: PageLink): void {
  const opener = browserOpener();
  if (opener)
    spawn(opener, [launcher], { stdio: "ignore", detached: true })
      .on("error", () => undefined)
      .unref();
}

export const isPersonThere = (terminal: Terminal): boolean =>
  !terminal.json && process.stdout.isTTY && process.stderr.isTTY;

export function announcePage(link: PageLink, terminal: Terminal, { open }: PageFlags): void {
  if (!isPersonThere(terminal)) {
    terminal.aside(`The page is at ${link.address} and needs a token: \`sentinel page\` gives the link.`);
    return;
  }
  terminal.result({}, `\nThe page is at ${styled(["bold", "cyan"], link.url)}\nPress Ctrl-C to stop.\n`);
  if (open !== false) openInBrowser(link);
}
