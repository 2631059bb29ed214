import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { connect, pushSource, serve, watch } from "../../packages/plugin/src/index.ts";
import { modelServer } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";
import { box, colourOf, ffmpeg, picture, room, test } from "./rig.ts";

let [empty, red]: Buffer[] = [];

beforeAll(async () => {
  [empty, red] = await Promise.all([picture(room()), picture(`${room()},${box()}`)]);
});

it("the library alerts on pushed frames, and ends with them", async () => {
  const [frames, model] = [pushSource({ name: "bench" }), await modelServer()];
  let scene = empty;
  const timer = setInterval(() => void frames.push(scene), 200);
  void model.asked(1).then(() => {
    scene = red;
  });
  const options = {
    home: scratch(),
    baseUrl: model.url,
    model: "scripted",
    question: "Is there a red box?",
    settings: { rule_min_interval_seconds: 0 },
  };
  const messages = [];
  for await (const message of watch(frames, "tell me when a red box appears", options)) {
    messages.push(message);
    if (message.type === "event") frames.end();
  }
  clearInterval(timer);
  expect(messages).toMatchObject([{ type: "event", source: "push:bench" }, { type: "summary" }]);
  expect([await colourOf(readFileSync(messages[0].photo)), await frames.push(red)]).toEqual(["red", false]);
});

const QUESTION = { question: "Is there a red box?" };

async function scripted() {
  const model = await modelServer();
  return { model, options: { home: scratch(), baseUrl: model.url, model: "scripted" } };
}

it("two watches share a source, and miss no frame that is pushed before or while they start", async () => {
  const [frames, { options }] = [pushSource({ stillImages: true }), await scripted()];
  const typesOf = async () => {
    const types = [];
    for await (const { type } of watch(frames, "a red box appears", { ...options, ...QUESTION }))
      types.push(type);
    return types;
  };
  const taken = [await frames.push(empty)];
  const watches = [typesOf(), typesOf()];
  for (const frame of [red, ...Array(10).fill(empty)]) taken.push(await frames.push(frame));
  frames.end();
  expect(taken).not.toContain(false);
  expect(await Promise.all(watches)).toEqual(Array(2).fill(["event", "summary"]));
});

it("serve takes a pushed source, and its stored rules find it at the next start", async () => {
  const { model, options } = await scripted();
  const door = () => pushSource({ name: "door", stillImages: true });
  const first = await serve(options);
  onTestFinished(() => first.close());
  const source = door();
  await expect(first.call("watch", { source: "push:door", ...QUESTION })).rejects.toThrow(/no pushed source/);
  expect((await first.call("watch", { source, ...QUESTION })).rule.source).toBe("push:door");
  await expect(first.call("frame", { source })).rejects.toThrow(/has no picture yet/);
  await expect(first.call("frame", { source: door() })).rejects.toThrow(/Two pushed sources/);
  const client = await connect(options);
  await expect(client.call("frame", { source })).rejects.toThrow(/Use serve\(\)/);
  await client.close();
  await first.close();

  const frames = door();
  const second = await serve({ ...options, sources: [frames] });
  onTestFinished(() => second.close());
  await frames.push(empty);
  await model.asked(1);
  await frames.push(red);
  const { value: alert } = await second.alerts().next();
  expect([alert.source, await colourOf(readFileSync(alert.photo))]).toEqual(["push:door", "red"]);
});

describe.concurrent("pushed frames", () => {
  test.for(
    Object.entries({ rgba: "rgba", bgra: "bgra", rgb: "rgb24", bgr: "bgr24", yuyv: "yuyv422", nv12: "nv12" }),
  )("may be raw %s", async ([format, name], { rig }) => {
    const frames = pushSource({ stillImages: true });
    const data = await ffmpeg(`-f lavfi -i ${room()},${box()} -frames:v 1 -pix_fmt ${name} -f rawvideo -`);
    void frames.push({ data, width: 320, height: 180, format });
    expect(await colourOf((await (await rig.open(frames)).wake()).frame)).toBe("red");
  });

  test("that cannot be read are refused, and the watch goes on", async ({ rig }) => {
    const frames = pushSource();
    const watch = await rig.open(frames);
    await expect(frames.push(Buffer.from("<html>"))).rejects.toThrow(/not an image/);
    await expect(frames.push({ data: red, width: 2, height: 2 })).rejects.toThrow(/takes 16 bytes/);
    await expect(frames.push({ data: red, width: 1e5, height: 1e5 })).rejects.toThrow(/64 megapixels/);
    await expect(frames.push("a.jpg")).rejects.toThrow(/A frame must be/);
    expect(await frames.push(red)).toBe(true);
    await watch.health("online");
  });

  test("go on to one reader when another has left", async ({ rig }) => {
    const frames = pushSource({ stillImages: true });
    const [first, second] = [await rig.open(frames), await rig.open(frames)];
    await first.close();
    expect(await frames.push(red)).toBe(true);
    expect(await colourOf((await second.wake()).frame)).toBe("red");
  });

  test("settle before any watch, and are copied for the first", async ({ rig }) => {
    const [frames, reused] = [pushSource({ stillImages: true }), Buffer.from(red)];
    expect([await frames.push(Buffer.from("<html>")), await frames.push(reused)]).toEqual([true, true]);
    reused.fill(0);
    const watch = await rig.open(frames);
    expect(await colourOf((await watch.wake()).frame)).toBe("red");
    expect(watch.notices).toEqual([expect.stringMatching(/pushed before the watch began is passed over/)]);
  });

  test("that stop coming make the source offline until the next", async ({ rig }) => {
    const frames = pushSource();
    const watch = await rig.open(frames, { settings: { source_timeout_seconds: 1 } });
    await watch.health("offline");
    await frames.push(red);
    await watch.health("online");
    expect(await colourOf(watch.feed.latest())).toBe("red");
  });

  test("lose no signal to a wait that was given up", async ({ rig }) => {
    const frames = pushSource({ stillImages: true });
    const watch = await rig.open(frames);
    await Effect.runPromise(Effect.timeoutOption(watch.feed.next(), 1));
    await frames.push(red);
    await watch.wake("start");
    expect(watch.states).toEqual(["online"]);
  });

  test("wait eight deep at most", async () => {
    const frames = pushSource();
    const kept = [];
    while (kept.length < 9) kept.push(await frames.push(red));
    expect(kept).toEqual([...Array(8).fill(true), false]);
  });
});

describe.concurrent("a privacy mask", () => {
  test("hides a change from the gate, and shows the scene again when lifted", async ({ rig }) => {
    const frames = pushSource({ stillImages: true });
    const watch = await rig.open(frames, {
      settings: { privacy_masks: { "push:frames": "0.2, 0.2, 0.6, 0.6" } },
    });
    await frames.push(empty);
    await watch.wake("start");
    await frames.push(red);
    await watch.frames(3);
    const hidden = watch.feed.latest();
    expect([watch.changes, await colourOf(hidden), await colourOf(hidden, 0.06, 0.08)]).toEqual([
      [],
      "black",
      "grey",
    ]);
    watch.feed.mask([]);
    expect([await colourOf((await watch.wake()).frame), await colourOf(hidden)]).toEqual(["red", "black"]);
  });

  test("that is added also hides frames already taken", async ({ rig }) => {
    const frames = pushSource({ stillImages: true });
    const watch = await rig.open(frames);
    await frames.push(red);
    const { frame } = await watch.wake("start");
    const { columns, rows, cells } = watch.feed.overlay();
    expect([columns > rows, cells.length]).toEqual([true, columns * rows]);
    watch.feed.mask([[0.4, 0.4, 0.2, 0.2]]);
    expect([await colourOf(frame), await colourOf(frame, 0.3, 0.3)]).toEqual(["black", "red"]);
  });
});
