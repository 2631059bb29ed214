/** The soak in small: what a real engine holds must not add up over reconnections. It counts, and times nothing. */
import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/scratch.ts";
import { MEDIAMTX } from "./cameras.ts";
import type { Sample } from "./engine.ts";
import { isRunning } from "./processes.ts";
import { openSite, type Site } from "./site.ts";

const canRun = existsSync(MEDIAMTX) && process.platform === "linux";
if (!canRun)
  console.warn("SKIPPED: the soak needs Linux and MediaMTX. Install micromamba, then run npm test again.");

const PLAN = {
  cameras: 2,
  rules: 4,
  width: 320,
  periodSeconds: 4,
  settings: { rule_min_interval_seconds: 0 },
};
const OUTAGES = ["crash", "shutdown"] as const;
/** What a rule may keep once it owes no verdict: an episode's proof, the view before it, and a hearing's frames. */
const FRAMES_A_RULE = 10;
const PATIENT = { timeout: 90_000, interval: 100 };

/** A call that is under way holds a connection and some frames, so each count is given time to come down. */
const settlesTo = (site: Site, gauge: keyof Sample, most: number) =>
  expect
    .poll(async () => (await site.hub.sample())[gauge], { ...PATIENT, message: gauge })
    .toBeLessThanOrEqual(most);

async function untilWatching(site: Site): Promise<Sample> {
  await site.untilOnline();
  await expect.poll(site.hub.sample, PATIENT).toMatchObject({ children: site.hub.children, zombies: 0 });
  return site.hub.sample();
}

async function untilEachAlerts(site: Site): Promise<void> {
  const before = site.alerts();
  await expect.poll(() => site.alerts().every((count, at) => count > before[at]), PATIENT).toBe(true);
}

test.skipIf(!canRun)(
  "reconnections leave no thread, descriptor, child or frame",
  { timeout: 300_000 },
  async () => {
    const site = await openSite(scratch(), PLAN, (stop) => onTestFinished(async () => void (await stop())));
    await untilEachAlerts(site);
    const first = await untilWatching(site);
    const decoders = new Set(first.childIds);
    for (const outage of OUTAGES) {
      await site.interrupt(outage);
      await settlesTo(site, "frames", FRAMES_A_RULE * PLAN.rules);
      await site.restore();
      for (const id of (await untilWatching(site)).childIds) decoders.add(id);
      await site.visit();
    }
    await untilEachAlerts(site);
    await settlesTo(site, "threads", first.threads);
    await settlesTo(site, "descriptors", first.descriptors);

    await site.deleteRules();
    await expect.poll(site.hub.sample, PATIENT).toMatchObject({ frames: 0, children: 0 });
    expect((await site.hub.sample()).framesEver).toBeGreaterThan(2 * FRAMES_A_RULE * PLAN.rules);
    expect(decoders.size).toBeGreaterThanOrEqual((OUTAGES.length + 1) * site.hub.children);
    expect([...decoders].filter(isRunning)).toEqual([]);
  },
);
