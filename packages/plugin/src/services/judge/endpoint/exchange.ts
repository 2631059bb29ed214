/** One HTTP exchange with a model server, bounded in size. */
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { USER_AGENT } from "../../../base/version.ts";
import type { Endpoint } from "./address.ts";

const MAX_REPLY_BYTES = 1_000_000;

export interface Answer {
  readonly status: number;
  readonly retryAfter: string | undefined;
  /** Absent when it was over the limit. */
  readonly body: string | undefined;
}

/**
 * Posts `body`, or gets without one. Redirects are not followed: photos go only where the user said. `fetch` is avoided because it
 * gives up on its own after five minutes, which a local model on a CPU can need.
 */
export const exchange = (
  { url, key, listHeaders }: Endpoint,
  body: string | undefined,
  signal: AbortSignal,
): Promise<Answer> =>
  new Promise((resolve, reject) => {
    const login = key && ((body ? undefined : listHeaders?.(key)) ?? { authorization: `Bearer ${key}` });
    const headers = {
      "user-agent": USER_AGENT,
      ...(body ? { "content-type": "application/json", "content-length": Buffer.byteLength(body) } : {}),
      ...(login || {}),
    };
    const send = url.protocol === "https:" ? httpsRequest : httpRequest;
    // A connection of its own: calls are far apart, and a kept one may have died meanwhile.
    const request = send(
      url,
      { method: body ? "POST" : "GET", headers, signal, agent: false },
      (response) => {
        const head = { status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"] };
        const chunks: Buffer[] = [];
        let bytes = 0;
        response.on("data", (chunk: Buffer) => {
          bytes += chunk.length;
          if (bytes <= MAX_REPLY_BYTES) return void chunks.push(chunk);
          resolve({ ...head, body: undefined });
          request.destroy();
        });
        response.on("end", () => resolve({ ...head, body: Buffer.concat(chunks).toString("utf8") }));
        response.on("error", reject);
      },
    );
    request.on("error", reject);
    request.end(body);
  });
