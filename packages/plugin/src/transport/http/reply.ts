/** What a route answers, whether it goes out over HTTP or over the engine's socket. */
import type { ErrorCode } from "../../base/errors.ts";
import { withoutPathKeys } from "../../base/text/url-secrets.ts";

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
}

const NO_STORE = "no-store";

export const replyOf = (status: number, type: string, body: Buffer, caching = NO_STORE): Reply => ({
  status,
  headers: { "content-type": type, "cache-control": caching, "x-content-type-options": "nosniff" },
  body,
});

/** Photos and clips go by id, so their paths are left out. */
function shown(name: string, value: unknown): unknown {
  if (name === "photo" || name === "clip" || name === "media") return undefined;
  return typeof value === "string" ? withoutPathKeys(value) : value;
}

export const json = (value: unknown, status = 200, caching = NO_STORE): Reply =>
  replyOf(status, "application/json", Buffer.from(JSON.stringify(value, shown)), caching);

export const refusal = (status: number, error: string): Reply => json({ ok: false, error }, status);

export const STATUS_OF: Record<ErrorCode, number> = {
  input: 400,
  "not-found": 404,
  source: 400,
  model: 503,
  storage: 503,
  engine: 503,
};
