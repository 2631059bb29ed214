/** What an engine under test talks to, all on loopback: a model that sees all but zebras, a webhook and a silent camera. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, createServer as createTcpServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const FFMPEG = process.env.SENTINEL_FFMPEG ?? "ffmpeg";

const verdictOf = (match: boolean) =>
  JSON.stringify({ match, confidence: 0.95, reason: "It moves.", caption: "A test card." });
/** Keeps alerts pending for long enough that a kill finds some. */
export const WEBHOOK_DELAY_MS = 150;

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export function movingClip(path: string): string {
  const words = "-v error -f lavfi -i testsrc2=size=320x180:rate=5:duration=30 -c:v mpeg4 -q:v 4";
  execFileSync(FFMPEG, [...words.split(" "), `file:${path}`]);
  return path;
}

/** Films for as long as somebody is connected. */
export async function liveCamera() {
  const server = createTcpServer((socket) => {
    const words =
      "-v error -re -f lavfi -i testsrc2=size=160x90:rate=5 -c:v mpeg4 -flush_packets 1 -f nut pipe:1";
    const ffmpeg = spawn(FFMPEG, words.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
    ffmpeg.stdout.pipe(socket.on("error", () => undefined).resume());
    socket.on("close", () => ffmpeg.kill("SIGKILL"));
  });
  return { url: `tcp://127.0.0.1:${await portOf(server)}`, close: () => void server.close() };
}

export async function surroundings() {
  const alerts: Array<{ event_id: number; rule_id: string; ts_utc: string; photo_base64?: string }> = [];
  /** The webhook's calls with an alert, and how often their sender has been killed. */
  const calls = { begun: 0, kills: 0 };
  const notices: string[] = [];
  const model = { asked: 0, mayAnswer: Promise.resolve() };
  const web = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return void response.end(JSON.stringify({ data: [{ id: "scripted" }] }));
    if (request.url !== "/hook") {
      model.asked += 1;
      await model.mayAnswer;
      return void response.end(
        JSON.stringify({
          choices: [
            {
              message: { content: verdictOf(!JSON.stringify(body).includes("a zebra")) },
              finish_reason: "stop",
            },
          ],
        }),
      );
    }
    if (body.type === "event") calls.begun += 1;
    const { kills } = calls;
    await sleep(WEBHOOK_DELAY_MS);
    // A call whose sender has died is lost, so the next engine must make it again.
    if (calls.kills > kills || request.socket.destroyed) return void response.destroy();
    if (body.type === "event") alerts.push(body);
    else notices.push(body.message);
    response.end();
  });
  const callers = new Set<Socket>();
  const camera = createTcpServer((socket) => callers.add(socket.on("error", () => undefined).resume()));
  const [url, cameraPort] = [`http://127.0.0.1:${await portOf(web)}`, await portOf(camera)];
  const hook = { type: "webhook", url: `${url}/hook` };
  const settings = {
    ...{ base_url: `${url}/v1`, model: "scripted", batch_judging: false, confirm_k: 1, confirm_n: 1 },
    ...{ vision_calls_per_hour: "unlimited", vision_calls_per_day: "unlimited", alerts_per_hour: 1_000_000 },
    stream_urls: { silent: `tcp://127.0.0.1:${cameraPort}` },
    default_channels: ["hook"],
  };
  return {
    alerts,
    calls,
    notices,
    model,
    configure(home: string, more: object = {}, channels: object = {}): void {
      writeFileSync(
        join(home, "config.yaml"),
        JSON.stringify({ ...settings, ...more, channels: { hook, ...channels } }),
      );
    },
    close(): void {
      for (const socket of callers) socket.destroy();
      web.closeAllConnections();
      web.close();
      camera.close();
    },
  };
}

export type Surroundings = Awaited<ReturnType<typeof surroundings>>;

/** It alerts at its first look, and not again that day. */
export const ruleOn = (source: string) => ({
  source,
  question: "Is there a test card?",
  cooldown_seconds: 86_400,
});
