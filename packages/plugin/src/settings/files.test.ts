import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { configure } from "./settings.ts";
import { DEFAULTS } from "./table.ts";

function configured(files: Record<string, string | Uint8Array>, env = {}, settings = {}) {
  const home = mkdtempSync(join(tmpdir(), "sentinel-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return configure({ home, env, settings });
}

const CLEAN = "idle_check_seconds: 120\nbatch_judging: false\nchat_folders:\n  - /srv/café\n";
const MEANT = { ...DEFAULTS, idle_check_seconds: 120, batch_judging: false, chat_folders: ["/srv/café"] };

test.each([
  ["clean", CLEAN],
  ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["pasted with its code fence", ["```yaml", CLEAN, "```"].join("\n")],
  ["full-width letters", CLEAN.replace("false", "ｆａｌｓｅ")],
  ["tabs", CLEAN.replace("  -", "\t-")],
  ["curly quotes", CLEAN.replace("/srv/café", "“/srv/café”").replace("false", "‘false’")],
  ["no space after a colon", CLEAN.replaceAll(": ", ":")],
  ["other spellings", "Idle-Check-Seconds: 2m\nbatchJudging: 'No'\nCHAT_FOLDERS: /srv/café"],
  ["JSON", '{"idle_check_seconds": "120", "batch_judging": "off", "chat_folders": ["/srv/café"]}'],
  [
    "Hermes' nesting",
    `plugins:\n entries:\n  sentinel-vision:\n   settings:\n${CLEAN.replace(/^/gm, "    ")}`,
  ],
])("a config file reads the same: %s", (_, content) => {
  expect(configured({ "config.yaml": content })).toMatchObject({ values: MEANT, warnings: [] });
});

const latin1 = (text: string) => Buffer.from(text, "latin1");
const ZEROS = "zero bytes, as UTF-16 does";
const UNKNOWN = "a character in an unknown encoding";

test.each([
  ["config.yaml", latin1(CLEAN), 4, UNKNOWN],
  ["config.yaml", latin1("model: a\r\nbase_url: \x93hunter2\x94"), 2, UNKNOWN],
  ["config.yaml", latin1("model: |\n  # caf\xe9"), 2, UNKNOWN],
  ["config.yaml", Buffer.from(CLEAN, "utf16le"), 1, ZEROS],
  ["config.yaml", Buffer.concat([latin1("model: a\n"), Buffer.from("clips: true", "utf16le")]), 2, ZEROS],
  [".env", latin1("# caf\xe9\nA=1\nPASS=hunter2\xa3"), 3, UNKNOWN],
  [".env", Buffer.concat([latin1("# mine\n# too"), Buffer.from("\r\nPASS=hunter2", "utf16le")]), 3, ZEROS],
])(
  "%s in an encoding that would be a guess is refused, with the line and the fix (%#)",
  (name, bytes, line, found) => {
    expect(() => configured({ [name]: bytes })).toThrow(
      new RegExp(`${name}: line ${line} holds ${found}\\. Save the file as UTF-8, and check that line\\.$`),
    );
  },
);

test("a code page in a comment line does no harm", () => {
  const { values, env } = configured({
    "config.yaml": latin1("# K\xfcche\nmodel: a"),
    ".env": latin1("# caf\xe9\r\nKEY=b"),
  });
  expect([values.model, env.KEY]).toEqual(["a", "b"]);
});

test.each([
  "channels:\n\tphone:\n\t\ttype: ntfy\n\t\ttopic: a\n",
  "channels:\n\tphone:\n\t  type: ntfy\n\t  topic: a\n",
  "channels:\n\tphone:\n\t\ttype: ntfy\n\t\ttopic: a\nwatch_domains:\n  - lock\n",
  "channels:\n  phone:\n\t\n\t# mine\n    type: ntfy\n    topic: a\n",
  '{\n\t"channels": {\n    "phone": {"type": "ntfy",\n\t"topic": "a"}}}',
  "channels:\n  phone:\n    <<: &usual {type: ntfy}\n    topic: a\n",
])("indentation that has one reading is read: %j", (content) => {
  const { values, warnings } = configured({ "config.yaml": content });
  expect([values.channels, warnings]).toEqual([{ phone: { type: "ntfy", topic: "a" } }, []]);
});

test.each([
  ["default_source: window:Report - “Final”", { default_source: "window:Report - “Final”" }],
  ["chat_folders:\n  - /srv/my “stuff”", { chat_folders: ["/srv/my “stuff”"] }],
  ["{“model”:“a”, “watch_domains”: [“b”,“c”]}", { model: "a", watch_domains: ["b", "c"] }],
  ["model: 1.10", { model: "1.10" }],
  ["%YAML 1.1\n---\nmodel: 9:00", { model: "9:00" }],
  [
    "channels: {a: {chat_id: -1001234567890123456789, topic: 007}}",
    { channels: { a: { chat_id: "-1001234567890123456789", topic: "007" } } },
  ],
  ['model: "say: “hi”, twice"', { model: "say: “hi”, twice" }],
  [String.raw`ffmpeg: "C:\tools\new\ffmpeg.exe"`, { ffmpeg: String.raw`C:\tools\new\ffmpeg.exe` }],
  [String.raw`ffmpeg: "C:\\tools\\ffmpeg.exe"`, { ffmpeg: String.raw`C:\tools\ffmpeg.exe` }],
  [
    "clips: On\nclip_before_seconds: 0,1 min\nclip_after_seconds: 08",
    { clips: true, clip_before_seconds: 6, clip_after_seconds: 8 },
  ],
  [
    `watch_domains: '["lock", "light"]'\nwatch_entities: |\n  a.b\n  c.d`,
    { watch_domains: ["lock", "light"], watch_entities: ["a.b", "c.d"] },
  ],
  [
    "Tool Guard: YES\nmax-chars: 12 000\nmqtt.prefix: home/",
    { tool_guard: true, max_chars: 12_000, mqtt_prefix: "home" },
  ],
  ["stream_urls: {Haustu\u0308r: rtsp://a/b}", { stream_urls: { Haustür: "rtsp://a/b" } }],
])("%j means what it says", (content, values) => {
  expect(configured({ "config.yaml": content })).toMatchObject({ values, warnings: [] });
});

test.each([
  ["KEY=ab#cd", "ab#cd"],
  ["KEY=#abcd # mine", "#abcd"],
  ["KEY= # none yet", ""],
  ["KEY=“a b”", "a b"],
  ["set KEY=a\"b'c", "a\"b'c"],
  ['export KEY="a\\nb"', "a\\nb"],
  ["KEY='it's' # mine", "it's"],
  ['$env:KEY = "C:\\new\\"', "C:\\new\\"],
])("the .env line %j sets %j", (line, value) => {
  expect(configured({ ".env": line }).env.KEY).toBe(value);
});

test("a variable of the user's own is not taken for a misspelt setting", () => {
  const files = {
    "config.yaml": `stream_urls: {a: "\${SENTINEL_STREAM_URL}"}`,
    ".env": "SENTINEL_STREAM_URL=a\nSENTINEL_STREAM_URL_2=a\nSENTINEL_DEBUG=1\nSENTINEL_HOME=b",
  };
  expect(configured(files).warnings).toEqual([]);
});

test("options win over the environment, which wins over .env, which wins over the file", () => {
  const files = {
    "config.yaml": "confirm_n: 4\nmotion_frames: 0\nbatch_max_rules: 1\nmax_rules: 1",
    ".env":
      "\ufeff# mine\r\nstray\r\nexport SENTINEL_MOTION_FRAMES = 1\r\nSENTINEL_BATCH_MAX_RULES=2\r\nPASS='p@ss#/%1'",
  };
  const { values, env } = configured(
    files,
    { SENTINEL_BATCH_MAX_RULES: "3", SENTINEL_MAX_RULES: "3" },
    { max_rules: 5 },
  );
  expect(values).toMatchObject({ confirm_n: 4, motion_frames: 1, batch_max_rules: 3, max_rules: 5 });
  expect(env.PASS).toBe("p@ss#/%1");
});

test.each([
  ["max_rulez: 3", /no setting "max_rulez".*Did you mean "max_rules"/],
  ["home_assistant:\n  url: a", /no setting "home_assistant".*Did you mean "home_assistant_url"/],
  ["budget:\n  vision_calls_per_day: 9", /no setting "budget".*Did you mean "vision_calls_per_day"/],
  ["{api_key:hunter2}", /^There is no setting "…"/],
  ["max_rules: 9\nsettings: {}", /max_rules .* is ignored: it must stand with the others/],
  ["stream_urls: {front door: rtsp://a/b}", /"front door" of stream_urls .* is ignored.*without spaces/],
  ["stream_urls: {door: {url: rtsp://a/b}}", /"door" of stream_urls .* is ignored/],
  [`node_offers: [${Array(501).fill("screen")}]`, /node_offers .* at most 500/],
  ["vision_calls_per_day: 2.000", /is ignored: it must be a whole number/],
  ["%YAML 1.1\n---\nidle_check_seconds: 5:00", /is ignored: .* such as 90s/],
  ["confirm_k: 99", /confirm_k .* is ignored: it must be a whole number from 1 to 20/],
  ["confirm_k: 5\nconfirm_n: 4", /confirm_k and confirm_n are ignored/],
  ["second_opinion_band_low: 0.9", /second_opinion_band_low and second_opinion_band_high are ignored/],
  ["provider: оллама", /provider .* must be one of ollama/],
  ["time_zone: Mars/Olympus", /time zone such as/],
])("%j leaves the defaults, with a warning", (content, warning) => {
  expect(configured({ "config.yaml": content })).toMatchObject({
    values: DEFAULTS,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  ["0", 0],
  ["-1", Number.POSITIVE_INFINITY],
  ["unlimited", Number.POSITIVE_INFINITY],
  ["1,000", 1000],
  ["null", 60],
])("a cap of %s is %d", (typed, meant) => {
  expect(configured({ "config.yaml": `vision_calls_per_hour: ${typed}` }).values.vision_calls_per_hour).toBe(
    meant,
  );
});

test.each([
  ["model: a\nbase_url: [hunter2", /not valid YAML at line 2\. [^2]*$/],
  ["model: a\nmodel: b", /repeats a name at line 2/],
  ["a:\n  b:\n    c: 1\n\td: 1", /mixes tabs and spaces at line 4\. Indent it with spaces alone/],
  ["channels:\n  phone:\n\ttype: ntfy\n\ttopic: a\n", /mixes tabs and spaces at line 3/],
  ["a:\n  b: 1\nc:\n- d:\n\te: 1", /mixes tabs and spaces at line 5/],
  ["model: *hunter2", /aliases that stand for nothing[^2]*$/],
  ["- model", /holds no settings/],
  [`model: ${"x".repeat(1_000_001)}`, /over 1 MB/],
])("a broken file is refused without being quoted (%#)", (content, message) => {
  expect(() => configured({ "config.yaml": content })).toThrow(message);
});

test("a sub-stream of no stream names the nearest", () => {
  const { warnings } = configured({
    "config.yaml": "stream_urls: {Door: rtsp://a}\nsubstream_urls: {door: rtsp://b}",
  });
  expect(warnings).toEqual(['substream_urls has "door", which stream_urls lacks. Did you mean "Door"?']);
});

test.each([
  "privacy_mask: {door: [0, 0, 1, 1]}",
  "cameras:\n  privacy_masks: {}",
  "privacy_masks: {}\nsettings: {}",
])("masks that are misnamed or misplaced keep sources shut: %j", (content) => {
  const { values, warnings } = configured({ "config.yaml": content });
  expect([values.privacy_masks, warnings]).toEqual([
    "unreadable",
    [expect.stringContaining("privacy_masks")],
  ]);
});

test.each([
  ["forever", Number.POSITIVE_INFINITY],
  ["6 months", 186],
  ["1 Year", 366],
  ["2 weeks", 14],
])("retention_days: %s is understood", (typed, days) => {
  expect(configured({ "config.yaml": `retention_days: ${typed}` })).toMatchObject({
    values: { retention_days: days },
    warnings: [],
  });
});

test.each([
  ["retention_days", { "config.yaml": "retention_days: 0" }],
  ["retention_days", { "config.yaml": "retention_days: a long time" }],
  ["retention_days", { "config.yaml": "retention_days: 99999" }],
  ["retention_days", { "config.yaml": "retension_days: 90" }],
  ["retention_days", { ".env": "SENTINEL_RETENTION_DAY=90" }],
  ["retention_days", { ".env": "SENTINEL_RETENTION_DAYS: 90" }],
  ["max_storage_mb", { "config.yaml": "max_storage_mb: lots" }],
])("%s deletes nothing while it is not understood: %j", (name, files) => {
  const { values, warnings } = configured(files);
  expect([values[name], warnings.at(-1)]).toEqual([
    Number.POSITIVE_INFINITY,
    `Until ${name} can be read, it deletes nothing.`,
  ]);
});

test("a .env line that cannot be read is named by its number alone", () => {
  expect(configured({ ".env": "# keys\n\nA=1\nSENTINEL_API_KEY hunter2\n" }).warnings).toEqual([
    expect.stringMatching(/^Line 4 of \S+\.env is ignored: it must be NAME=value, on one line\.$/),
  ]);
});
