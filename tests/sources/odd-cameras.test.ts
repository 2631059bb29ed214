/** Cameras that bend HTTP, RTSP and TLS, written byte by byte. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createSocket } from "node:dgram";
import { createServer, type Socket } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect } from "vitest";
import { box, colourOf, ffmpeg, LOGIN, PASSWORD, picture, type Rig, room, test, words } from "./rig.ts";
import { SteppedClock } from "./stepped-clock.ts";

let red: Buffer;

beforeAll(async () => {
  red = await picture(`${room()},${box()}`);
});

const NOTHING = Buffer.alloc(0);
const bytes = (...parts: Array<string | Buffer>) => Buffer.concat(parts.map((part) => Buffer.from(part)));

const reply = (body: Buffer, headers: string[] = [], { status = "200 OK", length = body.length } = {}) =>
  bytes([`HTTP/1.1 ${status}`, ...headers, `Content-Length: ${length}`, "", ""].join("\r\n"), body);

function onRequest(socket: Socket, answer: (head: string) => void): void {
  let text = "";
  socket.on("data", (chunk) => {
    const heads = (text + chunk).split("\r\n\r\n");
    text = heads.pop() ?? "";
    heads.forEach(answer);
  });
}

/** It hangs up after each reply. */
const camera = (rig: Rig, answer: (head: string) => Buffer) =>
  rig.listen(
    createServer((socket) => onRequest(socket, (head) => socket.writable && socket.end(answer(head)))),
  );

const colourAt = async (rig: Rig, url: string, settings = {}) => colourOf(await rig.still(url, { settings }));

/** The waits between five snapshots, which differ from the interval if the camera was taken for gone. */
async function waitsAt(rig: Rig, url: string): Promise<number[]> {
  const clock = new SteppedClock();
  const watch = await rig.open(url, { clock, settings: { snapshot_interval_seconds: 30 } });
  await watch.health("online");
  const waits = await clock.step(4);
  await watch.until(() => watch.feed.stats().frames >= 5, 0.05);
  return waits;
}

const CHUNKED = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";

describe.concurrent("a snapshot", () => {
  test.for<[string, () => Buffer]>([
    ["that ends before its length", () => reply(red, [], { length: red.length + 48 })],
    ["that lacks its last chunk", () => bytes(CHUNKED, `${red.length.toString(16)}\r\n`, red)],
    ["that lacks its end marker", () => reply(red.subarray(0, -2))],
    ["with a line that is no header", () => reply(red, ["Mon, 3 Mar 2014 08:00:00 GMT"])],
    ["with bare line feeds", () => bytes("HTTP/1.0 200 OK\nContent Type : image/jpeg\nX: \x01\n\n", red)],
    ["with two lengths", () => reply(red, ["Content-Length: 5"])],
    ["in gzip", () => reply(gzipSync(red), ["Content-Encoding: gzip"])],
    ["in gzip that is not declared", () => reply(gzipSync(red))],
    ["that only claims gzip", () => reply(red, ["Content-Encoding: gzip"])],
    ["in deflate", () => reply(deflateSync(red), ["Content-Encoding: deflate"])],
    ["in raw deflate", () => reply(deflateRawSync(red), ["Content-Encoding: deflate"])],
    ["in Brotli", () => reply(brotliCompressSync(red), ["Content-Encoding: br"])],
  ])("%s is read each time", async ([, answer], { rig }) => {
    const url = `http://${await camera(rig, answer)}/a.cgi`;
    expect([await colourAt(rig, url), await waitsAt(rig, url)]).toEqual(["red", [30, 30, 30, 30]]);
  });

  test("that lacks some of its pixels is not made up", async ({ rig }) => {
    const host = await camera(rig, () =>
      reply(red.subarray(0, red.length * 0.8), [], { length: red.length }),
    );
    await expect(rig.still(`http://${host}/a.cgi`)).rejects.toThrow(/closed the connection/);
  });
});

function isSigned(head: string, nonce: string): boolean {
  const md5 = (...parts: string[]) => createHash("md5").update(parts.join(":")).digest("hex");
  const field = (name: string) => new RegExp(`\\b${name}="?([^",\\r]*)`).exec(head)?.[1] ?? "";
  const [secret, request] = [md5("admin", "cam", PASSWORD), md5("GET", field("uri"))];
  return field("response") === md5(secret, nonce, field("nc"), field("cnonce"), "auth", request);
}

const challenge = (nonce: string, ...headers: string[]) =>
  reply(NOTHING, [`WWW-Authenticate: Digest realm="cam", qop="auth", nonce="${nonce}"`, ...headers], {
    status: "401 Unauthorized",
  });

describe.concurrent("a login", () => {
  test.for(["401 Unauthorized", "403 Forbidden"])(
    "whose spent nonce gets a bare %s is renewed, and that is tried only once",
    async (status, { rig }) => {
      let [serial, refusals] = [0, 0];
      const host = await camera(rig, (head) => {
        if (!head.includes("Authorization")) return challenge(`n${serial}`);
        if (isSigned(head, `n${serial++}`)) return reply(red);
        refusals += 1;
        return reply(NOTHING, [], { status });
      });
      expect([await waitsAt(rig, `http://${LOGIN}@${host}/a.cgi`), refusals]).toEqual([[30, 30, 30, 30], 1]);
    },
  );

  test("whose nonce is tied to a connection is answered on it", async ({ rig }) => {
    const server = createServer((socket) => {
      const nonce = `n${socket.remotePort}`;
      onRequest(socket, (head) => socket.write(isSigned(head, nonce) ? reply(red) : challenge(nonce)));
    });
    expect(await colourAt(rig, `http://${LOGIN}@${await rig.listen(server)}/a.cgi`)).toBe("red");
  });

  test("sends a cookie back, and not to another server", async ({ rig }) => {
    const abroad = await camera(rig, (head) => reply(/cookie/i.test(head) ? NOTHING : red));
    const host = await camera(rig, (head) =>
      head.includes("Cookie: sid=7\r") || head.endsWith("Cookie: sid=7")
        ? reply(NOTHING, [`Location: http://${abroad}/`], { status: "302 Found" })
        : challenge("n", "Set-Cookie: sid=7; Path=/"),
    );
    expect(await colourAt(rig, `http://${LOGIN}@${host}/a.cgi`)).toBe("red");
  });

  test.for(["_channel=1.jpg", "_ch1", ";ch=1", "/1.jpg"])(
    "may be in a path, before %s",
    async (rest, { rig }) => {
      const path = (password: string) => `/user=admin_password=${password}${rest}`;
      const host = await camera(rig, (head) =>
        reply(decodeURIComponent(head.split(" ")[1]) === path(PASSWORD) ? red : NOTHING),
      );
      const named = (password: string) => ({ stream_urls: { door: `http://${host}${path(password)}` } });
      expect(await colourAt(rig, "door", named(`\${PASSWORD}`))).toBe("red");
      await expect(colourAt(rig, "door", named("hunter2"))).rejects.toThrow(/holds a password/);
    },
  );
});

test("old TLS is named, and is allowed with verify_tls off", async ({ rig }) => {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=cam";
  const pem = execFileSync("openssl", words(request), { stdio: "pipe" });
  const old = { minVersion: "TLSv1", maxVersion: "TLSv1", ciphers: "AES128-SHA:@SECLEVEL=0" } as const;
  const server = createTlsServer({ key: pem, cert: pem, ...old }, (socket) =>
    onRequest(
      socket.on("error", () => {}),
      () => socket.end(reply(red)),
    ),
  );
  const url = `https://${await rig.listen(server)}/a.cgi`;
  await expect(rig.still(url)).rejects.toThrow(/version of TLS is too old/);
  expect(await colourAt(rig, url, { verify_tls: false })).toBe("red");
});

const SDP = "v=0\r\ns=cam\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:track1\r\n";

test.concurrent.for([
  ["400 Bad Request", []],
  ["200 OK", ["Transport: RTP/AVP;unicast;interleaved=0-1"]],
] as const)(
  "an RTSP camera that answers TCP with %s is read over UDP",
  async ([status, headers], { rig, onTestFinished }) => {
    const video = await ffmpeg(
      `-f lavfi -i ${room("64x48")},${box()} -frames:v 1 -c:v libx264 -threads 1 -f h264 -`,
    );
    const units = video
      .toString("latin1")
      .replaceAll("\0\0\0\x01", "\0\0\x01")
      .split("\0\0\x01")
      .filter(Boolean);
    const udp = createSocket("udp4");
    onTestFinished(() => void udp.close());
    let [port, serial] = [0, 0];
    const play = () => {
      for (let frame = 0; frame < 80; frame++)
        for (const unit of units.filter((each) => frame === 0 || (each.charCodeAt(0) & 31) !== 6)) {
          const header = Buffer.from([0x80, unit === units.at(-1) ? 224 : 96, ...Array(10).fill(1)]);
          header.writeUInt16BE(serial++, 2);
          header.writeUInt32BE(frame * 18_000, 4);
          udp.send(bytes(header, Buffer.from(unit, "latin1")), port, "127.0.0.1");
        }
    };
    const server = createServer((socket) =>
      onRequest(socket, (head) => {
        const answer = (line: string, more: ReadonlyArray<string> = [], body = "") => {
          const common = [/CSeq: \d+/.exec(head), "Session: 1", `Content-Length: ${body.length}`];
          socket.write([`RTSP/1.0 ${line}`, ...common, ...more, "", body].join("\r\n"));
        };
        if (head.startsWith("DESCRIBE")) return answer("200 OK", ["Content-Type: application/sdp"], SDP);
        if (head.includes("AVP/TCP")) return answer(status, headers);
        port = Number(/client_port=(\d+)/.exec(head)?.[1] ?? port);
        answer("200 OK", port ? [`Transport: RTP/AVP;unicast;client_port=${port}-${port + 1}`] : []);
        if (head.startsWith("PLAY")) play();
      }),
    );
    expect(await colourAt(rig, `rtsp://${await rig.listen(server)}/live`)).toBe("red");
  },
);
