import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import * as Effect from "effect/Effect";
import { afterAll, describe, expect, it } from "vitest";
import { SCHEMES } from "../../app/sources.ts";
import { configure } from "../../settings/settings.ts";
import { masksFor } from "./masks.ts";
import { parseSource } from "./parse.ts";
import type { Asker, Scheme } from "./scheme.ts";
import { keyOf, labelOf, spellingOf } from "./spec.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "sentinel-spec-")));
const [clip, link] = [join(folder, "a b.mp4"), join(folder, "link.mp4")];
writeFileSync(clip, "");
symlinkSync(clip, link);
afterAll(() => rmSync(folder, { recursive: true }));

const DOOR = `rtsp://admin:\${DOOR}@cam.example/live`;
const stream_urls = {
  door: DOOR,
  yard: `snapshot:\${SENTINEL_STREAM_URL_2}`,
  "no good": DOOR,
  old: "rtsp://a:hunter2@b/",
};
const valuesOf = (settings: object = {}) =>
  configure({ home: folder, env: {}, settings: { stream_urls, ...settings } }).values;
const parse = (typed: string, asker: Asker = "owner", settings?: object) =>
  parseSource(SCHEMES, typed, asker, valuesOf(settings));

describe("a source", () => {
  it.each([
    ["camera:0", ["camera", "webcam", "0", " Cam:0 ", "", "default"]],
    ["camera:2", ["2", "webcam:2", "CAMERA: 2"]],
    ["screen:1", ["screen", "monitor:1"]],
    ["screen:0@1,2,30,40", ["monitor:0@1, 2, 30, 40"]],
    ["window:build page", ["Window: Build  Page", 'app:"build page"']],
    [`folder:${folder}`, [folder, `dir:${folder}/`]],
    [`file:${clip}`, [clip, link, `file://${encodeURI(clip)}`, `${clip}?loop=false&speed=1`]],
    [`file:${clip}?loop=true&speed=2`, [`${clip}?speed=2&loop=yes`]],
    ["stream:door", ["door", "Door", "stream: door", `RTSP://admin:\${DOOR}@CAM.example:554/live`]],
    [
      "http://cam.example",
      ["HTTP://Cam.Example:80/", "snapshot:http://cam.example", "stream:http://cam.example"],
    ],
  ])("%s has one key, however it is spelled", (key, spellings) => {
    for (const typed of [key, ...spellings]) {
      expect(keyOf(parse(typed)), typed).toBe(key);
      expect(parse(spellingOf(parse(typed)))).toEqual(parse(typed));
    }
  });

  it.each([
    ["rtsp://admin:hunter2@cam/live", "rtsp://admin:***@cam/live"],
    ["rtsp://admin:hun@ter2@cam/live", "rtsp://admin:***@cam/live"],
    ["https://hunter2@cam/a.jpg", "https://***@cam/a.jpg"],
    ["http://cam/a?user=b&Password=hunter2&c=1", "http://cam/a?user=b&Password=***&c=1"],
    ["http://cam/a?access_token=hunter2", "http://cam/a?access_token=***"],
    ["http://cam/a?loginpas=hunter2", "http://cam/a?loginpas=***"],
    ["rtsp://cam/user=admin_password=hunter2_channel=1", "rtsp://cam/user=admin_password=***_channel=1"],
    ["rtsp://cam/user=admin_password=hun_a=ter2", "rtsp://cam/user=admin_password=***"],
  ])("typed as %s is shown as %s", (typed, label) => {
    expect(labelOf(parse(typed))).toBe(label);
    expect(keyOf(parse(typed))).not.toMatch(/ter2/);
    expect(JSON.stringify(parse(typed)) + inspect(parse(typed), { depth: 9 })).not.toMatch(/ter2/);
    expect(keyOf(parse(typed))).not.toBe(keyOf(parse(typed.replace("ter2", "ter3"))));
    expect(() => parse(label)).toThrow(/secret was left out/);
  });

  it.each([
    "rtsp://admin:p@hunter2#/%1@cam/live",
    "rtsp://admin:12/hunter2@cam/live",
    "rtsp://admin:hunter2@/live",
    "rtsp:/admin:hunter2@cam",
    "admin:hunter2@10.0.0.5/live",
    "10.0.0.5/snap?password=hunter2",
    "ftp://admin:hunter2@cam",
    "concat:rtsp://admin:hunter2@cam",
    "stream:admin:hunter2@cam",
    "app://admin:hunter2@cam",
    "snapshot:rtsp://admin:hunter2@cam",
    "rtsp://cam/a\nfile hunter2",
    "old",
  ])("%j is refused without being repeated", (typed) => {
    expect(() => parse(typed)).toThrow(
      expect.objectContaining({ code: "input", message: expect.not.stringContaining("hunter2") }),
    );
  });

  it.each([
    "rtsp://elsewhere.example/live",
    `stream:http://elsewhere.example/?a=\${DOOR}`,
    "snapshot:http://cam.example/a.jpg",
    `\${SENTINEL_STREAM_URL_1}`,
    DOOR,
    "\\\\elsewhere.example\\a.mp4",
    "folder://elsewhere.example/a",
    "file://elsewhere.example/a.mp4",
    "file:////elsewhere.example/a.mp4",
  ])("%s is not for a guest to name", (typed) => {
    expect(() => parse(typed, "guest")).toThrow(/cannot be given here/);
  });

  it("a guest may name devices, files, and what the owner configured", () => {
    const settings = { default_source: "rtsp://hall.example/live" };
    const typed = [
      "1",
      "screen",
      "window:a",
      `file://${clip}`,
      folder,
      "yard",
      "",
      "rtsp://hall.example:554/live",
    ];
    expect(typed.map((each) => parse(each, "guest", settings).kind).join()).toBe(
      "camera,screen,window,file,folder,stream,stream,stream",
    );
  });

  it("past the limit is refused", () => {
    for (const length of [2048, 1e6])
      expect(() => parse(`rtsp://cam/${"a".repeat(length)}`)).toThrow(/longer than/);
  });

  it("a near miss gets a suggestion", () => {
    for (const typed of ["dor", "stream:dor"]) expect(() => parse(typed)).toThrow(/Did you mean "door"/);
    expect(() => parse("constructor")).toThrow(/Unknown source/);
    expect(Object.keys(valuesOf().stream_urls)).toEqual(["door", "yard", "old"]);
  });
});

it("a scheme that is added to the list is parsed, suggested and masked like any other", () => {
  const radar: Scheme<{ kind: "radar"; site: string }> = {
    kind: "radar",
    suggestions: ["radar"],
    parse: ({ prefix, rest }) =>
      prefix === "radar" ? { kind: "radar", site: rest.toLowerCase() } : undefined,
    label: ({ site }) => `radar:${site}`,
    traits: () => ({ isScreen: true }),
    link: () => Effect.never,
  };
  const schemes = [...SCHEMES, radar];
  const values = valuesOf({ privacy_masks: { "Radar: North": [[0, 0, 1, 0.5]], screen: [[0, 0, 0.5, 1]] } });
  const read = (typed: string) => parseSource(schemes, typed, "guest", values);
  expect(keyOf(read("RADAR:North"))).toBe("radar:north");
  expect(() => read("radr:north")).toThrow(/Did you mean "radar"/);
  expect(masksFor(schemes, read("radar:north"), values).boxes).toEqual([[0, 0, 1, 0.5]]);
  expect(() => masksFor(schemes, read("radar:south"), values)).toThrow(
    /could show what is masked on screen:1/,
  );
});

describe("masks", () => {
  const BOX = [0, 0, 0.5, 0.5];
  const masks = (typed: string, privacy_masks: unknown) => {
    const values = valuesOf({ privacy_masks, substream_urls: { door: "rtsp://cam.example/small" } });
    return masksFor(SCHEMES, parseSource(SCHEMES, typed, "owner", values), values);
  };

  it.each([
    ["door", "rtsp://other:login@cam.example:554/live"],
    ["door", "rtsp://cam.example/small"],
    ["0", "webcam"],
    [clip, `${link}?loop=true`],
    [folder, clip],
  ])("on %s also hold for %s", (masked, typed) => {
    expect(masks(typed, { [masked]: [BOX] }).boxes).toEqual([BOX]);
    expect(masks("camera:1", { [masked]: [BOX] }).boxes).toEqual([]);
  });

  it("on a monitor shut other views of it that have no entry", () => {
    for (const typed of ["screen:0", "screen:1@0,0,9,9", "window:mail"]) {
      expect(() => masks(typed, { screen: [BOX] })).toThrow(/could show what is masked on screen:1/);
      expect(masks(typed, { screen: [BOX], [typed]: [] }).boxes).toEqual([]);
    }
    expect(masks("screen:2", { screen: [BOX] }).boxes).toEqual([]);
  });

  it.each([
    [{ door: [[0, 0, 640, 480]] }],
    [{ door: [BOX, "left"] }],
    [{ door: null }],
    ["{door: oops"],
    [[BOX]],
  ])("that cannot be read keep the source shut: %j", (setting) => {
    expect(() => masks("door", setting)).toThrow(/stays shut/);
  });

  it.each(["dor", "stream:Dooor", "the front"])("under the unknown name %s keep the camera shut", (name) => {
    expect(() => masks("door", { [name]: [BOX] })).toThrow(/stays shut.*names no source/);
  });

  it("under a near miss shut that stream even if it has others, and no other source", () => {
    expect(() => masks("door", { door: [BOX], dor: [BOX] })).toThrow(/Did you mean "door"/);
    expect(masks("camera:1", { dor: [BOX] }).warnings).toEqual([expect.stringMatching(/hides nothing/)]);
  });

  it("under an unknown name leave open a recording, and a camera that has its own entry", () => {
    expect(masks(clip, { "the front": [BOX] }).boxes).toEqual([]);
    expect(masks("door", { "the front": [BOX], door: [] }).boxes).toEqual([]);
  });
});
