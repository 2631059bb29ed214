import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { buffer, text as readAll } from "node:stream/consumers";
import { deflateRawSync, gzipSync } from "node:zlib";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import fc from "fast-check";
import { expect } from "vitest";
import { cameraIn } from "../../packages/plugin/src/services/cameras/discovery.ts";
import { streamsByOnvif } from "../../packages/plugin/src/services/cameras/onvif.ts";
import { SourceFailure } from "../../packages/plugin/src/services/source/failure.ts";
import { bodyOf } from "../../packages/plugin/src/services/source/net/body.ts";
import { headIn, MAX_HEAD_BYTES } from "../../packages/plugin/src/services/source/net/head.ts";
import { HttpConnection } from "../../packages/plugin/src/services/source/net/http-connection.ts";
import { locateRtsp } from "../../packages/plugin/src/services/source/net/rtsp.ts";
import { chunkSizes, damaged, expectClear, fuzz, neverHangs, textOf, wordsIn } from "./fuzz.ts";
import { trickle, withServer } from "./servers.ts";

const SECRET = "hunter2xyz";
const OPTIONS = { timeoutSeconds: 60, verifyTls: false };
const HEAD = [
  ...wordsIn("HTTP/1.1 |RTSP/1.0 |200 |100 |Content-Length: |chunked|gzip|: |0|5|ff|-1| "),
  "\r\n",
  "\n",
];
const CHUNKED = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n0\r\n\r\n";
const SIZED = "HTTP/1.0 200 OK\r\nContent-Encoding: deflate\r\nContent-Length: 5\r\n\r\nhello";
const lineEnd = fc.constantFrom("\r\n", "\n");

fuzz(
  "camera replies: a head has values of one line, and what follows it changes nothing",
  fc.property(fc.oneof(damaged([CHUNKED, SIZED], HEAD), textOf(HEAD, 20)), textOf(HEAD), (text, more) => {
    const head = headIn(text);
    if (!head) return;
    expect(headIn(text.slice(0, head.length - 1))).toBeUndefined();
    const longer = headIn(text + more);
    expect([longer?.length, longer?.status]).toEqual([head.length, head.status]);
    for (const name of ["content-length", "transfer-encoding"])
      expect(head.all(name).join()).toMatch(/^[ -~\x80-\xff]*$/);
  }),
);
neverHangs("camera replies", HEAD, MAX_HEAD_BYTES, (text) => headIn(`${text}\n\n`), 10);

const bodyFrom = (reply: string, sizes: number[]) =>
  withServer(
    createServer((socket) =>
      socket.once("data", () => trickle(socket, reply, sizes).then(() => socket.end())),
    ),
    async (host) => {
      const connection = new HttpConnection(new URL(`http://${host}`), OPTIONS);
      try {
        return await buffer((await bodyOf(await connection.get("/", {}))).chunks);
      } finally {
        connection.close();
      }
    },
  );

fuzz(
  "camera replies: an HTTP body comes back as sent, however it is framed, packed and cut up",
  fc.asyncProperty(
    fc.uint8Array({ maxLength: 60 }),
    fc.constantFrom("identity", "gzip", "deflate"),
    fc.constantFrom("sized", "chunked", "unsized"),
    lineEnd,
    chunkSizes,
    async (bytes, encoding, framing, end, sizes) => {
      const sent = Buffer.concat([Buffer.from("picture"), bytes]);
      const body = { identity: sent, gzip: gzipSync(sent), deflate: deflateRawSync(sent) }[encoding].toString(
        "latin1",
      );
      const pieces = (body.match(/.{1,20}/gs) ?? []).map(
        (piece) => piece.length.toString(16) + end + piece + end,
      );
      const framed = {
        sized: `Content-Length: ${body.length}${end}${end}${body}more`,
        chunked: `Transfer-Encoding: chunked${end}${end}${pieces.join("")}0${end}${end}`,
        unsized: end + body,
      }[framing];
      expect(
        await bodyFrom(`HTTP/1.1 200 OK${end}Content-Encoding: ${encoding}${end}${framed}`, sizes),
      ).toEqual(sent);
    },
  ),
  30,
);

fuzz(
  "camera replies: a damaged HTTP reply gives a body or names the camera's fault",
  fc.asyncProperty(damaged([CHUNKED, SIZED], HEAD), chunkSizes, async (reply, sizes) => {
    const got = await bodyFrom(reply, sizes).catch((error: unknown) => error);
    if (!Buffer.isBuffer(got)) expect(got).toBeInstanceOf(SourceFailure);
  }),
  30,
);

fuzz(
  "camera replies: an RTSP challenge is answered once, whatever its body holds and however it is cut up",
  fc.asyncProperty(textOf(HEAD), lineEnd, fc.boolean(), chunkSizes, async (text, end, isWrong, sizes) => {
    const body = Buffer.from(text).toString("latin1");
    const replyOf = (status: number) =>
      [
        `RTSP/1.0 ${status} Any`,
        'WWW-Authenticate: Digest realm="a", nonce="b"',
        `Content-Length: ${body.length}`,
        "",
        body,
      ].join(end);
    const asked: string[] = [];
    const camera = createServer((socket) =>
      socket.on("data", (request) =>
        trickle(socket, replyOf(asked.push(`${request}`) === 1 || isWrong ? 401 : 200), sizes),
      ),
    );
    const found = await withServer(camera, (host) =>
      Effect.runPromise(
        Effect.isSuccess(locateRtsp(Redacted.make(new URL(`rtsp://me:${SECRET}@${host}/a`)), OPTIONS)),
      ),
    );
    expect(found).toBe(!isWrong);
    expect(asked.map((request) => request.includes("Authorization: Digest"))).toEqual([false, true]);
    expect(asked.join()).not.toContain(SECRET);
  }),
  30,
);

const XML = wordsIn(
  `<a>|</a>|<|>|/|"|&amp;|&#10;|&#0;|<![CDATA[|]]>|<!--|<!DOCTYPE a [|a:|@|\\|?|#|:|//|%0A|%|other.example|999999`,
);
const MATCH =
  "<Envelope><RelatesTo>urn:uuid:1</RelatesTo><ProbeMatch><Scopes>onvif://www.onvif.org/name/Front%20door</Scopes><XAddrs>http://old.example:8000/onvif</XAddrs></ProbeMatch></Envelope>";
const SENDER = "192.0.2.7";
const MAX_DATAGRAM_BYTES = 65_507;

fuzz(
  "camera discovery: any answer is passed over, or is a camera at its sender with a name of one line",
  fc.property(damaged([MATCH], XML), (answer) => {
    const camera = cameraIn(answer, "1", SENDER);
    if (answer === MATCH)
      expect(camera).toEqual({ name: "Front door", address: `http://${SENDER}:8000/onvif` });
    if (!camera) return;
    expect(new URL(camera.address).hostname).toBe(SENDER);
    expect(camera.name).toMatch(/^\P{Cc}{0,80}$/u);
  }),
);
neverHangs(
  "camera discovery",
  XML,
  MAX_DATAGRAM_BYTES,
  (text) => cameraIn(`<ProbeMatch>${text}`, "1", SENDER),
  10,
);

fuzz(
  "camera discovery: an answer of any depth throws nothing",
  fc.property(fc.integer({ min: 1, max: Math.floor(MAX_DATAGRAM_BYTES / 7) }), (depth) => {
    expect(cameraIn("<a>".repeat(depth) + "</a>".repeat(depth), "1", SENDER)).toBeUndefined();
  }),
  5,
);

const CLOCK =
  "<UTCDateTime><Year>2026</Year><Month>3</Month><Day>2</Day><Hour>1</Hour><Minute>2</Minute><Second>3</Second></UTCDateTime>";
const PROFILES =
  '<Profiles token="a"><VideoEncoderConfiguration><Resolution><Width>640</Width></Resolution></VideoEncoderConfiguration></Profiles>';
const sometimesDamaged = (text: string) => fc.oneof(fc.constant(text), damaged([text], XML));

// The address of the media service is left out, so that no other port is ever asked.
fuzz(
  "ONVIF: any replies give a clear error, or streams on the host that was named, and the password is never sent",
  fc.asyncProperty(
    fc.record({
      GetSystemDateAndTime: sometimesDamaged(CLOCK),
      GetProfiles: sometimesDamaged(PROFILES),
      GetStreamUri: damaged(["rtsp://old.example:554/a?b=c", "http://me@[fd00::1]/a"], XML).map(
        (uri) => `<Uri>${uri}</Uri>`,
      ),
    }),
    async (replies) => {
      const heard: string[] = [];
      const camera = createHttpServer(async (request, response) => {
        const name = /(\w+)"$/.exec(request.headers["content-type"] ?? "")?.[1] ?? "";
        heard.push(await readAll(request));
        response.end(`<${name}Response>${replies[name] ?? ""}</${name}Response>`);
      });
      const streams = await withServer(camera, (host) =>
        Effect.runPromise(
          streamsByOnvif(new URL(`http://${host}/onvif`), "me", SECRET).pipe(
            Effect.catch((error) => Effect.sync(() => void expectClear(error))),
          ),
        ),
      );
      if (streams) expect(new URL(streams.main).hostname).toBe("127.0.0.1");
      expect(heard.join()).not.toContain(SECRET);
    },
  ),
  30,
);
