import { type Reply, refusal } from "./reply.ts";

/** The part of a reply that a `Range` header asks for. As HTTP allows, any but a single range of bytes gets the whole. */
export function ranged({ status, body, ...whole }: Reply, range = ""): Reply {
  const headers = { ...whole.headers, "accept-ranges": "bytes" };
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)$/i.exec(range.trim()) ?? [];
  if (!(first || last) || (first && last && Number(last) < Number(first))) return { status, headers, body };
  const start = first ? Number(first) : Math.max(0, body.length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, body.length) : body.length;
  if (start >= end) {
    const refused = refusal(416, `The range starts past the end. Ask within ${body.length} bytes.`);
    return { ...refused, headers: { ...refused.headers, "content-range": `bytes */${body.length}` } };
  }
  return {
    status: 206,
    headers: { ...headers, "content-range": `bytes ${start}-${end - 1}/${body.length}` },
    body: body.subarray(start, end),
  };
}
