/** Stands between clients and the browser. It changes no message and repeats none. */
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Attribution } from "./attribution.ts";
import { MAX_MESSAGE_BYTES, openSocket } from "./cdp.ts";
import { TabWatchdogError } from "./errors.ts";
import type { Endpoint } from "./options.ts";

const BACKLOG_BYTES = 8 * 1024 * 1024;
const FORBIDDEN = "Only programs on this machine may use this port, not web pages.\n";
const NO_BROWSER = "The browser behind Sentinel's tab watchdog does not answer.\n";

interface ForwarderOptions {
  readonly upstream: Endpoint;
  readonly port: number;
  attribute(target?: string): Attribution;
  /** True when it has taken the request for itself. */
  intercept(asked: IncomingMessage, response: ServerResponse): boolean;
}

/**
 * Refuses requests from web pages: scripts send Origin, images and links send Sec-Fetch-Site, and DNS rebinding shows
 * in Host.
 */
function isFromProgram({ headers, socket, url }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort}`);
  return (
    headers.origin === undefined &&
    (headers["sec-fetch-site"] ?? "none") === "none" &&
    hosts.includes(headers.host?.toLowerCase() ?? "") &&
    /^\/[!-~]*$/.test(url ?? "")
  );
}

function relay(from: WebSocket, to: WebSocket, read: (text: string) => void): void {
  from.on("message", (data, binary) => {
    read(String(data));
    to.send(data, { binary }, () => to.bufferedAmount < BACKLOG_BYTES && from.resume());
    if (to.readyState === to.OPEN && to.bufferedAmount >= BACKLOG_BYTES) from.pause();
  });
  from.on("error", () => {});
  from.on("close", (code, reason) => {
    to.resume();
    // 1005 (no code) and 1006 (no close frame) are reserved, and may not be sent.
    if (code === 1005 || code === 1006) to.close();
    else to.close(code, reason);
  });
}

export async function startForwarder({ upstream, port, attribute, intercept }: ForwarderOptions) {
  const clients = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const open = new Set<() => void>();

  const server = createServer((asked, response) => {
    if (!isFromProgram(asked)) return void response.writeHead(403).end(FORBIDDEN);
    if (intercept(asked, response)) return;
    const [, activated] = /^\/json\/activate\/(\w+)/.exec(asked.url ?? "") ?? [];
    if (activated) attribute().useTarget(activated);
    // The browser builds the addresses in its reply from Host, so they lead back here.
    const { url: path, method, headers } = asked;
    const onward = request({ ...upstream, path, method, headers, agent: false }, (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers), () => {}),
    );
    onward.on("error", () =>
      response.headersSent ? response.destroy() : response.writeHead(502).end(NO_BROWSER),
    );
    response.on("close", () => onward.destroy());
    asked.pipe(onward);
  });

  server.on("upgrade", (asked: IncomingMessage, socket: Duplex, head: Buffer) => {
    const refuse = (status: number, text: string) =>
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${text}`, () =>
        socket.destroy(),
      );
    socket.on("error", () => {});
    if (!isFromProgram(asked)) return refuse(403, FORBIDDEN);
    const [path = ""] = (asked.url ?? "").split("#");
    const browser = openSocket(upstream, path);
    const cut = () => {
      browser.terminate();
      socket.destroy();
    };
    const onFailure = () => refuse(502, NO_BROWSER);
    const onAbandoned = () => browser.terminate();
    open.add(cut);
    socket.once("close", () => open.delete(cut)).once("close", onAbandoned);
    browser.once("error", onFailure).once("open", () => {
      browser.off("error", onFailure);
      clients.handleUpgrade(asked, socket, head, (client) => {
        socket.off("close", onAbandoned);
        const attribution = attribute(/^\/devtools\/page\/([\w-]+)/.exec(path)?.[1]);
        relay(client, browser, (text) => attribution.fromClient(text));
        relay(browser, client, (text) => attribution.fromBrowser(text));
        client.on("close", () => attribution.end());
      });
    });
  });

  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new TabWatchdogError(
      "unavailable",
      `Cannot listen on port ${port} (${error.code}). Choose another.`,
    );
  });
  return {
    port: (server.address() as AddressInfo).port,
    async stop(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      for (const cut of open) cut();
      await closed;
    },
  };
}
