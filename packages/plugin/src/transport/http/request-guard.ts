/** Checks the host, origin and token of an HTTP request, and serves the page's own files. */
import { readFile } from "node:fs/promises";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isToken } from "../../base/token.ts";
import { type Reply, refusal, replyOf } from "./reply.ts";
import { MAX_BODY_BYTES, type Request } from "./router.ts";

const API = "/api/plugins/sentinel-vision";

/** The same folder from the sources and from the built code. */
const PAGE_FOLDER = new URL("../../../dist/page/", import.meta.url);
/** These hold no data, so they need no token. */
const FILES = new Map<string, readonly [name: string, type: string]>([
  ["/", ["index.html", "text/html; charset=utf-8"]],
  ["/page.js", ["page.js", "text/javascript; charset=utf-8"]],
  ["/page.css", ["page.css", "text/css; charset=utf-8"]],
  ["/icon.svg", ["icon.svg", "image/svg+xml"]],
]);

/** Any other host name means DNS rebinding by some site. Any port is allowed, so that SSH tunnels work. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?$/i;

function crossSiteReason({ host = "", origin }: IncomingHttpHeaders): string | undefined {
  if (!LOOPBACK.test(host)) return "The page answers only at 127.0.0.1 and localhost.";
  return origin === undefined || origin === `http://${host}`
    ? undefined
    : "Another site may not use this API.";
}

/** Stops reading once it is past the limit, which the router then reports. */
async function bodyOf(incoming: IncomingMessage): Promise<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of incoming.iterator({ destroyOnReturn: false })) {
    pieces.push(piece);
    bytes += piece.length;
    if (bytes > MAX_BODY_BYTES) break;
  }
  incoming.resume();
  return Buffer.concat(pieces).toString("utf8");
}

async function fileAt(path: string): Promise<Reply> {
  const file = FILES.get(path);
  if (!file) return refusal(404, "There is no such page.");
  return readFile(new URL(file[0], PAGE_FOLDER)).then(
    (bytes) => replyOf(200, file[1], bytes),
    () => refusal(503, "The page is not built. Run `npm run setup` in the checkout."),
  );
}

export async function answer(
  incoming: IncomingMessage,
  token: string,
  respond: (request: Request) => Promise<Reply>,
): Promise<Reply> {
  const { method = "GET", url = "/", headers } = incoming;
  const reason = crossSiteReason(headers);
  if (reason) return refusal(403, reason);
  const [encoded = "", ...query] = url.split("?");
  if (!encoded.startsWith("/api/")) return fileAt(encoded);
  if (!isToken(headers.authorization?.replace(/^Bearer /i, ""), token))
    return refusal(401, "The token is missing or out of date. Run `sentinel page` for a new link.");
  if (!encoded.startsWith(`${API}/`)) return refusal(404, `The API is below ${API}.`);
  let path: string;
  try {
    path = decodeURIComponent(encoded.slice(API.length));
  } catch {
    return refusal(400, "The path is not well encoded.");
  }
  return respond({
    method,
    path,
    query: query.join("?"),
    range: headers.range,
    body: await bodyOf(incoming),
  });
}
