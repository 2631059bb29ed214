/** Polling, retrying, cancelling and logging, with real sources on a clock that the test moves. */
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import { beforeAll, describe, expect } from "vitest";
import { failureCodeOf } from "../../packages/plugin/src/services/source/failure.ts";
import { scratch } from "../support/scratch.ts";
import {
  box,
  colourOf,
  ffmpeg,
  LOGIN,
  type LogLine,
  PASSWORD,
  picture,
  type Rig,
  room,
  test,
} from "./rig.ts";
import { SteppedClock } from "./stepped-clock.ts";

let red: Buffer;
let blue: Buffer;

beforeAll(async () => {
  [red, blue] = await Promise.all([picture(`${room()},${box()}`), picture(`${room()},${box("blue")}`)]);
});

/** A snapshot camera whose `reply` the test changes. */
async function snapshots(rig: Rig) {
  const [clock, log] = [new SteppedClock(), [] as LogLine[]];
  const camera = { requests: 0, reply: (response: ServerResponse) => void response.end(red) };
  const host = await rig.listen(
    createServer((_, response) => {
      camera.requests += 1;
      camera.reply(response);
    }),
  );
  const url = `http://${LOGIN}@${host}/a.jpg`;
  const watch = await rig.open(url, { clock, log, settings: { snapshot_interval_seconds: 30 } });
  await watch.health("online");
  await clock.asleep();
  return { clock, log, camera, watch, url };
}

const status = (code: number) => (response: ServerResponse) => void response.writeHead(code).end();

describe("a folder", () => {
  test("is polled twice a second, and shows a file once two polls have found it the same", async ({
    rig,
  }) => {
    const [folder, clock] = [scratch(), new SteppedClock()];
    writeFileSync(join(folder, "a.jpg"), red);
    const watch = await rig.open(folder, { clock });
    await watch.wake("start");
    await clock.asleep();
    writeFileSync(join(folder, "b.jpg"), blue);
    expect(await clock.step()).toEqual([0.5]);
    expect(await colourOf(watch.feed.latest())).toBe("red");
    await clock.step();
    expect(await colourOf((await watch.wake()).frame)).toBe("blue");
  });

  test("calls an unreadable file damaged after 30 seconds, and not before", async ({ rig }) => {
    const [folder, clock, log] = [scratch(), new SteppedClock(), [] as LogLine[]];
    const watch = await rig.open(folder, { clock, log });
    await clock.asleep();
    writeFileSync(join(folder, "a.jpg"), red.subarray(0, 500));
    await clock.step(60);
    expect(log.filter(({ level }) => level === "Warn")).toEqual([]);
    await clock.step();
    expect(await watch.notice()).toMatch(/passed over: they are damaged/);
  });

  test("that is missing is looked for ever less often, and read once it is there", async ({ rig }) => {
    const [folder, clock] = [join(scratch(), "later"), new SteppedClock()];
    const watch = await rig.open(`folder:${folder}`, { clock, retry: "always" });
    expect(await clock.step(7)).toEqual([1, 2, 4, 8, 16, 32, 60]);
    mkdirSync(folder);
    writeFileSync(join(folder, "a.jpg"), red);
    expect(await clock.step(2)).toEqual([60, 0.5]);
    await watch.health("online");
    expect(watch.states).toEqual(["offline", "online"]);
  });
});

describe("a snapshot camera", () => {
  test("is asked once in each interval, however long its replies take", async ({ rig }) => {
    const { clock, camera } = await snapshots(rig);
    expect([await clock.step(2), camera.requests]).toEqual([[30, 30], 3]);
    camera.reply = (response) => {
      clock.pass(12);
      response.end(red);
    };
    expect([await clock.step(3), camera.requests]).toEqual([[30, 18, 18], 6]);
  });

  test("may fail twice, is then retried with growing waits, and the log tells it once", async ({ rig }) => {
    const { clock, camera, watch, log, url } = await snapshots(rig);
    camera.reply = status(503);
    expect(await clock.step(6)).toEqual([30, 30, 30, 0.25, 0.25, 0.5]);
    camera.reply = (response) => void response.end(blue);
    expect(await clock.step()).toEqual([0.5]);
    await watch.health("online");
    expect(watch.states).toEqual(["online", "offline", "online"]);
    expect(log.filter(({ level }) => level !== "Debug").map(({ text }) => text)).toEqual([
      "Connected to the source",
      expect.stringMatching(/^Reading the source failed \(unreachable\).*busy or at fault \(503\).*\n +at /s),
      "Connected to the source after 4 failures",
    ]);
    expect(log.map(({ text }) => text)).toContain("Reconnecting in 0.5 s");
    expect(new Set(log.map(({ source }) => source))).toEqual(new Set([url]));
  });

  test("that refuses the login is left alone for a minute", async ({ rig }) => {
    const { clock, camera } = await snapshots(rig);
    camera.reply = status(401);
    expect(await clock.step(2)).toEqual([30, 60]);
  });
});

test("a secret in an unforeseen error reaches neither the log nor the user", async ({ rig }) => {
  const log: LogLine[] = [];
  const env = {
    PASSWORD,
    get TOKEN(): string {
      throw new Error(`The vault choked on ${PASSWORD}`);
    },
  };
  const watch = await rig.open(`http://${LOGIN}@127.0.0.1:1/?token=\${TOKEN}`, {
    log,
    secrets: (name) => env[name],
  });
  const { error } = await watch.until(({ type }) => type === "failed");
  expect(error.message).toBe("The vault choked on ***");
  expect(log.find(({ level }) => level === "Warn")?.text).toMatch(/choked on \*\*\*\n.*supervision\.test/s);
  expect(JSON.stringify(log)).not.toContain(PASSWORD);
});

test.for(["http", "rtsp"])("closing cancels a %s request that is under way", async (scheme, { rig }) => {
  const server = createTcpServer();
  const asked = once(server, "connection");
  const settings = { source_timeout_seconds: 600 };
  const watch = await rig.open(`${scheme}://${LOGIN}@${await rig.listen(server)}/`, { settings });
  const [socket] = await asked;
  await once(socket, "data");
  const hungUp = new Promise((resolve) => socket.on("close", resolve));
  const waiting = Effect.runPromise(watch.feed.next());
  await watch.close();
  await hungUp;
  expect((await waiting).type).toBe("ended");
});

test("a recording gives the same signals when every call of next is interrupted once", async ({ rig }) => {
  const path = join(scratch(), "a.mp4");
  await ffmpeg(`-f lavfi -i ${room()},${box()}:enable='lt(mod(t,8),4)' -t 24`, path);
  async function signalsOf(interrupts: boolean) {
    const { feed } = await rig.open(path, { flatOut: true });
    feed.watch([{ id: 0, box: [0, 0, 1, 1] }]);
    const seen: string[] = [];
    const next = Effect.map(feed.next(), ({ type, t }) => type !== "tick" && seen.push(`${type} ${t}`));
    while (!seen.at(-1)?.startsWith("ended")) {
      if (interrupts) await Effect.runPromise(Fiber.interrupt(Effect.runFork(next)));
      // The tick that ends a read which was left behind must not be all that this round takes.
      const count = seen.length;
      while (seen.length === count && !seen.at(-1)?.startsWith("ended")) await Effect.runPromise(next);
    }
    return seen;
  }
  const undisturbed = await signalsOf(false);
  expect(undisturbed.filter((signal) => signal.startsWith("wake")).length).toBeGreaterThan(5);
  expect(await signalsOf(true)).toEqual(undisturbed);
});

test("every failure code of the Rust core is known", () => {
  const rust = readFileSync(new URL("../../crates/sentinel-core/src/failure.rs", import.meta.url), "utf8");
  const codes = [...rust.matchAll(/\(Code::\w+, "([a-z-]+)"\)/g)].map(([, code]) => code);
  expect(codes).toContain("stalled");
  expect(codes.map(failureCodeOf)).toEqual(codes);
});
