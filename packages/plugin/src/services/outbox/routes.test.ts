import { expect, test } from "vitest";
import { OWNER } from "../../operations/caller.ts";
import { chat, type RigOptions } from "../../testing/rig.ts";
import { HOUR, rigged } from "../../testing/test-rig.ts";
import { abandonOrphans } from "./abandon.ts";

const channels = { phone: { type: "ntfy" }, Family: { type: "telegram" } };
const QUEUES = ["notify:phone", "notify:family"];

function notifying({ settings, carried = ["chats", ...QUEUES] }: RigOptions = {}) {
  const rig = rigged({ settings: { channels, ...settings }, carried });
  return {
    rig,
    /** The queues that a visit's alerts went out by. */
    async visit() {
      for (const shows of ["cat", "empty"]) {
        rig.stage.cut(shows);
        await rig.pass(30);
      }
      return rig.delivered
        .splice(0)
        .map(({ origin }) => origin.channel)
        .sort();
    },
    delivery: async () => (await rig.call("events")).events[0].delivery,
  };
}

test("a rule goes to every channel until it names some, and waits for no local listener", async () => {
  const { rig, visit, delivery } = notifying();
  const rule_id = await rig.watch("cat");
  const route = (...notify: string[]) => rig.call("update", { rule_id, action: "edit", changes: { notify } });
  expect(await visit()).toEqual(["notify:family", "notify:phone"]);
  expect(await delivery()).toMatch(/^delivered [\d:]+ to family, phone$/);
  expect((await rig.call("status")).delivery.blocked).toBe(false);
  expect((await route(" Phone ")).message).toMatch(/It notifies phone\.$/);
  expect(await visit()).toEqual(["notify:phone"]);
  expect((await route()).rule.notify).toEqual(["phone"]);
  await expect(route("fone")).rejects.toThrow(/no channel "fone"/);
  await expect(route("none,phone")).rejects.toThrow(/alone/);
  await route("none");
  expect([await visit(), await delivery()]).toEqual([[], "held: waiting to be sent"]);
  await route("default");
  expect(await visit()).toHaveLength(2);
});

test("the default can be narrowed, and notices follow it", async () => {
  const { rig, visit } = notifying({ settings: { default_channels: "family" } });
  await rig.watch("cat");
  expect(await visit()).toEqual(["notify:family"]);
  rig.stage.signal({ type: "notice", message: "Cannot see." });
  await rig.pass(1);
  expect(rig.delivered).toMatchObject([
    { origin: { channel: "notify:family" }, message: { type: "notice" } },
  ]);
});

test("a chat reaches the owner's channels only if the owner sends it there", async () => {
  const { rig, visit } = notifying();
  const guest = chat("guest");
  await expect(rig.watch("cat", { notify: ["phone"] }, guest)).rejects.toThrow(/Only the owner/);
  const rule_id = await rig.watch("cat", {}, guest);
  const edit = { rule_id, action: "edit", changes: { notify: ["all"] } } as const;
  await expect(rig.call("update", edit, guest)).rejects.toThrow(/Only the owner/);
  expect([await visit(), (await rig.call("status", {}, guest)).channels]).toEqual([["chats"], []]);
  await rig.call("update", edit, OWNER);
  expect(await visit()).toEqual(["chats", "notify:family", "notify:phone"]);
});

test("an event tells of each channel, and a retry repeats no other", async () => {
  const { rig, visit, delivery } = notifying();
  await rig.watch("cat");
  const refusing = (more = {}) => {
    rig.receipt = ({ origin }) =>
      origin.channel === "notify:family"
        ? { delivered: false, reason: "Down.", ...more }
        : { delivered: true };
  };
  refusing();
  expect(await visit()).toEqual(["notify:phone"]);
  expect(await delivery()).toBe("partly delivered: reached phone; family held: Down.");
  expect((await rig.call("status")).delivery.reason).toBe("1 alert waiting for family. Down.");
  rig.receipt = () => ({ delivered: true, remark: "without the photo" });
  await rig.restart();
  expect(rig.delivered.splice(0)).toMatchObject([{ origin: { channel: "notify:family" } }]);
  expect(await delivery()).toMatch(/^delivered [\d:]+ to family \(without the photo\), phone$/);

  refusing({ final: true });
  await visit();
  rig.receipt = () => ({ delivered: true });
  await rig.pass(HOUR);
  expect([rig.delivered, await delivery()]).toEqual([
    [],
    "partly delivered: reached phone; family failed: Down.",
  ]);
  expect((await rig.call("status")).delivery.reason).toBe("The last alert did not reach family. Down.");
  await visit();
  expect((await rig.call("status")).delivery.blocked).toBe(false);
});

test("what a local listener leaves behind is not held, if a channel had it", async () => {
  const { rig, visit, delivery } = notifying({ carried: ["local", ...QUEUES] });
  await rig.watch("cat");
  rig.receipt = ({ origin }) =>
    origin.channel === "local" ? { delivered: false, reason: "Gone." } : { delivered: true };
  await visit();
  expect(await delivery()).toMatch(/local held: Gone/);
  await rig.restart();
  expect(await delivery()).toMatch(/^delivered [\d:]+ to family, phone$/);
});

test("a default that names no channel loses nothing, and says so", async () => {
  const { rig, visit, delivery } = notifying({ settings: { default_channels: ["fone"] } });
  await rig.watch("cat");
  await visit();
  expect(await delivery()).toMatch(
    /^held: local: waiting to be sent; fone failed: There is no channel "fone"/,
  );
});

test("alerts stop waiting for a channel that has been removed, and for no other", async () => {
  const kept: Record<string, object> = { ...channels };
  const { rig, visit, delivery } = notifying({ settings: { channels: kept }, carried: [] });
  await rig.watch("cat");
  await visit();
  await rig.stop();
  delete kept.phone;
  const engine = rig.start();
  await engine.runPromise(abandonOrphans(true));
  await engine.dispose();
  expect(await delivery()).toMatch(
    /^held: family: waiting to be sent; phone failed: The channel was taken out/,
  );
});
