import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { chat } from "../../testing/rig.ts";
import { DAY, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

const refuse = { delivered: false, reason: "The chat is gone." } as const;

async function visits(rig, count: number, gapSeconds = MINUTE) {
  for (let visit = 0; visit < count; visit += 1) {
    for (const shows of ["cat", "empty"]) {
      rig.stage.cut(shows);
      await rig.pass(gapSeconds / 2);
    }
  }
}

test("T3: a refused alert waits through restarts and pruning, with its photo, and is sent once", async () => {
  const rig = rigged({ settings: { retention_days: 0.1 } });
  await rig.watch("cat", { action_prompt: "Shoo it" });
  rig.receipt = () => refuse;
  await visits(rig, 1);
  expect((await rig.call("status")).delivery).toEqual({
    blocked: true,
    reason: "1 alert waiting. The chat is gone.",
  });
  expect((await rig.call("events")).events[0].delivery).toBe("held: The chat is gone.");
  await rig.restart();
  await rig.pass(DAY / 2);
  rig.receipt = () => ({ delivered: true });
  await rig.restart();
  expect(rig.alerts).toMatchObject([{ action_prompt: "Shoo it", skipped: 0 }]);
  expect(rig.shownBy(rig.alerts[0].photo)).toBe("cat");
  await rig.restart();
  await rig.pass(HOUR);
  expect(rig.alerts).toHaveLength(1);
  expect([(await rig.call("events")).count, rig.shownBy(rig.alerts[0].photo)]).toEqual([0, undefined]);
});

test("a chat that refuses holds up no other", async () => {
  const rig = rigged();
  await rig.watch("cat", {}, chat("gone"));
  await rig.watch("cat", {}, chat("here"));
  rig.receipt = ({ origin }) => (origin.chat === "gone" ? refuse : { delivered: true });
  await visits(rig, 3);
  expect(rig.delivered.map(({ origin }) => origin.chat)).toEqual(["here", "here", "here"]);
  expect((await rig.call("status", {}, chat("here"))).delivery.blocked).toBe(false);
});

test("the alert limit outlives a restart, and the next alert counts what it held back", async () => {
  const rig = rigged({ settings: { alerts_per_hour: 3 } });
  await rig.watch("cat");
  await visits(rig, 4);
  await rig.restart();
  await visits(rig, 4);
  expect(rig.alerts).toHaveLength(3);
  expect((await rig.call("status")).delivery.blocked).toBe(false);
  await rig.pass(HOUR);
  expect(rig.alerts.slice(3)).toMatchObject([{ event_id: 8, skipped: 4 }]);
  const outcomes = (await rig.call("events")).events.map(({ delivery }) =>
    delivery.replace(/[: ]+(\d|counted).*/, ""),
  );
  expect(outcomes).toEqual(["delivered", ...Array(4).fill("rate limited"), ...Array(3).fill("delivered")]);
});

test("a rule's alerts are thirty seconds apart", async () => {
  const rig = rigged();
  await rig.watch("cat");
  await visits(rig, 2, 10);
  await rig.pass(MINUTE);
  expect(rig.delivered[1].at - rig.delivered[0].at).toBeCloseTo(30, 1);
});

test("past the notice limit, the last word on a source still arrives", async () => {
  const rig = rigged({ settings: { notices_per_hour: 2 } });
  await rig.watch("cat");
  for (let notice = 1; notice <= 9; notice += 1) {
    rig.stage.signal({ type: "notice", message: `notice ${notice}` });
    await rig.pass(MINUTE);
  }
  await rig.pass(2 * HOUR);
  expect(rig.notices).toEqual(["notice 1", "notice 2", "notice 9"]);
});

test("after an outage, the notices on a source arrive in order", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.receipt = () => refuse;
  rig.stage.signal({ type: "notice", message: "blind" });
  await rig.pass(20 * MINUTE);
  rig.receipt = () => ({ delivered: true });
  rig.stage.signal({ type: "notice", message: "back" });
  await rig.pass(1);
  expect(rig.notices).toEqual(["blind", "back"]);
});

test("what waits for a destination that never answers is bounded", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.receipt = () => refuse;
  await visits(rig, 130, 10);
  expect(rig.db.prepare("SELECT count(*) AS waiting, total(skipped) AS skipped FROM outbox").get()).toEqual({
    waiting: 100,
    skipped: 30,
  });
});

test("waiting alerts follow their rule to a new destination", async () => {
  const rig = rigged();
  const session = (name: string) =>
    ({ trust: "local", origin: { channel: "chats", chat: null, route: { name } } }) as const;
  const rule_id = await rig.watch("cat", {}, session("old"));
  rig.receipt = ({ origin }) => (origin.route.name === "old" ? refuse : { delivered: true });
  await visits(rig, 1);
  await rig.call("here", { rule_id }, session("new"));
  await rig.pass(1);
  expect(rig.delivered).toMatchObject([{ origin: { route: { name: "new" } }, message: { event_id: 1 } }]);
});

test("a notice that newer ones replace while it is on its way still counts toward the limit", async () => {
  let sent = 0;
  const send = () => {
    sent += 1;
    return Effect.as(Effect.sleep(10_000), { delivered: true } as const);
  };
  const rig = rigged({ settings: { notices_per_hour: 2 }, carrier: { send } });
  await rig.watch("cat");
  for (const message of ["Cannot see.", "Can see.", "Cannot see again."]) {
    rig.stage.signal({ type: "notice", message });
    await rig.pass(1);
  }
  await rig.pass(30 * MINUTE);
  expect(sent).toBe(2);
});

test("a defect in a carrier is logged, and the alert is tried again", async () => {
  const rig = rigged();
  await rig.watch("cat");
  rig.receipt = () => {
    throw new TypeError("a bug");
  };
  await visits(rig, 1);
  expect(rig.log.find(({ level }) => level === "error")).toMatchObject({
    message: "The carrier of local failed unexpectedly.",
    cause: expect.stringContaining("TypeError: a bug"),
  });
  expect((await rig.call("status")).delivery.reason).toMatch(/^1 alert waiting\. .*`sentinel logs`/);
  rig.receipt = () => ({ delivered: true });
  await rig.pass(5 * MINUTE);
  expect(rig.alerts).toHaveLength(1);
});

test.each([
  ["mcp:desk", "The MCP client gets them by calling sentinel_wait."],
  ["hermes", "They go out once hermes is attached."],
])("an alert that waits for %s says how to get it", async (channel, advice) => {
  const rig = rigged();
  await rig.watch("cat", {}, { trust: "chat", origin: { channel, chat: channel, route: {} } });
  await visits(rig, 1);
  expect((await rig.call("status")).delivery.reason).toBe(`1 alert waiting. ${advice}`);
});
