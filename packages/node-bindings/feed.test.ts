import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import {
  composeSheet,
  Feed,
  type FeedOptions,
  type Frame,
  imageTensor,
  normalizeImage,
  type Signal,
} from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "sentinel-native-"));
const clip = join(folder, "clip.mp4");
const file = { kind: "file", path: clip, ffmpeg: "ffmpeg" } as const;
const whole = { id: 1, box: [0, 0, 1, 1] };
const entry = JSON.stringify(new URL("index.js", import.meta.url).href);

beforeAll(() => {
  const graph = "smptebars=s=320x180:r=5:d=20,drawbox=x=160:y=40:w=80:h=80:c=white:t=fill:enable='gte(t,10)'";
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", graph, "-pix_fmt", "yuv420p", clip]);
});
afterAll(() => rmSync(folder, { recursive: true }));

function open(options: Partial<FeedOptions> = {}): Feed {
  const feed = new Feed({ screen: false, realTime: false, ...options });
  onTestFinished(() => feed.close());
  return feed;
}

async function drain(feed: Feed): Promise<Signal[]> {
  const signal = await feed.next();
  return signal.type === "ended" || signal.type === "failed" ? [signal] : [signal, ...(await drain(feed))];
}

async function firstFrame(): Promise<Frame> {
  const feed = open();
  feed.connect(file);
  await feed.next();
  return feed.latest() ?? expect.unreachable();
}

const pngSize = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const jpegSize = (jpeg: Buffer) => {
  const header = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  return [jpeg.readUInt16BE(header + 7), jpeg.readUInt16BE(header + 5)];
};
const script = (body: string) => ["--input-type=module", "-e", `import { Feed } from ${entry}; ${body}`];

describe("a feed", () => {
  it("gives signals as plain objects", async () => {
    const feed = open();
    feed.watch([whole]);
    feed.connect(file);
    const signals = await drain(feed);
    expect(signals[0]).toEqual({ type: "online", t: 0, width: 320, height: 180 });
    expect(signals[1]).toMatchObject({ type: "wake", phase: "start", region: 1 });
    expect(signals[1]).not.toHaveProperty("before");
    expect(signals[2]).toMatchObject({ type: "wake", began: 10, before: { t: 9.8, width: 320 } });
    expect(signals.at(-1)).toEqual({ type: "ended", t: 19.8 });
    expect(feed.stats()).toEqual({ frames: 100, droppedSignals: 0, durationSeconds: 20, blank: false });
  });

  it("never ticks before the time asked for, whatever the rounding", async () => {
    const feed = open();
    feed.connect(file);
    await feed.next();
    expect(await feed.next(0.6)).toEqual({ type: "tick", t: 0.6 });
    expect(await feed.next(1 + Number.EPSILON)).toEqual({ type: "tick", t: 1.2 });
    expect(await feed.next(Number.POSITIVE_INFINITY)).toMatchObject({ type: "ended" });
  });

  it("reports a bad input as a signal", async () => {
    const feed = open();
    feed.connect({ ...file, path: join(folder, "missing.mp4") });
    expect(await feed.next()).toMatchObject({ type: "failed", code: "not-found" });
    feed.connect({ kind: "camera", index: 0, program: join(folder, "missing") });
    expect(await feed.next()).toMatchObject({ type: "failed", code: "no-capture" });
  });

  it("answers a waiting call at a nudge and at closing", async () => {
    const feed = open({ realTime: true });
    const nudged = feed.next();
    expect(() => feed.next()).toThrow(/one call/);
    feed.nudge();
    expect((await nudged).type).toBe("tick");
    const closed = feed.next();
    await feed.close();
    expect([(await closed).type, (await feed.next()).type, feed.latest()]).toEqual(["ended", "ended", null]);
  });

  it("throws at arguments that make no sense", () => {
    expect(() => open({ speed: 0 })).toThrow(/Speed/);
    expect(() => open({ sensitivity: Number.NaN })).toThrow(/Sensitivity/);
    expect(() => open().watch([whole, whole])).toThrow(/Two regions/);
    for (const box of [[], [0, 0, 0, 1], [2, 0, 1, 1], [0, 0, Number.NaN, 1]]) {
      expect(() => open().watch([{ id: 1, box }])).toThrow(/A box/);
    }
    expect(() => open().connect({ kind: "camera", index: -1, program: "" })).toThrow(/index/);
  });

  it("does not keep Node alive unless somebody is waiting on it", () => {
    const body = `const feed = new Feed({ screen: false, realTime: true });
      feed.connect(${JSON.stringify({ ...file, loop: true })});
      console.log((await feed.next()).type);`;
    const run = spawnSync(process.execPath, script(body), { encoding: "utf8", timeout: 20_000 });
    expect([run.status, run.stdout]).toEqual([0, "online\n"]);
  });
});

describe("a frame", () => {
  it("encodes what is asked for", async () => {
    const frame = await firstFrame();
    expect(jpegSize(await frame.jpeg({ maxSide: 160 }))).toEqual([160, 90]);
    expect(pngSize(await frame.png({ crop: [0.5, 0, 0.25, 0.5] }))).toEqual([80, 90]);
    expect((await frame.jpeg({ quality: 10 })).length).toBeLessThan((await frame.jpeg()).length);
  });

  it("outlives its release in other handles and in encodes already started", async () => {
    const frame = await firstFrame();
    const [kept, started] = [frame.retain(), frame.jpeg()];
    frame.release();
    frame.release();
    expect(await kept.jpeg()).toEqual(await started);
    await expect(frame.jpeg()).rejects.toMatchObject({ code: "invalid" });
    expect(() => frame.retain()).toThrow(/released/);
    expect(frame.width).toBe(320);
  });

  it("makes sheets and stills, and rejects with a code", async () => {
    const png = await (await firstFrame()).png();
    const jpeg = await normalizeImage(png, { maxSide: 64 });
    expect(jpegSize(jpeg)).toEqual([64, 36]);
    expect(jpegSize(await composeSheet([jpeg, jpeg, jpeg], { columns: 2, cellWidth: 32 }))).toEqual([64, 36]);
    const refusal = await normalizeImage(Buffer.from("<html>")).catch((error: unknown) => error);
    expect(refusal).toBeInstanceOf(Error);
    expect(refusal).toMatchObject({ code: "not-image" });
  });
});

describe("a tensor", () => {
  const SIDE = 16;
  const brightest = (tensor: Buffer, columns: number[]) =>
    Math.max(...tensor.filter((_, index) => columns.includes(Math.floor(index / 3) % SIDE)));

  it("is the crop, stretched to a square of RGB bytes, from a frame and from an image alike", async () => {
    const frame = await firstFrame();
    const redBar = { maxSide: SIDE, crop: [0.74, 0, 0.1, 0.5] };
    for (const tensor of [await frame.tensor(redBar), await imageTensor(await frame.png(), redBar)]) {
      expect(tensor).toHaveLength(SIDE * SIDE * 3);
      for (const [red, green, blue] of [tensor.subarray(0, 3), tensor.subarray(-3)])
        expect([red > 160, green < 30, blue < 30]).toEqual([true, true, true]);
    }
  });

  it("shows nothing under a mask", async () => {
    const feed = open();
    feed.mask([[0, 0, 0.5, 1]]);
    feed.connect(file);
    await feed.next();
    const frame = feed.latest() ?? expect.unreachable();
    const tensor = await frame.tensor({ maxSide: SIDE });
    expect(brightest(tensor, [0, 1, 2, 3, 4, 5, 6])).toBe(0);
    expect(brightest(tensor, [9, 10])).toBeGreaterThan(160);
    expect(Math.max(...(await frame.tensor({ maxSide: SIDE, crop: [0, 0, 0.5, 1] })))).toBe(0);
  });

  it("has a side of 1,024 pixels at most", async () => {
    const frame = await firstFrame();
    const tooLarge = { code: "too-large", message: expect.stringContaining("1024") };
    expect(await frame.tensor({ maxSide: 1024 })).toHaveLength(1024 * 1024 * 3);
    await expect(frame.tensor({ maxSide: 1025 })).rejects.toMatchObject(tooLarge);
    await expect(frame.tensor({})).rejects.toMatchObject(tooLarge);
    await expect(imageTensor(await frame.png(), { maxSide: 1025 })).rejects.toMatchObject(tooLarge);
  });
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  /** A decoder that says who it is and then hangs, so that only a kill can end it. */
  function hangingDecoder(name: string) {
    const ffmpeg = join(folder, name);
    writeFileSync(ffmpeg, '#!/bin/sh\necho $$ > "$0.pid"\nexec sleep 60\n', { mode: 0o755 });
    const pid = async () => {
      await expect.poll(() => readFileSync(`${ffmpeg}.pid`, "utf8"), { timeout: 10_000 }).toMatch(/\d\n/);
      return Number(readFileSync(`${ffmpeg}.pid`, "utf8"));
    };
    return { input: { ...file, ffmpeg }, pid };
  }

  function status(pid: number): { state?: string; group?: number } {
    try {
      const [state, , group] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
      return { state, group: Number(group) };
    } catch {
      return { state: "gone" };
    }
  }

  it("a child is in its watchdog's process group, and both are reaped by closing", async () => {
    const [feed, decoder] = [open(), hangingDecoder("closed")];
    feed.connect(decoder.input);
    const pid = await decoder.pid();
    const watchdog = status(pid).group;
    expect(watchdog).not.toBe(status(process.pid).group);
    expect(status(watchdog).group).toBe(watchdog);
    await feed.close();
    expect([status(pid).state, status(watchdog).state]).toEqual(["gone", "gone"]);
  });

  it("a child dies with a parent that is killed outright", async () => {
    const decoder = hangingDecoder("orphaned");
    const body = `const feed = new Feed({ screen: false, realTime: true });
      feed.connect(${JSON.stringify(decoder.input)});
      await feed.next();`;
    const parent = spawn(process.execPath, script(body));
    const pid = await decoder.pid().finally(() => parent.kill("SIGKILL"));
    await once(parent, "exit");
    await expect.poll(() => status(pid).state).toMatch(/gone|Z/);
  });

  it("the addon needs no library beyond the C runtime", () => {
    const addon = readdirSync(import.meta.dirname).find((name) => name.endsWith(".node")) ?? "";
    const libraries = execFileSync("ldd", [join(import.meta.dirname, addon)], { encoding: "utf8" });
    const runtime = /linux-vdso|ld-linux|ld-musl|lib(c|m|dl|rt|util|pthread|gcc_s)\.(so|musl)/;
    expect(
      libraries
        .trim()
        .split("\n")
        .filter((line) => !runtime.test(line)),
    ).toEqual([]);
  });
});
