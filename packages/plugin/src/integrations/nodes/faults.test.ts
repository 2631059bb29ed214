/** Nothing is lost or doubled, and nobody is left to think that a silent node watches. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { Oracle } from "../../testing/oracle.ts";
import { clustered, MINUTE } from "../../testing/test-rig.ts";
import { GET_RULE, JUDGE, SCENE } from "./protocol.ts";
import { call, method, pack } from "./wire.ts";

const onDoor = { source: "home/stream:door" };

test("a silent node is reported within a minute, and what it saw meanwhile comes later", async () => {
  const { hub, network, show } = await clustered();
  const rule_id = await hub.watch("dog", onDoor);
  network.cut("home");
  await hub.pass(MINUTE);
  expect(hub.notices).toEqual([expect.stringMatching(/^home is not answering/)]);
  expect((await hub.call("rules")).rules[0].status).toMatch(/^source offline: home is not answering/);
  await hub.pass(2 * MINUTE);
  expect((await hub.callSlowly("why", { rule_id })).summary).toMatch(/home is not answering/);

  const shownMs = hub.time.wallMs;
  await show("dog", 20);
  await show("empty", 10 * MINUTE);
  network.mend("home");
  await hub.pass(MINUTE);
  expect(hub.notices.slice(1)).toEqual(["home is answering again."]);
  expect(hub.alerts.map(({ ts_utc }) => Math.abs(Date.parse(ts_utc) - shownMs) < 3000)).toEqual([true]);
  const { log } = await hub.callSlowly("timeline", { rule_id });
  expect(log.filter(({ state }) => state === "source")).toEqual([]);
});

test("a node that restarts and hears nothing is not said to be back", async () => {
  const { hub, node, network } = await clustered();
  await hub.watch("dog", onDoor);
  network.isLost = (_from, to) => to === "home";
  await node.restart(2 * MINUTE);
  await hub.pass(2 * MINUTE);
  expect(hub.notices).toEqual([expect.stringMatching(/^home is not answering/)]);
});

test("a node's own model stands in while the link is down", async () => {
  const own = new Oracle("own");
  const { hub, node, network, show } = await clustered({}, { models: [own] });
  await hub.watch("dog", onDoor);
  expect(own.calls).toBe(0);
  network.cut("home");
  await show("dog");
  expect([(await node.call("events")).count, hub.alerts.length]).toEqual([1, 0]);
  network.mend("home");
  await hub.pass(10);
  expect(hub.shownBy(hub.alerts[0].photo)).toContain("dog");
});

test("a blind camera is reported through the hub, also across restarts", async () => {
  const { hub, node, door } = await clustered();
  await hub.watch("dog", onDoor);
  door.setHealth({ state: "offline", reason: "It is unplugged." });
  door.signal({ type: "notice", message: "Cannot see stream:door." });
  await hub.pass(5);
  expect((await hub.call("rules")).rules[0].status).toBe("source offline: It is unplugged.");
  await hub.restart();
  await node.stop();
  door.setHealth({ state: "online" });
  await node.restart();
  expect(hub.notices).toEqual([
    "On home: Cannot see stream:door.",
    "On home: stream:door can be seen again.",
  ]);
});

test.each(["hub", "node"])("the %s may be killed at any write", async (victim) => {
  for (let writes = 0; writes < 12; writes++) {
    const machines = await clustered();
    const { hub, door } = machines;
    await hub.watch("dog", onDoor);
    machines[victim].writesLeft = writes;
    door.cut("dog");
    await hub.pass(10);
    await machines[victim].kill();
    await machines[victim].restart();
    await hub.pass(MINUTE);
    expect((await hub.call("events")).count, `after ${writes} writes`).toBe(1);
    expect(new Set(hub.alerts.map(({ event_id }) => event_id)).size).toBe(1);
    await machines.cluster.stop();
  }
});

test("records that the broker loses or repeats are stored once", async () => {
  const { hub, network, show } = await clustered({}, { models: [new Oracle()] });
  await hub.watch("dog", onDoor);
  network.isRepeated = () => true;
  await hub.stop();
  await show("dog", 2 * MINUTE);
  network.loseStored();
  for (const scene of ["empty", "big dog"]) await show(scene, 2 * MINUTE);
  await hub.restart();
  await hub.pass(MINUTE);
  expect(hub.alerts.map(({ caption }) => caption)).toEqual(["dog", "big dog"]);
});

test("a rule that was paused or snoozed while the link was down raises no late alert", async () => {
  const { hub, network, show } = await clustered({}, { models: [new Oracle()] });
  const [paused, snoozed] = [await hub.watch("dog", onDoor), await hub.watch("dog", onDoor)];
  network.cut("home");
  await hub.call("update", { rule_id: paused, action: "pause" });
  await hub.call("snooze", { rule_id: snoozed });
  await show("dog");
  network.mend("home");
  await hub.pass(MINUTE);
  const { events } = await hub.call("events");
  expect([hub.alerts, events.map(({ delivery }) => delivery).sort()]).toEqual([
    [],
    ["silenced: the rule was paused", "silenced: the rule was snoozed"],
  ]);
});

test("a withdrawn offer closes the source with no link, and a removed node is reported", async () => {
  const settings = { node_offers: ["door"] };
  const { hub, node, network } = await clustered({}, { settings });
  await hub.watch("dog", onDoor);
  network.cut("home");
  settings.node_offers.length = 0;
  await node.restart();
  expect((await node.call("status")).sources).toEqual([]);
  network.mend("home");
  await hub.pass(5);
  hub.db.exec("DELETE FROM nodes");
  await hub.restart();
  expect(hub.notices).toEqual([
    expect.stringMatching(/no longer offers it/),
    expect.stringMatching(/no node called home/),
  ]);
});

test("a mask on the hub keeps a node's source shut, and says where it belongs", async () => {
  const privacy_masks = { "home/stream:door": [[0, 0, 0.5, 0.5]] };
  const { hub, door } = await clustered({ settings: { privacy_masks } });
  await hub.watch("dog", onDoor);
  await expect(hub.call("look", onDoor)).rejects.toThrow(/Move that entry/);
  expect([door.openings, hub.notices]).toEqual([
    0,
    [expect.stringMatching(/Move that entry of privacy_masks to home/)],
  ]);
});

test("neither side can reach beyond what is offered or assigned", async () => {
  const { hub, node, network } = await clustered({}, {}, (cluster) => cluster.enrol("other", "node"));
  const ruleId = await hub.watch("dog", onDoor);
  const [asHub, asOther] = [network.hub(() => false), network.peer("other")];
  const refusal = (request) => Effect.runPromise(Effect.flip(request)).then(({ message }) => message);
  for (const label of ["camera:0", "stream:garden", "file:/etc/passwd"])
    expect(await refusal(call(asHub.askNode("home"), SCENE, label))).toMatch(/not offered/);
  expect(await refusal(call(asOther.askHub, GET_RULE, ruleId))).toMatch(/no longer assigns/);
  const job = {
    kind: "describe",
    question: "",
    frame: { id: 1, t: 0, width: 1, height: 1, jpeg: new Uint8Array(1) },
  };
  expect(await refusal(call(asOther.askHub, JUDGE, { spending: { purpose: "look", ruleId }, job }))).toMatch(
    /paused, moved/,
  );

  const event = { kind: "event", id: 1, ruleId, question: "?", atMs: 1, t: 0, caption: "forged", reason: "" };
  const records = [
    [1, { ...event, confidence: 1, silenced: false, withheld: "" }],
    [2, { kind: "pause", ruleId }],
    [3, { kind: "notice", group: "", ruleId, subject: "", message: "forged" }],
  ];
  await Effect.runPromise(asOther.send(pack({ after: 0, records })));
  await hub.pass(5);
  expect([hub.delivered, (await hub.call("rules")).rules[0].enabled]).toEqual([[], true]);
  expect(node.stage.openings).toBe(0);
});

test("a later release's fields, records and requests cost only themselves", async () => {
  const { hub, node, network } = await clustered();
  const ruleId = await hub.watch("dog", onDoor);
  await node.stop();
  const [link, next] = [network.peer("home"), hub.time.wallMs * 200];
  const notice = { kind: "notice", group: "", ruleId, subject: "s", message: "Hello.", colour: "red" };
  const records = [
    [next, { kind: "sound" }],
    [next + 1, notice],
  ];
  await Effect.runPromise(link.send(pack({ after: 0, records, more: true })));
  await hub.pass(1);
  expect(hub.notices).toEqual(["On home: Hello."]);
  const unknown = call(link.askHub, method("dance", 1000, Schema.Null, Schema.Null), null);
  await expect(Effect.runPromise(unknown)).rejects.toThrow(/Update Sentinel on both/);
});

test.each(["hub", "node"])("a full disk on the %s is reported, and costs no alert", async (machine) => {
  const machines = await clustered();
  const { hub, show } = machines;
  await hub.watch("dog", onDoor);
  machines[machine].diskIsFull = true;
  await show("dog", 2 * MINUTE);
  expect([hub.alerts, hub.notices]).toEqual([
    [],
    expect.arrayContaining([expect.stringMatching(/^No alerts come from home/)]),
  ]);
  machines[machine].diskIsFull = false;
  await hub.pass(2 * MINUTE);
  expect([hub.alerts.length, hub.notices]).toEqual([
    1,
    expect.arrayContaining(["Alerts can come from home again."]),
  ]);
});

test("a removed node closes its cameras, and opens them if it is let in again", async () => {
  const { hub, node, network, show } = await clustered();
  await hub.watch("dog", onDoor);
  network.removed.add("home");
  await hub.pass(MINUTE);
  expect((await node.call("status")).sources).toEqual([]);
  network.removed.clear();
  await hub.pass(10);
  await show("dog");
  expect(hub.alerts).toHaveLength(1);
});
