import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { readDigest } from "../../app/hermes-home-assistant/commands.ts";
import { SourceFailure } from "../../services/source/failure.ts";
import { chat } from "../../testing/rig.ts";
import { clustered, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";
import type { Connect, Update } from "./connection.ts";
import { entityOf } from "./entity.ts";
import { listen } from "./listener.ts";

const BELL = "binary_sensor.doorbell";
const DOOR = "binary_sensor.front_door";
const ATTRIBUTES = {
  [DOOR]: { friendly_name: "Front door", device_class: "door" },
  "zone.office": { friendly_name: "Ann's Work" },
  "input_select.mode": { options: ["Day", "Night shift"] },
  "sensor.power": { unit_of_measurement: "W" },
  "event.gate": { event_types: ["single_press"] },
};

const CONNECTED = { home_assistant_url: "http://127.0.0.1:1" };

/** The engine on virtual time, with a scripted connection. */
async function home(settings = {}, rig = rigged({ settings: { ...CONNECTED, ...settings } })) {
  const states = {
    "zone.home": "2",
    [BELL]: "off",
    [DOOR]: "off",
    "light.hall": "off",
    "event.gate": "unknown",
    "zone.office": "0",
    "person.ann": "home",
    "device_tracker.phone": "home",
    "lock.front": "locked",
    "alarm_control_panel.house": "disarmed",
    "input_select.mode": "Day",
    "sensor.power": "12.5",
    "sensor.washer": "idle",
  };
  const entity = (id: string) => entityOf({ entity_id: id, state: states[id], attributes: ATTRIBUTES[id] });
  const server = { attempts: 0, failure: undefined as SourceFailure | undefined };
  let link: { tell(news: Update): void; lost: Deferred.Deferred<never, SourceFailure> } | undefined;
  const connect: Connect = (tell) =>
    Effect.suspend(() => {
      server.attempts += 1;
      if (server.failure) return Effect.fail(server.failure);
      link = { tell, lost: Deferred.makeUnsafe() };
      tell({ type: "registry", registry: new Map([[DOOR, { area: "Hall", isMinor: false }]]) });
      tell({ type: "connected", entities: Object.keys(states).map(entity) });
      return Deferred.await(link.lost);
    });
  rig.fork(listen(connect));
  await rig.pass(1);
  return {
    rig,
    server,
    async set(id: string, state: string, seconds = 5) {
      states[id] = state;
      link?.tell({ type: "state", entity: entity(id) });
      await rig.pass(seconds);
    },
    goDown(code = "unreachable") {
      server.failure = new SourceFailure(code, "It is off.");
      Deferred.doneUnsafe(link.lost, Effect.fail(server.failure));
      link = undefined;
    },
    rule: async () => (await rig.call("rules")).rules[0],
    captions: async (input = {}) =>
      (await rig.call("events", input)).events.map(({ caption }) => caption).reverse(),
  };
}

test("a rule opens its camera only while nobody is home, and says so", async () => {
  const { rig, set, rule } = await home();
  const id = await rig.watch("person", { armed_when: "Nobody is home" });
  await rig.pass(2 * MINUTE);
  expect([rig.stage.openings, rig.model.calls]).toEqual([0, 0]);
  expect(await rule()).toMatchObject({
    armed_when: "zone.home=0",
    status: "disarmed: zone.home is 2, and the rule needs zone.home=0.",
  });
  expect(await rig.call("why")).toMatchObject({
    cause: "disarmed",
    summary: expect.stringContaining("zone.home is 2"),
  });

  await set("zone.home", "0");
  rig.stage.cut("person");
  await rig.pass(10);
  expect(rig.alerts).toHaveLength(1);
  await set("zone.home", "1");
  expect(rig.stage.isOpen).toBe(false);
  await set("zone.home", "unavailable");
  expect([rig.stage.isOpen, (await rule()).last_error]).toEqual([
    true,
    expect.stringContaining("unavailable"),
  ]);
  await set("zone.home", "1");
  await rig.call("update", { rule_id: id, action: "edit", changes: { cooldown_seconds: 5 } });
  expect((await rule()).armed_when).toBe("zone.home=0");
  await rig.call("update", { rule_id: id, action: "edit", changes: { armed_when: "" } });
  await rig.pass(5);
  expect([rig.stage.isOpen, (await rule()).armed_when]).toEqual([true, null]);
});

test("a restart opens no camera before the states are known", async () => {
  const { rig } = await home();
  await rig.watch("person", { armed_when: "zone.home=0" });
  await rig.restart();
  expect(rig.stage.openings).toBe(0);
});

test("the sentence may say that nobody must be home", async () => {
  const { rig } = await home();
  const { rule } = await rig.call("watch", {
    what: "tell me if someone appears, but only when nobody's home",
  });
  expect(rule).toMatchObject({ armed_when: "zone.home=0", watching_for: expect.stringContaining("nobody") });
  expect(rule.question).not.toMatch(/nobody/);
  expect((await rig.call("watch", { what: "tell me when nobody is home" })).rule.armed_when).toBeNull();
});

test("the doorbell buys one look at a scene that the gate and the memory think they know", async () => {
  const { rig, set } = await home();
  await rig.watch("person", { look_when: `${BELL}=on, event.gate` });
  const before = rig.model.calls;
  await set(BELL, "on", 1);
  await set(BELL, "off", 1);
  await set(BELL, "on", 20);
  await set(BELL, "off", 20);
  await set(BELL, "unavailable", 20);
  expect(rig.model.calls - before).toBe(1);

  rig.model.script = () =>
    JSON.stringify({ match: true, confidence: 0.95, reason: "Far off.", caption: "A visitor" });
  await set("event.gate", "2026-03-02T12:01:00+00:00");
  expect(rig.alerts.map(({ caption }) => caption)).toEqual(["A visitor"]);
  expect((await rig.call("why")).log.map(({ text }) => text)).toContain(
    "event.gate became pressed, so it looked at once.",
  );
});

test("a restless entity keeps to the budget, and to the rule's cooldown", async () => {
  const { rig, set } = await home({ rule_calls_per_hour: 8 });
  await rig.watch("person", { look_when: "light.hall" });
  for (let flips = 1; flips < 100; flips++) await set("light.hall", flips % 2 ? "on" : "off", 20);
  expect(rig.model.calls).toBeGreaterThan(4);
  expect(rig.model.calls).toBeLessThanOrEqual(8);

  const cooling = await home();
  await cooling.rig.watch("person", { look_when: BELL, cooldown_seconds: 300 });
  cooling.rig.stage.cut("person");
  await cooling.rig.pass(10);
  const before = cooling.rig.model.calls;
  await cooling.set(BELL, "on", 10 * MINUTE);
  expect(cooling.rig.model.calls).toBe(before);
});

test("an outage is told once, arms the rule, and hides no change", async () => {
  const { rig, server, goDown, set, captions } = await home({ watch_entities: [DOOR] });
  await rig.watch("person", { armed_when: "zone.home=0" });
  goDown();
  await rig.pass(2);
  server.failure = undefined;
  await rig.pass(2 * MINUTE);
  expect([rig.notices, rig.stage.openings]).toEqual([[], 0]);

  goDown();
  server.attempts = 0;
  await set(DOOR, "on", HOUR);
  expect(rig.notices).toEqual(["Cannot see Home Assistant. It is off. Rules stay armed meanwhile."]);
  expect(rig.stage.isOpen).toBe(true);
  expect(server.attempts).toBeLessThan(70);
  server.failure = undefined;
  await rig.pass(2 * MINUTE);
  expect(rig.notices.slice(1)).toEqual(["Home Assistant can be seen again."]);
  expect([rig.stage.isOpen, await captions()]).toEqual([false, ["Front door: open"]]);
});

test.each([
  [{}, []],
  [{ watch_all: true, ignore_entities: [BELL] }, ["Front door: open", "hall: on"]],
  [{ watch_domains: "Binary_Sensor" }, ["Front door: open", "doorbell: on"]],
  [{ watch_domains: ["light"], watch_entities: [BELL] }, ["doorbell: on", "hall: on"]],
  [{ watch_entities: [BELL], ignore_entities: [BELL] }, []],
])("the filter %j keeps %j", async (settings, kept) => {
  const { set, captions } = await home(settings);
  for (const id of [DOOR, BELL, "light.hall"]) await set(id, "on");
  expect(await captions()).toEqual(kept);
});

test("state events are the owner's history: searchable, free, silent and spaced out", async () => {
  const { rig, set, captions } = await home({ watch_all: true });
  await set(DOOR, "on");
  await set(DOOR, "off");
  await set(DOOR, "on", MINUTE);
  await set(DOOR, "unavailable");
  await set(DOOR, "on", MINUTE);
  expect(await captions({ text: "hall", kind: "state" })).toEqual(["Front door: open"]);
  expect(await captions({ kind: "camera" })).toEqual([]);
  expect([rig.model.asked, rig.delivered]).toEqual([[], []]);
  const [event] = (await rig.call("events")).events;
  expect(event).toMatchObject({ kind: "state", photo: null, source: `ha:${DOOR}` });
  expect((await rig.call("events", {}, chat("a"))).count).toBe(0);
  await expect(rig.call("feedback", { event_id: event.event_id, verdict: "correct" })).rejects.toThrow(
    /is a state/,
  );
});

test("too many state events push out only their own oldest", async () => {
  const { rig, set, captions } = await home({ watch_all: true });
  await rig.watch("person");
  rig.stage.cut("person");
  await rig.pass(10);
  await set(DOOR, "on");
  rig.db.exec(`
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)
    INSERT INTO events (kind, rule_id, rule_text, source, at_ms, source_seconds, caption, reason)
    SELECT kind, rule_id, '', source, at_ms + 1, 0, '', '' FROM n, events WHERE kind = 'state'`);
  await rig.pass(11 * MINUTE);
  expect([await captions({ text: "door" }), await captions({ kind: "camera" })]).toEqual([[], ["person"]]);
  expect(await rig.pane("history", { kind: "state", limit: 1 })).toMatchObject({ total: 50_000 });
});

test("the digest reads states and sightings on the local clock", async () => {
  const { rig, set } = await home({ watch_all: true, time_zone: "America/Chicago" });
  await rig.watch("cat", { what: "the cat comes in" });
  for (let day = 0; day < 3; day++) {
    await set(DOOR, "on");
    await set(DOOR, "off");
    await set("sensor.heat", "20", MINUTE);
    await set("sensor.heat", "21");
    rig.stage.move("cat", 3);
    await rig.pass(MINUTE);
    rig.db.exec("UPDATE events SET at_ms = at_ms - 86400000");
  }
  const digest = await new Promise((resolve) =>
    rig.fork(Effect.orDie(Effect.map(readDigest, ({ digest }) => resolve(digest)))),
  );
  expect(String(digest).split("\n").slice(1)).toEqual([
    "- Hall, Front door: closed 06:00-06:04 (3x on 3 days)",
    "- Hall, Front door: open 06:00-06:04 (3x on 3 days)",
    "- camera:0, the cat comes in 06:01-06:05 (3x on 3 days)",
  ]);
});

test("a chat reaches the house only if the owner allows it, and a typo is refused", async () => {
  const { rig } = await home();
  for (const input of [{ source: "ha:camera.porch" }, { armed_when: "nobody is home" }, { look_when: "x.y" }])
    await expect(rig.watch("person", input, chat("a"))).rejects.toThrow(/chat_home_assistant/);
  await expect(rig.watch("person", { look_when: "binary_sensor.dorbell" })).rejects.toThrow(`${BELL}`);
  await expect(rig.watch("person", { armed_when: BELL })).rejects.toThrow(/which state/);
  await (await home({ chat_home_assistant: true })).rig.watch("person", { look_when: BELL }, chat("a"));
  for (const input of [{ source: "ha:camera.porch" }, { look_when: BELL }])
    await expect(rigged().watch("person", input)).rejects.toThrow(/not set up/);
});

test("a defect in the connection is logged as an error, arms the rules, and is followed by a new connection", async () => {
  const rig = rigged({ settings: { home_assistant_url: "http://127.0.0.1:1" } });
  const broken = Deferred.makeUnsafe<void>();
  let attempts = 0;
  const connect: Connect = (emit) =>
    Effect.suspend(() => {
      if (++attempts > 1) return Effect.never;
      emit({ type: "connected", entities: [entityOf({ entity_id: "zone.home", state: "2" })] });
      return Effect.andThen(Deferred.await(broken), Effect.die(new TypeError("a bug")));
    });
  rig.fork(listen(connect));
  await rig.pass(1);
  await rig.watch("person", { armed_when: "zone.home=0" });
  expect(rig.stage.isOpen).toBe(false);
  Deferred.doneUnsafe(broken, Effect.void);
  await rig.pass(MINUTE);
  expect([attempts, rig.stage.isOpen]).toEqual([2, true]);
  expect(rig.log.find(({ level }) => level === "error")?.cause).toContain("TypeError: a bug");
  expect(rig.notices).toEqual([expect.stringContaining("Rules stay armed")]);
});

test.each([
  ["person.ann=away", [false, true, true]],
  ["device_tracker.phone is Away", [false, true, true]],
  ["person.ann=not home", [false, true, true]],
  ["person.ann!=away", [true, false, false]],
  ["person.ann=not_home", [false, false, true]],
  ["person.ann=ann's work", [false, true, false]],
])("%s, at home, in a named zone and in none, arms: %j", async (armed_when, expected) => {
  const { rig, set } = await home();
  await rig.watch("person", { armed_when });
  const armed = [];
  for (const state of ["home", "Ann's Work", "not_home"]) {
    await set(/^[\w.]+/.exec(armed_when)[0], state);
    armed.push(rig.stage.isOpen);
  }
  expect(armed).toEqual(expected);
});

test("a state that the entity cannot have is refused, with those that it can", async () => {
  const { rig } = await home();
  for (const [terms, said] of [
    ["person.ann=awya", /never "awya". It can be: home, away, not_home, Ann's Work\. Did you mean.*away/],
    ["person.ann!=hom", /never "hom"/],
    [`${DOOR}=opened`, /It can be: on, off, open, closed\./],
    [`${BELL}=open`, /It can be: on, off\./],
    ["alarm_control_panel.house=armed_night or away", /never "away".*armed_away/],
    ["input_select.mode=night", /It can be: Day, Night shift\./],
    ["event.gate=double_press", /It can be: single_press\./],
    ["zone.home=off", /is a number, now 2\./],
    ["sensor.power=high", /is a number/],
  ] as const)
    for (const field of ["armed_when", "look_when"])
      await expect(rig.watch("person", { [field]: terms })).rejects.toThrow(said);
  await expect(rig.watch("person", { look_when: `${BELL}=unavailable` })).rejects.toThrow(/No look follows/);

  const fine = `${DOOR}=open, lock.front=jammed, input_select.mode=night_shift, sensor.power=0 w, sensor.washer=rinsing, light.hall=unavailable`;
  await rig.watch("person", { armed_when: fine, look_when: "event.gate=single press" });
  expect((await rig.call("rules")).rules).toMatchObject([{ armed_when: fine }]);
});

test("stillness alerts each time that it is armed, since it cannot see what moves between", async () => {
  const { rig, set } = await home();
  await rig.watch("dog", { stillness: true, hold_seconds: 10 * MINUTE, armed_when: "nobody is home" });
  for (const alerts of [1, 2]) {
    await set("zone.home", "0", HOUR);
    await set("zone.home", "1", HOUR);
    expect(rig.alerts).toHaveLength(alerts);
  }
});

test("a stored state that could not be checked is warned about once it can be", async () => {
  const { rig, server, goDown } = await home();
  goDown();
  await rig.pass(MINUTE);
  await rig.watch("person", { armed_when: "person.ann=awya" });
  await rig.watch("cat", { armed_when: "person.ann!=hom" });
  server.failure = undefined;
  await rig.pass(2 * MINUTE);
  const { rules } = await rig.call("rules");
  expect(rules.map(({ last_error, status }) => last_error ?? status).sort()).toEqual([
    expect.stringMatching(/^disarmed: .*never "awya". It can be: home, away/),
    expect.stringMatching(/never "hom"/),
  ]);
});

test("the last state of a cooldown is stored when it ends, with the time at which it came", async () => {
  const { rig, set, captions } = await home({ watch_domains: ["lock"] });
  await set("lock.front", "unlocked");
  await set("lock.front", "locking");
  await set("lock.front", "locked", 19);
  expect(await captions()).toEqual(["front: unlocked"]);
  await rig.pass(2);
  expect(await captions()).toEqual(["front: unlocked", "front: locked"]);
  const [last, first] = rig.db.prepare("SELECT at_ms, reason FROM events ORDER BY id DESC").all();
  expect([last.at_ms - first.at_ms, last.reason]).toEqual([
    10_000,
    "lock.front went from unlocked to locked.",
  ]);

  for (let flips = 1; flips <= 300; flips++) await set("lock.front", flips % 2 ? "unlocked" : "locked", 1);
  await rig.pass(MINUTE);
  const all = await captions({ limit: 100 });
  expect([all.at(-1), all.length <= 13]).toEqual(["front: locked", true]);
});

test("a rule on a node is armed and made to look by its hub, and watches while the link is down", async () => {
  const { hub, door, network } = await clustered({ settings: CONNECTED });
  const { set } = await home({}, hub);
  await hub.watch("person", {
    source: "home/stream:door",
    armed_when: "Nobody is home",
    look_when: `${BELL}=on`,
  });
  expect(door.openings).toBe(0);
  await set("zone.home", "0", MINUTE);
  const calls = hub.model.calls;
  await set(BELL, "on");
  expect([door.isOpen, hub.model.calls]).toEqual([true, calls + 1]);
  await set("zone.home", "1");
  expect(door.isOpen).toBe(false);
  network.cut("home");
  await hub.pass(70);
  expect(door.isOpen).toBe(true);
  network.mend("home");
  await hub.pass(20);
  expect(door.isOpen).toBe(false);
});
