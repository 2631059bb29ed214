import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, test } from "vitest";
import { Settings } from "../../settings/settings.ts";
import { Oracle } from "../../testing/oracle.ts";
import { MINUTE, rigged } from "../../testing/test-rig.ts";
import { JudgeError } from "../judge/judge-error.ts";
import { Budget } from "./budget.ts";

const embedded = () => Object.assign(new Oracle("the embedded model"), { local: true });

/** Each visit takes four calls: two to begin its episode, and two to end it. */
async function visit(rig, times: number) {
  for (let count = 0; count < times; count += 1) {
    rig.stage.cut(`person ${count}`);
    await rig.pass(40);
    rig.stage.cut(`porch ${count}`);
    await rig.pass(40);
  }
}

test("the default caps do not hold up a local model, and the status says so", async () => {
  const rig = rigged({ models: [embedded()] });
  await rig.watch("person");
  await visit(rig, 20);
  expect([rig.alerts.length, rig.model.calls, rig.notices]).toEqual([20, 81, []]);
  expect((await rig.call("status")).budget).toMatchObject({
    hour_used: 81,
    hour_cap: null,
    day_cap: null,
    paused: false,
  });
});

test("a cap that the user set binds a local model, even when it equals the default", async () => {
  const rig = rigged({ models: [embedded()], settings: { vision_calls_per_hour: 60 } });
  await rig.watch("person");
  await visit(rig, 20);
  expect(rig.model.calls).toBe(59);
  expect(rig.notices).toEqual([expect.stringMatching(/^The budget of 60 vision calls an hour is spent/)]);
  expect((await rig.call("status")).budget).toMatchObject({
    hour_used: 59,
    hour_cap: 60,
    day_cap: null,
    paused: true,
  });
});

test("a local fallback leaves the default caps to the paid model", async () => {
  const [paid, fallback] = [new Oracle("the paid model"), embedded()];
  const rig = rigged({ models: [paid, fallback] });
  await rig.watch("person");
  paid.script = () =>
    new JudgeError({ kind: "busy", message: "It is failing.", retryAfterSeconds: 28 * MINUTE });
  await visit(rig, 20);
  paid.script = () => undefined;
  await rig.pass(3 * MINUTE);
  rig.stage.cut("person");
  await rig.pass(MINUTE);
  expect([paid.calls, fallback.calls]).toEqual([4, 80]);
  expect((await rig.call("rules")).rules[0].events_total).toBe(21);
  expect((await rig.call("status")).budget).toMatchObject({
    hour_used: 4,
    hour_cap: 60,
    text: expect.stringMatching(/^4 of 60 .* The embedded model took 80 more calls, at no cost\.$/),
  });
});

test.each([
  [{}, true, 300],
  [{}, false, 200],
  [{ scan_calls: 200 }, true, 200],
])("a scan with the settings %j, and local %s, is granted %i of 300 calls", (settings, local, granted) => {
  const charges = Budget.use(({ charge }) =>
    Effect.replicateEffect(charge({ purpose: "look", ruleId: "r", local }), 300),
  );
  const layer = Layer.provide(Budget.layerRecording, Settings.layer({ home: "/nowhere", env: {}, settings }));
  expect(Effect.runSync(Effect.provide(charges, layer)).filter((each) => each.granted)).toHaveLength(granted);
});
