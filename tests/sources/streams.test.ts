import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { beforeAll, describe, expect } from "vitest";
import { modelJpegOf } from "../../packages/plugin/src/services/source/photo.ts";
import { freePort } from "../support/port.ts";
import { scratch } from "../support/scratch.ts";
import { hasRelay, relay } from "./relay.ts";
import { box, colourOf, FFMPEG, ffmpeg, LOGIN, NOISE, PASSWORD, room, sizeOf, test, words } from "./rig.ts";

const folder = scratch();
const clip = (name: string) => join(folder, name);
const H264 = "-c:v libx264 -preset ultrafast -g 10";
const H265 = "-c:v libx265 -preset ultrafast -g 10 -x265-params log-level=none:bframes=0:repeat-headers=1";

beforeAll(async () => {
  const visit = (size: string) => `${room(size)},${box()}:enable='between(mod(t,6),4,5.5)',${NOISE} -t 6`;
  const clips = {
    "h264.mp4": `${visit("320x180")} ${H264}`,
    "h265.mp4": `${visit("320x180")} ${H265}`,
    "main.mp4": `${visit("960x540")} ${H264} -crf 30`,
    "red.ts": `${room()},${box()},${NOISE} -t 8 ${H265}`,
    // Noise so faint that only key frames carry it.
    "quiet.mp4": `${room()},noise=c0s=2:c0f=t -t 20 ${H264} -crf 28 -preset veryfast -bf 0`,
    "frozen.mp4": `${room()},noise=c0s=6 -t 20 ${H264}`,
    "small.ts": `${room()},${NOISE} -t 4 ${H264}`,
    "large.ts": `${room()},scale=640:360,${NOISE} -t 8 ${H264} -output_ts_offset 4`,
  };
  for (const [name, line] of Object.entries(clips))
    await ffmpeg(`-f lavfi -i ${line} -pix_fmt yuv420p`, clip(name));
});

describe.runIf(hasRelay).concurrent("through MediaMTX", () => {
  test.for([
    ["rtsp", "h264"],
    ["rtsp", "h265"],
    ["rtmp", "h264"],
    ["hls", "h264"],
    ["hls", "h265"],
  ] as const)(
    "%s in %s sees a visit, and outlives the server's death",
    async ([protocol, codec], { rig }) => {
      const camera = await relay(rig, { door: clip(`${codec}.mp4`) });
      const watch = await rig.open(camera[protocol]("door"), { retry: "always" });
      await watch.wake("start");
      while ((await colourOf((await watch.wake()).frame)) !== "red");
      const before = watch.states.length;

      await camera.kill();
      await watch.health("offline");
      await camera.start();
      await watch.health("online");
      await watch.frames(3);
      expect(watch.states.slice(before).filter((state) => state !== "offline")).toEqual(["online"]);
      const processes = execFileSync("ps", ["-eww", "-o", "args"], { encoding: "utf8" });
      expect(`${processes}${JSON.stringify([watch.feed.label, watch.seen])}`).not.toMatch(/p@ss#|p%40ss/);
    },
  );

  test("a camera that offers RTSP over UDP alone is read", async ({ rig }) => {
    const port = (await freePort()) & ~1;
    const ports = { rtpAddress: `127.0.0.1:${port}`, rtcpAddress: `127.0.0.1:${port + 1}` };
    const camera = await relay(rig, { door: clip("h264.mp4") }, { rtspTransports: ["udp"], ...ports });
    expect(sizeOf(await rig.still(camera.rtsp("door")))).toEqual([320, 180]);
  });

  test("a wrong password or path is named", async ({ rig }) => {
    const camera = await relay(rig, { door: clip("h264.mp4") });
    const wrong = { env: { PASSWORD: "hunter2" } };
    await Promise.all([
      expect(rig.still(camera.rtsp("door"), wrong)).rejects.toThrow(/refused the login/),
      expect(rig.still(camera.hls("door"), wrong)).rejects.toThrow(/refused the login/),
      expect(rig.still(`rtsp://${camera.host}/door`)).rejects.toThrow(/refused the login/),
      expect(rig.still(camera.rtsp("cellar"))).rejects.toThrow(/no stream at this path/),
    ]);
  });

  test("a camera's own certificate needs verify_tls off", async ({ rig }) => {
    const [key, cert] = [clip("key.pem"), clip("cert.pem")];
    const [rtspsAddress, rtmpsAddress] = [await freePort(), await freePort()].map(
      (port) => `127.0.0.1:${port}`,
    );
    const request = words("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=camera");
    execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
    const camera = await relay(
      rig,
      { door: clip("h264.mp4") },
      {
        ...{ rtspEncryption: "optional", rtspsAddress, rtspServerKey: key, rtspServerCert: cert },
        ...{ rtmpEncryption: "optional", rtmpsAddress, rtmpServerKey: key, rtmpServerCert: cert },
        ...{ hlsEncryption: true, hlsServerKey: key, hlsServerCert: cert },
      },
    );
    const hls = camera.hls("door").replace("http:", "https:");
    const urls = [
      `rtsps://${LOGIN}@${rtspsAddress}/door`,
      `rtmps://${rtmpsAddress}/door?user=admin&pass=\${PASSWORD}`,
      hls,
    ];
    const help = execFileSync(process.env.SENTINEL_FFMPEG ?? "ffmpeg", words("-hide_banner -h protocol=tls"));
    const verifiesByDefault = /-tls_verify .*default (true|1)/.test(String(help));
    for (const url of urls) {
      await expect(rig.still(url), url).rejects.toThrow(/not trusted.*verify_tls/);
      const still = rig.still(url, { settings: { verify_tls: false } });
      if (url === hls && verifiesByDefault) await expect(still).rejects.toThrow(/not trusted/);
      else expect(sizeOf(await still)).toEqual([320, 180]);
    }
  });

  test("key frames alone are decoded only while nothing brief matters", async ({ rig }) => {
    const camera = await relay(rig, { door: clip("quiet.mp4") });
    const watch = await rig.open(camera.rtsp("door"));
    const { feed } = watch;
    const lastGap = () =>
      feed
        .recent()
        .slice(-2)
        .reduce((earlier, { t }) => t - earlier, 0);
    await watch.frames(15);
    feed.ignoreBrieferThan(5);
    expect(feed.stats().keyframesOnly).toBe(false);
    feed.ignoreBrieferThan(60);
    await watch.until(() => feed.stats().keyframesOnly, 0.1);
    await watch.frames(4);
    expect(lastGap()).toBeGreaterThan(0.45);
    feed.ignoreBrieferThan(0);
    await watch.until(() => lastGap() < 0.3, 0.1);
    expect([feed.stats().keyframesOnly, watch.states, watch.notices]).toEqual([false, ["online"], []]);
  });

  test("a frozen stream is told from a quiet one", async ({ rig }) => {
    const camera = await relay(rig, { quiet: clip("quiet.mp4"), frozen: clip("frozen.mp4") });
    const settings = { frozen_seconds: 2 };
    const [quiet, frozen] = await Promise.all(
      ["quiet", "frozen"].map((name) => rig.open(camera.rtsp(name), { settings })),
    );
    await frozen.health("frozen");
    await quiet.frames(10);
    expect(quiet.states).toEqual(["online"]);
  });

  test("the gate reads the sub-stream, and photos come masked from the same moment of the main one", async ({
    rig,
  }) => {
    const camera = await relay(rig, { main: clip("main.mp4"), sub: clip("h264.mp4") });
    const settings = {
      stream_urls: { door: camera.rtsp("main") },
      substream_urls: { door: camera.rtsp("sub") },
      privacy_masks: { door: [[0, 0, 0.2, 1]] },
    };
    const watch = await rig.open("door", { settings });
    await watch.wake("start");
    let frame = watch.feed.latest();
    do {
      await watch.frames(2);
      frame = watch.feed.recent().at(-1);
    } while (
      (await colourOf(await frame.jpeg({ maxSide: 320 }))) !== "red" ||
      (await colourOf(frame)) !== "red"
    );
    await watch.frames(10);
    const photo = await frame.png();
    expect([frame.width, sizeOf(photo), await colourOf(photo), await colourOf(photo, 0.1)]).toEqual([
      320,
      [960, 540],
      "red",
      "black",
    ]);
    // The main stream may lag, so a verdict must be about the picture that woke the gate.
    const judged = Buffer.from(await Effect.runPromise(modelJpegOf(frame)));
    const widthAt = judged.indexOf(Buffer.from([0xff, 0xc0, 0, 17])) + 7;
    expect([judged.readUInt16BE(widthAt), await colourOf(judged, 0.1)]).toEqual([320, "black"]);
    const still = await rig.still("door", { settings });
    expect([sizeOf(still), await colourOf(still, 0.1)]).toEqual([[960, 540], "black"]);
  });

  test("a main stream that does not decode costs no photo, and leaves a line in the log", async ({ rig }) => {
    const camera = await relay(rig, { main: clip("main.mp4"), sub: clip("h264.mp4") });
    const ffmpeg = join(scratch(), "ffmpeg");
    const script = `#!/bin/sh\ncase "$*" in *"mpegts -i pipe:0"*) exit 1;; esac\nexec "${FFMPEG}" "$@"\n`;
    writeFileSync(ffmpeg, script, { mode: 0o755 });
    const [stream_urls, substream_urls] = [{ door: camera.rtsp("main") }, { door: camera.rtsp("sub") }];
    const log = [];
    const watch = await rig.open("door", {
      settings: { stream_urls, substream_urls },
      env: { SENTINEL_FFMPEG: ffmpeg },
      log,
    });
    await watch.wake("start");
    while (!log.some(({ text }) => text.includes("the main stream did not decode"))) {
      await watch.frames(2);
      expect(sizeOf(await watch.feed.latest().png())).toEqual([320, 180]);
    }
  });

  test("photos fall back to the sub-stream, with one notice", async ({ rig }) => {
    const camera = await relay(rig, { sub: clip("h264.mp4") });
    const settings = {
      stream_urls: { door: `rtsp://${camera.host}/sub` },
      substream_urls: { door: camera.rtsp("sub") },
    };
    const watch = await rig.open("door", { settings });
    await watch.until(() => watch.notices.length > 0 && watch.states.length > 0);
    expect(watch.notices).toEqual([expect.stringMatching(/come from its sub-stream.*refused the login/)]);
    expect(sizeOf(await watch.feed.latest().png())).toEqual([320, 180]);
  });
});

describe.concurrent("a bare stream", () => {
  const send = (name: string) => [
    ...words("-re -stream_loop -1 -i"),
    clip(name),
    ...words("-c copy -f mpegts"),
  ];

  test("over UDP is read", async ({ rig }) => {
    const url = `udp://127.0.0.1:${await freePort()}`;
    rig.run(FFMPEG, [...send("red.ts"), `${url}?pkt_size=1316`]);
    expect(await colourOf(await rig.still(url))).toBe("red");
  });

  test("joined between key frames shows no grey", async ({ rig }) => {
    const whole = readFileSync(clip("red.ts"));
    const keyAt = (from: number) => whole.indexOf(Buffer.from([0, 0, 1, 0x40, 1]), from);
    // The headers, as a server gives them, and then the frames that follow the first key frame's second half.
    const [headersEnd, midway] = [keyAt(0) + 188, (keyAt(0) + keyAt(keyAt(0) + 400)) / 2].map(
      (at) => at - (at % 188),
    );
    const damaged = Buffer.concat([whole.subarray(0, headersEnd), whole.subarray(midway)]);
    const host = await rig.listen(createServer((socket) => socket.write(damaged)));
    const watch = await rig.open(`tcp://${host}`);
    await watch.health("online");
    const colours = await Promise.all(
      watch.feed
        .recent()
        .slice(0, 3)
        .map((frame) => colourOf(frame)),
    );
    expect(new Set(colours)).toEqual(new Set(["red"]));
  });

  test("whose resolution changes wakes nobody", async ({ rig }) => {
    const both = Buffer.concat([readFileSync(clip("small.ts")), readFileSync(clip("large.ts"))]);
    const host = await rig.listen(createHttpServer((_, response) => response.end(both)));
    const watch = await rig.open(`http://${host}/live.ts`);
    await watch.wake("start");
    await watch.until(() => watch.feed.latest().width === 640, 0.1);
    await watch.frames(15);
    expect([watch.changes, watch.states]).toEqual([[], ["online"]]);
  });

  test.for(["rtsp://", `rtsp://${LOGIN}@`, "rtmp://", "tcp://"])(
    "at %s that says nothing times out, and closes at once",
    async (start, { rig }) => {
      const host = await rig.listen(createServer());
      const watch = await rig.open(`${start}${host}`, { settings: { source_timeout_seconds: 1 } });
      expect(await watch.notice()).toMatch(/^Cannot see .* came for 1 second/);
      await watch.close();
    },
  );

  test("falls back from a hardware decoder that is not there, with one notice", async ({ rig }) => {
    const hardware_decoding = process.platform === "darwin" ? "d3d11va" : "videotoolbox";
    const watch = await rig.open(clip("h264.mp4"), { flatOut: true, settings: { hardware_decoding } });
    await watch.until(({ type }) => type === "ended");
    expect([watch.notices, watch.feed.stats().frames]).toEqual([
      [expect.stringMatching(/decoded in software/)],
      30,
    ]);
  });

  test("that is a playlist cannot have a file read", async ({ rig }) => {
    const playlists = {
      "/a.m3u8": `#EXTM3U\n#EXT-X-TARGETDURATION:8\n#EXTINF:8,\nfile://${clip("red.ts")}\n#EXT-X-ENDLIST\n`,
      "/b.ts": `ffconcat version 1.0\nfile 'file:${clip("red.ts")}'\n`,
    };
    const host = await rig.listen(createHttpServer(({ url }, response) => response.end(playlists[url])));
    for (const path of Object.keys(playlists))
      await expect(rig.still(`http://${host}${path}`)).rejects.toThrow(/Check the URL/);
  });

  test("redirected by RTSP leaves its login behind", async ({ rig }) => {
    const heard = { home: "", elsewhere: "" };
    const answering = (name: keyof typeof heard, status: (request: string) => string) =>
      createServer((socket) =>
        socket.setEncoding("latin1").on("data", (request: string) => {
          heard[name] += request;
          socket.write(`RTSP/1.0 ${status(request)}\r\n${/CSeq: \d+/.exec(request)}\r\n\r\n`);
        }),
      );
    const challenge = '401 Unauthorized\r\nWWW-Authenticate: Basic realm="camera"';
    const elsewhere = await rig.listen(answering("elsewhere", () => challenge));
    const home = await rig.listen(
      answering("home", (request) =>
        request.includes("Authorization") ? `302 Moved\r\nLocation: rtsp://${elsewhere}/live` : challenge,
      ),
    );
    await expect(rig.still(`rtsp://${LOGIN}@${home}/live`)).rejects.toThrow(/refused the login/);
    expect(heard.home).toContain(btoa(`admin:${PASSWORD}`));
    expect(heard.elsewhere).toMatch(/^OPTIONS/);
    expect(heard.elsewhere).not.toContain("Authorization");
  });
});
