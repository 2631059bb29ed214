import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../base/clocks.ts";
import { Rig } from "../../testing/rig.ts";
import { JudgeError } from "../judge/judge-error.ts";

const THINGS = ["parcel", "bicycle"];
const MOODS = {
  well: undefined,
  silent: "",
  failing: new JudgeError({ kind: "busy", message: "It is failing." }),
  locked: new JudgeError({ kind: "setup", message: "The key is wrong." }),
};

const step = fc.record({
  act: fc.constantFrom("toggle", "toggle", "pass by", "pass by", "mood", "restart", "step clock", "sleep"),
  thing: fc.constantFrom(...THINGS),
  mood: fc.constantFrom("well", ...Object.keys(MOODS)),
  hours: fc.integer({ min: -30, max: 30 }),
  thenSeconds: fc.constantFrom(1, 3, 6, 20, 90, 1000, 5000),
});
const caps = fc.record({
  vision_calls_per_hour: fc.integer({ min: 3, max: 30 }),
  vision_calls_per_day: fc.integer({ min: 10, max: 80 }),
  rule_calls_per_hour: fc.integer({ min: 3, max: 30 }),
});

const busiest = (times: number[], windowMs: number) =>
  Math.max(0, ...times.map((end) => times.filter((at) => at <= end && at > end - windowMs).length));

test("no cap is passed and nothing alerts twice, whatever the model, the clock and restarts do", async () => {
  let alerts = 0;
  const property = fc.asyncProperty(
    caps,
    fc.array(step, { minLength: 30, maxLength: 50 }),
    async (settings, steps) => {
      // Without shared calls, each one belongs to a single rule.
      const rig = new Rig({ settings: { ...settings, batch_judging: false } });
      const calls: Array<{ at: number; text: string }> = [];
      const present = new Map<string, number>();
      const scene = () =>
        ["porch", ...[...present].map(([thing, stay]) => `${thing} ${thing}#${stay}`)].join(" ");
      let mood = "well";
      rig.model.script = ({ text }) => {
        calls.push({ at: rig.time.steadyMs, text });
        return MOODS[mood];
      };
      const ids = {
        parcel: await rig.watch("parcel"),
        bicycle: await rig.watch("bicycle", { hold_seconds: 10, cooldown_seconds: 60 }),
      };

      for (const [index, { act, thing, hours, thenSeconds, ...rest }] of steps.entries()) {
        if (act === "toggle") {
          if (!present.delete(thing)) present.set(thing, index);
          rig.stage.cut(scene());
        } else if (act === "pass by") rig.stage.move(`${scene()} stranger`, 0.9);
        else if (act === "mood") mood = rest.mood;
        else if (act === "restart") await rig.restart();
        else if (act === "step clock") rig.time.stepWallClock(hours * 3600);
        else rig.time.suspend(Math.abs(hours) * 600);
        await rig.pass(thenSeconds);
      }
      await rig.stop();
      rig.db.close();

      const times = (thing = "") => calls.filter(({ text }) => text.includes(thing)).map(({ at }) => at);
      expect(busiest(times(), HOUR_MS)).toBeLessThanOrEqual(settings.vision_calls_per_hour);
      expect(busiest(times(), DAY_MS)).toBeLessThanOrEqual(settings.vision_calls_per_day);
      for (const thing of THINGS) {
        expect(busiest(times(thing), HOUR_MS)).toBeLessThanOrEqual(settings.rule_calls_per_hour);
        const stays = rig.alerts
          .filter(({ rule_id }) => rule_id === ids[thing])
          .map(({ caption }) => caption.match(`${thing}#\\d+`)?.[0]);
        expect(stays).toEqual([...new Set(stays)].filter(Boolean));
        alerts += stays.length;
      }
      expect(rig.stage.framesHeld).toBe(0);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 15, endOnFailure: true });
  expect(alerts).toBeGreaterThan(10);
});
