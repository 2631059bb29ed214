import { expect, test } from "vitest";
import { topicPrefix } from "../../settings/kinds.ts";
import { DEFAULTS } from "../../settings/table.ts";
import { brokerOf } from "./broker.ts";
import { Claims } from "./claim.ts";

const read = (mqtt_url: string, mqtt_ca_file = "", env = {}) =>
  brokerOf({ values: { ...DEFAULTS, mqtt_url, mqtt_ca_file }, env, home: "/data" });

test.each([
  ["hub.invalid", "mqtt://hub.invalid:1883"],
  ["hub.invalid:1884", "mqtt://hub.invalid:1884"],
  ["MQTTS://hub.invalid/", "mqtts://hub.invalid:8883"],
  ["tcp://[::1]:1883", "mqtt://[::1]:1883"],
  ["ssl://hub.invalid", "mqtts://hub.invalid:8883"],
])("%s is %s", (typed, label) => expect(read(typed).label).toBe(label));

test.each([
  "mqtt://me:hunter2@hub.invalid",
  "me:hunter2#@hub.invalid",
  "mqtt://hub.invalid?password=hunter2",
  "mqtt://hub.invalid/hunter2",
  "http://hunter2.invalid",
  "mqtt://hub.invalid:hunter2",
  "mqtt://",
])("%s is refused without being repeated", (typed) => {
  expect(() => read(typed)).toThrow(/^mqtt_url(?!.*hunter2)/);
});

test("settings that cannot mean what was hoped are refused", () => {
  expect(() => read("hub.invalid", "ca.pem")).toThrow(/not encrypted/);
  expect(() => read("mqtts://hub.invalid", import.meta.filename.replace(".test", "-none"))).toThrow(/ENOENT/);
  expect(() => read("mqtts://hub.invalid", import.meta.dirname)).toThrow(/no certificate/);
  expect(() => read("hub.invalid", "", { SENTINEL_MQTT_PASSWORD: "x" })).toThrow(/no user name/);
  expect(topicPrefix.read(" home/cams/ ")).toBe("home/cams");
  expect(["a/#", "+", "$SYS", "a//b", ""].flatMap((typed) => topicPrefix.read(typed) ?? [])).toEqual([]);
});

test("an engine gives up its id only to an older one that is still connecting", () => {
  const [older, engine, younger] = [new Claims(999), new Claims(1000), new Claims(1001)];
  const [first, second] = [older.next(), older.next()];
  const harmless = [second, second, first, engine.next(), engine.next(), younger.next(), younger.next(), ""];
  expect(harmless.filter((claim) => engine.mustYieldTo(claim))).toEqual([]);
  expect(engine.mustYieldTo(older.next())).toBe(true);
});
