/** The limits in `docs/reference/limits.md`, from just inside and from outside, with too little memory for a careless reader. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { crc32, deflateSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { resolveSettings } from "../../packages/plugin/src/settings/resolve.ts";
import { parseYamlText } from "../../packages/plugin/src/settings/yaml-text.ts";
import { run, start } from "../support/cli.ts";
import { modelServer, verdict } from "../support/model-server.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const CAP = { memoryMb: 400 };
/** A frame of 64 megapixels is 256 MB by itself. */
const ROOMY = { memoryMb: 1000 };
const IMAGE_BYTES = 64 << 20;

function file(name: string, content: string | Uint8Array, size?: number): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  if (size) truncateSync(path, size);
  return path;
}

/** Black, at one bit a pixel: a few kilobytes that stand for any number of pixels. */
function png(width: number, height: number, profileBytes = 0): Buffer {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, ...data: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", number(width), number(height), Buffer.from([1, 0, 0, 0, 0])),
    ...(profileBytes
      ? [chunk("iCCP", Buffer.from("a\0\0"), deflateSync(Buffer.alloc(profileBytes), { level: 1 }))]
      : []),
    chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    chunk("IEND"),
  ]);
}

async function expectRefused(running: ReturnType<typeof run>, words: RegExp) {
  const { code, stderr } = await running;
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(words)]);
  expect(code).toBe(2);
}

const snap = (source: string, cap = CAP) => run(["snap", source, "--out", join(scratch(), "a.jpg")], cap);

describe("pictures", () => {
  const bomb = png(16_000, 16_000);

  test("64 megapixels in 64 MB are read", async () => {
    expect(await snap(file("a.png", png(8000, 8000), IMAGE_BYTES), ROOMY)).toMatchObject({ code: 0 });
  });

  test.each([
    ["one row more", () => file("a.png", png(8000, 8001))],
    ["one byte more", () => file("a.png", png(8, 8), IMAGE_BYTES + 1)],
    ["a file of 4 GB in a folder", () => dirname(file("a.png", png(8, 8), 4e9))],
    ["a decompression bomb in a folder", () => dirname(file("a.png", bomb))],
    [
      "a decompression bomb in a video",
      () => {
        const video = join(scratch(), "a.mov");
        execFileSync("ffmpeg", ["-v", "error", "-i", file("a.png", bomb), "-c", "copy", video]);
        return video;
      },
    ],
  ])("%s is refused", (_, source) =>
    expectRefused(snap(source()), /over .*64 (MB|megapixels).*Scale it down/),
  );

  test("a colour profile that inflates past the memory cap is left unread", async () => {
    expect(await snap(dirname(file("a.png", png(64, 64, 400 << 20))))).toMatchObject({ code: 0 });
  });

  test("a camera's image that never ends is refused", async () => {
    const server = createServer((_, response) => {
      const more = () => response.write(Buffer.alloc(1 << 20));
      response.on("drain", more).write(Buffer.from([0xff, 0xd8, 0xff, 0]));
      more();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    await expectRefused(
      snap(`http://127.0.0.1:${(server.address() as AddressInfo).port}/a.jpg`),
      /limit of 64 MB/,
    );
  });

  test("a URL of 2,049 characters is refused", () =>
    expectRefused(snap("http://127.0.0.1:1/".padEnd(2049, "a")), /longer than 2048/));
});

describe("files of settings", () => {
  const doubling = (link: (alias: string) => string) =>
    `a0: &a0 {x: 1}\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} ${link(`*a${n}`)}`).join("\n")}`;
  const status = (path: string) => run(["status", "--json"], { home: dirname(path), ...CAP });

  test("1 MB is read, of config.yaml and of .env", async () => {
    const filled = (line: string, end: string) => line.repeat((1e6 - end.length) / line.length) + end;
    const path = file("config.yaml", filled("\n", "stray: 1"));
    writeFileSync(join(dirname(path), ".env"), filled("A=1\n", "SENTINEL_MAX_RULES=x"));
    const { lines } = await status(path);
    expect(lines[0].warnings).toEqual([
      expect.stringMatching(/"stray"/),
      expect.stringMatching(/^max_rules/),
    ]);
  });

  test("64 streams and 32 channels are kept, and one more of either is warned of", () => {
    const names = (count: number, value: unknown) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, value]));
    const warningsWith = (more: number) =>
      resolveSettings([
        {
          place: "it",
          values: { stream_urls: names(64 + more, "rtsp://a"), channels: names(32 + more, {}) },
        },
      ]).warnings;
    expect(warningsWith(0)).toEqual([]);
    expect(warningsWith(1)).toEqual([
      expect.stringMatching(/at most 64/),
      expect.stringMatching(/at most 32/),
    ]);
  });

  test.each([
    ["one byte more", () => file("config.yaml", "#".repeat(1e6 + 1)), /config\.yaml.*over 1 MB/],
    ["a .env of 4 GB", () => file(".env", "", 4e9), /\.env.*over 1 MB/],
    ["a megabyte of brackets", () => file("config.yaml", "[".repeat(1e6)), /over 50,000 names/],
    [
      "an alias bomb",
      () =>
        file(
          "config.yaml",
          doubling((alias) => `[${alias}, ${alias}]`),
        ),
      /aliases that stand for/,
    ],
  ])("%s is refused", (_, path, words) => expectRefused(status(path()), words));

  test.each([
    [doubling((alias) => `{<<: [${alias}, ${alias}]}`), /aliases that stand for/],
    ["channels: &a {phone: *a}", /aliases that stand for .*themselves/],
    [doubling((alias) => `[${alias}, ${alias}]`).replace(/&(\w+) .*/, "&$1 []"), /aliases that stand for/],
    [`a: &a 1\nb: [${"*a,".repeat(101)}]`, /over 100 aliases/],
    [`${"[".repeat(20_000)}${"]".repeat(20_000)}`, /not valid YAML/],
    ["]".repeat(49_000), /not valid YAML at line 1/],
  ])("other costly shapes are refused too (%#)", (text, words) => {
    expect(() => parseYamlText("config.yaml", text)).toThrow(words);
  });
});

test("a model's reply of 1 MB is read, and a longer one is asked for again", async () => {
  const padded = (bytes: number, content: string) => {
    const body = { choices: [{ message: { content } }], padding: "" };
    return { status: 200, body: { ...body, padding: " ".repeat(bytes - JSON.stringify(body).length) } };
  };
  const model = await modelServer((_, earlier) =>
    earlier === 0 ? padded(1e6 + 1, verdict(true).replace("red box", "giant")) : padded(1e6, verdict(true)),
  );
  const clip = roomClip({ seconds: 8, box: [{ from: 0, to: 8 }] });
  const { code, events, stdout } = await run(
    ["scan", clip, "--question", "Is it?", "--json", ...model.flags],
    CAP,
  );
  expect([code, events.length]).toEqual([0, 1]);
  expect(stdout).not.toContain("giant");
});

test("the engine takes requests and rules up to each limit, refuses the next, and goes on", async () => {
  const engine = start(["serve", "--port", "0", "--model", "none"], CAP);
  await engine.prints(/The page is at/);
  const { socket: path, token } = JSON.parse(readFileSync(join(engine.home, "engine.json"), "utf8"));
  const socket = connect(path).on("error", () => {});
  const replies = createInterface(socket)[Symbol.asyncIterator]();
  const ask = async (method: string, params: object, bytes = 0) => {
    socket.write(`${JSON.stringify({ id: 1, method, params }).padEnd(bytes)}\n`);
    const { result, error } = JSON.parse((await replies.next()).value);
    return error?.message ?? result;
  };
  const source = scratch();
  const watch = (input: object) =>
    ask("call", { operation: "watch", input: { source, question: "Is it?", ...input } });
  expect(await ask("hello", { token }, 1e6)).toHaveProperty("pid");

  expect(await watch({ what: "é".repeat(2001) })).toMatch(/what.*2000/);
  expect(await watch({ question: "é".repeat(501) })).toMatch(/question.*500/);
  expect(await watch({ source: source.padEnd(4097) })).toMatch(/source.*4096/);
  expect(await watch({ hold_seconds: 604_801 })).toMatch(/hold_seconds.*604800/);
  const longest = {
    source: source.padEnd(4096),
    what: "é".repeat(2000),
    question: "é".repeat(500),
    hold_seconds: 604_800,
  };
  for (let rules = 0; rules < 50; rules += 1) expect(await watch(longest)).toHaveProperty("rule");

  const page = await ask("page", {});
  const post = async (route: string, bytes: number) => {
    const request = {
      method: "POST",
      headers: { authorization: `Bearer ${page.token}` },
      body: "{}".padEnd(bytes),
    };
    return (await fetch(`${page.address}api/plugins/sentinel-vision/${route}`, request)).status;
  };
  expect([await post("call/recipes", 65_536), await post("call/recipes", 65_537)]).toEqual([200, 413]);
  expect([await post("watch", 16_384), await post("watch", 16_385)]).toEqual([400, 413]);

  expect(await ask("hello", { token }, 1e6 + 1)).toBe("A request may be 1 MB at most.");
  await expectRefused(
    run(["rules", "add", source, "a fox appears"], { home: engine.home, ...CAP }),
    /50 rules already.*max_rules/,
  );
});
