import * as Redacted from "effect/Redacted";
import fc from "fast-check";
import { expect } from "vitest";
import { stringify } from "yaml";
import { box } from "../../packages/plugin/src/app/cli/arguments.ts";
import { isInsideFrame } from "../../packages/plugin/src/base/box.ts";
import { isJsonObject } from "../../packages/plugin/src/base/text/json.ts";
import { ChannelSettings } from "../../packages/plugin/src/integrations/channels/channel-settings.ts";
import { brokerOf } from "../../packages/plugin/src/integrations/mqtt/broker.ts";
import { endpointOf } from "../../packages/plugin/src/services/judge/endpoint/address.ts";
import { channelNameOf } from "../../packages/plugin/src/settings/channels.ts";
import { parseEnvText } from "../../packages/plugin/src/settings/env-text.ts";
import { masks } from "../../packages/plugin/src/settings/masks.ts";
import { resolveSettings } from "../../packages/plugin/src/settings/resolve.ts";
import { textIn } from "../../packages/plugin/src/settings/saved-text.ts";
import { configure } from "../../packages/plugin/src/settings/settings.ts";
import { DEFAULTS, SETTING_NAMES, SETTINGS } from "../../packages/plugin/src/settings/table.ts";
import { parseYamlText } from "../../packages/plugin/src/settings/yaml-text.ts";
import { anyJson, damaged, expectClear, fuzz, neverHangs, outcome, textOf, wordsIn } from "./fuzz.ts";

const SECRET = "hunter2xyz";
const YAML = [
  ...wordsIn(`: |- |[|]|{|}|,|"|'|“|”|&a |*a|<<: |? |!!binary |!x |#|---|>|a|1|  |\`\`\`|C:\\`),
  "\n",
  "\t",
  "|",
];
const VALUES = wordsIn('0|1|5|60|.|,|-|%|e|m|h|d|on|off|true|auto|UTC|/|door|0,0,1,1|[|]|"|{|}|:|unlimited');
const CONFIG = `model: a\nmqtt_url: "mqtt://me:${SECRET}@host"\nchannels:\n  phone: &a {type: ntfy, token: ${SECRET}}\n  pad: *a\n`;

fuzz(
  "config text: a damaged file is read or refused, and its values are never repeated",
  fc.property(damaged([CONFIG], YAML), (text) => {
    const { value, refusal } = outcome(() => parseYamlText("config.yaml", text));
    expect(refusal ?? "").not.toContain(SECRET);
    JSON.stringify(value);
    if (isJsonObject(value) && !Object.keys(value).join().includes(SECRET))
      expect(resolveSettings([{ place: "it", values: value }]).warnings.join()).not.toContain(SECRET);
  }),
);

const name = fc.stringMatching(/^[a-z][a-z_]{0,8}$/);
const { tree } = fc.letrec((tie) => ({
  tree: fc.dictionary(name, tie("branch"), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  branch: fc.oneof(
    { maxDepth: 3 },
    fc.stringMatching(/^[a-z0-9é€ :#/"',[\]-]{0,12}$/),
    fc.integer(),
    fc.boolean(),
    fc.array(name, { maxLength: 3 }),
    tie("tree"),
  ),
}));
const SAVINGS = [
  (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text: string) => Buffer.from(text.replaceAll("\n", "  \r")),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text: string) => Buffer.from(text.replace(/^ +/gm, (indent) => indent.replaceAll("  ", "\t"))),
];

fuzz(
  "config text: YAML and JSON come back as written, however they were saved",
  fc.property(tree, fc.boolean(), fc.constantFrom(...SAVINGS), (value, isJson, save) => {
    const text = isJson ? JSON.stringify(value, null, 2) : stringify(value, { lineWidth: 0 });
    expect(parseYamlText("config.yaml", textIn(save(text)))).toEqual(value);
  }),
);

fuzz(
  "config text: in a Windows code page it comes back as written if it is ASCII, and is otherwise refused",
  fc.property(tree, (value) => {
    const text = stringify(value, { lineWidth: 0 });
    const read = () =>
      parseYamlText("config.yaml", textIn(Buffer.from(text.replaceAll("€", "\x80"), "latin1")));
    if (/[é€]/.test(text)) expect(read).toThrow(/^line \d+ .*Save the file as UTF-8/);
    else expect(read()).toEqual(value);
  }),
);

neverHangs("config text", YAML, 1_000_000, (text) => parseYamlText("a", textIn(Buffer.from(text))), 3);

fuzz(
  ".env: a quoted value comes back as written, whatever stands around it",
  fc.property(
    fc.string({ unit: fc.constantFrom(..."ab #=\"'\\$é`") }),
    fc.constantFrom("KEY=", "export KEY = ", "  set KEY="),
    fc.constantFrom("", "  ", ' # my "key"'),
    textOf(wordsIn("A|=|\"|'|#|export |\\")),
    (value, start, end, stray) => {
      expect(parseEnvText(`${stray}\n${start}${JSON.stringify(value)}${end}\n${stray}`).KEY).toBe(value);
    },
  ),
);

neverHangs(
  ".env",
  [...wordsIn("A=|A|\"|'|#|export |\\| "), "\n", "\r"],
  1_000_000,
  (text) => parseEnvText(textIn(Buffer.from(text))),
  6,
);

fuzz(
  "settings: any value gives a warning, or one of the setting's kind that reads back the same",
  fc.property(fc.constantFrom(...SETTING_NAMES), anyJson(textOf(VALUES, 4)), (setting, typed) => {
    const { values, warnings } = resolveSettings([{ place: "it", values: { [setting]: typed } }]);
    const [value, { kind }] = [values[setting], SETTINGS[setting]];
    if (typed !== null && kind.read(typed) === undefined) expect(warnings[0]).toContain(kind.expected);
    expect(warnings.join()).not.toMatch(/\p{Cc}/u);
    if (setting === "privacy_masks" || value === DEFAULTS[setting]) return;
    if (typed !== null && kind.read(typed) === undefined) {
      expect([value, warnings[1]]).toEqual([
        Number.POSITIVE_INFINITY,
        expect.stringContaining("deletes nothing"),
      ]);
      return;
    }
    expect(typeof value).toBe(typeof DEFAULTS[setting]);
    expect(kind.read(value === Number.POSITIVE_INFINITY ? "unlimited" : value)).toEqual(value);
  }),
  1000,
);

neverHangs(
  "settings",
  VALUES,
  1_000_000,
  (text) =>
    resolveSettings([
      {
        place: "it",
        values: {
          [text]: 1,
          sensitivity: text,
          frozen_seconds: text,
          watch_domains: text,
          channels: { [text]: {} },
        },
      },
    ]),
  6,
);

const side = fc.oneof(fc.constantFrom(0, 0.25, "0,5", "50%", 1, -0.1, 2, null, ""), textOf(VALUES, 2));
const someBox = fc.array(side, { minLength: 3, maxLength: 5 });

fuzz(
  "masks: every box is kept and lies inside the frame, or the source stays shut",
  fc.property(fc.array(someBox, { maxLength: 3 }), (boxes) => {
    const { door } = masks.read({ door: boxes });
    if (door === "unreadable") return;
    expect(door).toHaveLength(boxes.length);
    expect(door.every(isInsideFrame)).toBe(true);
  }),
);

fuzz(
  "masks and --roi: a box reads the same in each of its forms",
  fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 4, maxLength: 4 }), (percents) => {
    const meant = percents.map((percent) => percent / 100);
    const texts = [meant.join(), meant.join(", "), percents.map((percent) => `${percent}%`).join()];
    for (const form of [meant, [meant], ...texts])
      expect(masks.read({ door: form })).toEqual({ door: [meant] });
    for (const form of [...texts, `[${meant.join(" ")}]`]) expect(box(form)).toEqual(meant);
  }),
  50,
);

const URLS = wordsIn(`https://|mqtt://|host|:|@|/|?|=|#|[::1]|1883|%|\${KEY}|\${NONE}`);
const configuration = configure({ home: "/nowhere", env: {} });

fuzz(
  "channels: an entry gives a web address or a clear refusal, and its secret is masked in either",
  fc.asyncProperty(
    fc.oneof(damaged([`https://host/\${KEY}`, `https://me:\${KEY}@host`], URLS), anyJson(textOf(URLS))),
    textOf(["url", "URL", "tokn", "-"], 2),
    async (url, key) => {
      const entry = new ChannelSettings({ url, [key]: url }, configuration, (name) =>
        name === "KEY" ? SECRET : undefined,
      );
      outcome(() => entry.allow("url"));
      const said = await entry
        .url("url")
        .then(Redacted.value)
        .then(
          ({ href, protocol }) => expect(protocol).toMatch(/^https?:$/) && href,
          (error) => expectClear(error).message,
        );
      expect(entry.mask(said ?? "")).not.toContain(SECRET);
      expect(channelNameOf(channelNameOf(key))).toBe(channelNameOf(key));
    },
  ),
);

fuzz(
  "base_url and mqtt_url: each gives an address with no login, or a refusal that does not repeat it",
  fc.property(
    damaged([`http://me:${SECRET}@host/v1`, `mqtts://me:${SECRET}@host`, "localhost:1883"], URLS),
    (url) => {
      const broker = outcome(() => brokerOf({ ...configuration, values: { ...DEFAULTS, mqtt_url: url } }));
      const model = outcome(() =>
        endpointOf({ provider: "", baseUrl: url, model: "m", keyVariable: "KEY" }, {}),
      );
      expect(`${broker.refusal}${model.refusal}`).not.toContain(SECRET);
      expect(model.value?.url.password ?? "").toBe("");
      if (broker.value) expect(broker.value.label).toMatch(/^mqtts?:\/\/[^@]+:[1-9]\d*$/);
    },
  ),
);
