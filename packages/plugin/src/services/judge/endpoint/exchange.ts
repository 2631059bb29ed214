/** One HTTP exchange with a model server, bounded in size. The caller sets the time limit. */
import * as Effect from "effect/Effect";
import { bearer, readText, request } from "../../../base/net/http.ts";
import type { Endpoint } from "./address.ts";
import { connectionFailure } from "./failures.ts";

const MAX_REPLY_BYTES = 1_000_000;

/** Posts `json`, or gets without it. The reply's `body` is absent when it is over the limit. */
export const exchange = Effect.fnUntraced(
  function* ({ url, env, key, listHeaders }: Endpoint, json: string | undefined) {
    const login = key && ((json ? undefined : listHeaders?.(key)) ?? { authorization: bearer(key) });
    const headers = { ...(json && { "content-type": "application/json" }), ...login };
    const { status, header, body, proxyHint } = yield* request({ url, env, headers, body: json });
    const { text, isTooLong } = yield* readText(body, MAX_REPLY_BYTES);
    return { status, proxyHint, retryAfter: header("retry-after"), body: isTooLong ? undefined : text };
  },
  Effect.scoped,
  (reply, endpoint) => Effect.mapError(reply, (error) => connectionFailure(endpoint, error)),
);
