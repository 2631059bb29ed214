/** One HTTP exchange with a model server, bounded in size. The caller sets the time limit. */
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { bearer, readText, request } from "../../../base/net/http.ts";
import type { Endpoint } from "./address.ts";
import { connectionFailure } from "./failures.ts";
import { asPlainReply, END_OF_STREAM } from "./streamed-reply.ts";

const MAX_REPLY_BYTES = 1_000_000;
/** A streamed reply wraps each token in a few hundred bytes. */
const MAX_STREAM_BYTES = 16_000_000;
/** Enough to hold the line that ends a stream, when two chunks share it. */
const TAIL_LENGTH = 16;

function untilEndOfStream<E>(body: Stream.Stream<Uint8Array, E>): Stream.Stream<Uint8Array, E> {
  let tail = "";
  return Stream.takeUntil(body, (chunk) => {
    tail = tail.slice(-TAIL_LENGTH) + Buffer.from(chunk).toString("latin1");
    return END_OF_STREAM.test(tail);
  });
}

/** Posts `json`, or gets without it. The reply's `body` is absent when it is over the limit. */
export const exchange = Effect.fnUntraced(
  function* ({ url, env, key, listHeaders }: Endpoint, json: string | undefined) {
    const login = key && ((json ? undefined : listHeaders?.(key)) ?? { authorization: bearer(key) });
    const headers = { ...(json && { "content-type": "application/json" }), ...login };
    const { status, header, body, proxyHint } = yield* request({ url, env, headers, body: json });
    const { text, isTooLong } = yield* /event-stream|ndjson/i.test(header("content-type") ?? "")
      ? readText(untilEndOfStream(body), MAX_STREAM_BYTES)
      : readText(body, MAX_REPLY_BYTES);
    const plain = isTooLong ? undefined : asPlainReply(text);
    const fits = plain !== undefined && plain.length <= MAX_REPLY_BYTES;
    return { status, proxyHint, retryAfter: header("retry-after"), body: fits ? plain : undefined };
  },
  Effect.scoped,
  (reply, endpoint) => Effect.mapError(reply, (error) => connectionFailure(endpoint, error)),
);
