/** A chat model on loopback that says yes to a picture with the red box in its place. It keeps no request, so it can run for days. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { inflateSync } from "node:zlib";
import { Feed } from "@sentinel-vision/native";
import { BOX_PLACE, SIGN } from "./cameras.ts";

/** One call in this many fails. */
const FAILS_EVERY = 200;
/** It cannot read the sign, so an alert about that shows that Tesseract did. */
const NEVER_SEEN = new RegExp(`zebra|${SIGN}`, "i");

/** The addon decodes it, since an ffmpeg for each call would cost more than the engine does. */
async function showsRed(dataUrl: string): Promise<boolean> {
  const feed = new Feed({ screen: false, realTime: true });
  await feed.connectInlet({}).image(Buffer.from(dataUrl.split(",")[1], "base64"));
  while (!feed.latest()) await feed.next(feed.now() + 0.01);
  const png = await feed.latest().png({ crop: BOX_PLACE, maxSide: 1 });
  await feed.close();
  // A lone pixel follows its row's filter byte as it is.
  const start = png.indexOf("IDAT") + 4;
  const [, red, green] = inflateSync(png.subarray(start, start + png.readUInt32BE(start - 8)));
  return red > 180 && green < 80;
}

export async function startModel() {
  let calls = 0;
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return void response.end(JSON.stringify({ data: [{ id: "soak" }] }));
    const body = await json(request).catch(() => undefined);
    const call = ++calls;
    if (!body || call % FAILS_EVERY === 0) return void response.writeHead(503).end("{}");
    const parts = body.messages.flatMap(({ content }) => content);
    const picture = parts.findLast(({ image_url }) => image_url).image_url.url;
    const isRed = await showsRed(picture);
    const asked = parts.flatMap(({ text = "" }) => [...text.matchAll(/^Question(?: (\S+))?: (.*)/gm)]);
    const verdicts = asked.map(([, rule_id, question]) => {
      const match = isRed && !NEVER_SEEN.test(question);
      const caption = isRed ? `A red box stands in the room, at look ${call}.` : "An empty room.";
      return { rule_id, match, confidence: 0.95, reason: caption, caption };
    });
    const content = JSON.stringify(verdicts[0].rule_id ? { verdicts } : verdicts[0]);
    response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls: () => calls,
    stop: () => void server.close().closeAllConnections(),
  };
}
