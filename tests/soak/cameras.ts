/** RTSP cameras on loopback, behind a MediaMTX that can be taken away. A red box comes and goes in each. */
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { freePort } from "../support/port.ts";
import { end, until } from "./processes.ts";

const FFMPEG = process.env.SENTINEL_FFMPEG || "ffmpeg";
export const MEDIAMTX = fileURLToPath(new URL("../../.tools/mediamtx/bin/mediamtx", import.meta.url));
export const PASSWORD = "soak-password";

/** The middle of where the box comes to rest. */
export const BOX_PLACE = [0.3, 0.4, 0.1, 0.2];

export const SIGN = "GATE OPEN";

/** A `hang` leaves every connection open and silent, as a cut cable does. */
export const OUTAGES = { crash: "SIGKILL", shutdown: "SIGTERM", hang: "SIGSTOP" } as const;
export type Outage = keyof typeof OUTAGES;

export interface Scenes {
  readonly cameras: number;
  readonly width: number;
  /** The box comes once in this long, and stays for a third of it. */
  readonly periodSeconds: number;
  /** By camera: a clip that loops behind the box, in place of a drawn room. */
  readonly films?: Readonly<Record<number, string | undefined>>;
  /** The cameras in which a sign comes and goes with the box. */
  readonly signs?: ReadonlyArray<number>;
}

/** Each camera has its turn. In every fourth drawn room, something small never rests. */
function draw(path: string, index: number, { cameras, width, periodSeconds: period, films, signs }: Scenes) {
  const phase = `mod(t+${(index * period) / cameras},${period})`;
  const whileThere = `enable='between(${phase},${period * 0.6},${period * 0.93})'`;
  const film = films?.[index];
  const zoom = film ? width / 320 : 1;
  const graph = [
    film
      ? `[0]fps=10,scale=${320 * zoom}:${180 * zoom},setsar=1`
      : "color=0x707a80:s=320x180:r=10,drawgrid=w=40:h=30:t=3:c=0x404850",
    `[room];color=red:s=${60 * zoom}x${60 * zoom}:r=10[box];[room][box]`,
    `overlay=x='${zoom}*min(80,(${phase}-${period * 0.6})*400)':y=${60 * zoom}:${whileThere}`,
    !film && index % 4 === 3
      ? "[calm];color=blue:s=16x16:r=10[fan];[calm][fan]overlay=x='270+20*sin(t*3)':y=20"
      : "",
    `,scale=${width}:-2:flags=neighbor`,
    signs?.includes(index)
      ? `,drawtext=text='${SIGN}':fontsize=w/18:box=1:boxborderw=10:x=w*0.55:y=h*0.8:${whileThere}`
      : "",
    film ? "" : ",noise=c0s=4:c0f=t",
  ].join("");
  const input = film ? ["-stream_loop", "-1", "-i", film, "-an"] : [];
  const coding = `-t ${period} -c:v libx264 -preset ultrafast -crf 26 -g 10 -pix_fmt yuv420p`.split(" ");
  return promisify(execFile)(FFMPEG, ["-v", "error", ...input, "-filter_complex", graph, ...coding, path]);
}

/** The first camera also has a main stream, of twice the width. */
export async function makeCameras(folder: string, scenes: Scenes) {
  const names = Array.from({ length: scenes.cameras }, (_, index) => `cam${index}`);
  const paths = [...names, "main"];
  const clipOf = (path: string) => join(folder, `${path}.mp4`);
  for (const [index, name] of names.entries()) await draw(clipOf(name), index, scenes);
  await draw(clipOf("main"), 0, { ...scenes, width: 2 * scenes.width });

  const address = `127.0.0.1:${await freePort()}`;
  const config = join(folder, "mediamtx.yml");
  const pass = `sha256:${createHash("sha256").update(PASSWORD).digest("base64")}`;
  writeFileSync(
    config,
    JSON.stringify({
      ...{ rtspAddress: address, rtspTransports: ["tcp"], paths: { all_others: {} } },
      ...{ rtmp: false, hls: false, webrtc: false, srt: false },
      authInternalUsers: [
        { user: "any", permissions: [{ action: "publish" }] },
        { user: "admin", pass, permissions: [{ action: "read" }] },
      ],
    }),
  );
  const urlOf = (path: string) => `rtsp://admin:\${CAMERA_PASSWORD}@${address}/${path}`;
  let running: ChildProcess[] = [];
  const stop = () => Promise.all(running.splice(0).map((child) => end(child, "SIGKILL")));

  return {
    names,
    /** For an engine that watches these cameras. */
    settingsFor: (own: ReadonlyArray<string>) => ({
      stream_urls: Object.fromEntries(own.map((name) => [name, urlOf(name === "cam0" ? "main" : name)])),
      substream_urls: own.includes("cam0") ? { cam0: urlOf("cam0") } : {},
    }),
    stop,
    interrupt: (outage: Outage) => void running[0]?.kill(OUTAGES[outage]),
    async start() {
      await stop();
      let log = "";
      const server = spawn(MEDIAMTX, [config], { stdio: ["ignore", "pipe", "ignore"] });
      running = [server];
      await once(server, "spawn");
      server.stdout.on("data", (text) => {
        log += text;
      });
      await until("MediaMTX listens", () => log.includes("listener opened"));
      // One process sends both of a camera's streams, which keeps them in step as a real camera's are.
      for (const streams of names.map((name) => (name === "cam0" ? [name, "main"] : [name]))) {
        const inputs = streams.flatMap((path) => ["-re", "-stream_loop", "-1", "-i", clipOf(path)]);
        const outputs = streams.flatMap((path, input) =>
          `-map ${input} -c copy -f rtsp -rtsp_transport tcp rtsp://${address}/${path}`.split(" "),
        );
        running.push(spawn(FFMPEG, [...inputs, ...outputs], { stdio: "ignore" }));
      }
      await until("every camera sends", () =>
        paths.every((path) => log.includes(`publishing to path '${path}'`)),
      );
    },
  };
}
