/** A hub and a node with eight cameras, for as many minutes as the argument says, with the RTSP server restarting. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OUTAGES, type Outage } from "../../soak/cameras.ts";
import type { Sample } from "../../soak/engine.ts";
import { openSite, type Site } from "../../soak/site.ts";
import { sharedFile } from "../../support/shared.ts";
import { faultsOf } from "./faults.ts";
import { type Round, rowsOf } from "./rounds.ts";
import { addLastingRules, addPassingRules, countAlerts, ROOMS, type Term } from "./terms.ts";

const MINUTES = Number(process.argv[2] ?? 30);
const ROUNDS = Math.max(2, Math.round(MINUTES / 3));
const SAMPLE_MS = 5000;
const OUTAGE_MS = 6000;
const PERIOD_SECONDS = 80;
/** Two whole visits of the box to every camera, which a count needs. */
const LEAST_ROUND_MS = 2 * PERIOD_SECONDS * 1000 + 10_000;

const film = (name: string) => sharedFile(`filmed/clips/${name}.mp4`);
const PLAN = {
  ...{ cameras: 8, onNode: 3, rules: 50, width: 640, periodSeconds: PERIOD_SECONDS },
  films: { 2: film("street_from_above"), 3: film("highway_tree_shadows"), 7: film("hallway_cctv") },
  signs: Object.values(ROOMS),
  // The least retention that is allowed, about 14 minutes, so that pruning has work to do.
  settings: { perception: true, retention_days: 0.01 },
};

/** The benchmark's harness shows a failed run's standard error alone. */
function print(row: object): void {
  console.log(JSON.stringify(row));
  console.error(JSON.stringify(row));
}

async function playRound(site: Site, lasting: Term[], outage: Outage | undefined, plannedEndMs: number) {
  if (outage) {
    await site.interrupt(outage);
    await sleep(OUTAGE_MS);
    await site.restore();
  }
  const restoredMs = performance.now();
  await site.untilOnline();
  const [onlineMs, alertsBefore, callsBefore] = [performance.now(), site.alerts(), site.calls()];
  const [told, passing] = [site.hub.alerts.length, await addPassingRules(site)];
  const endMs = Math.max(plannedEndMs, onlineMs + LEAST_ROUND_MS);
  const engines = Object.entries(site.engines).map(([name, { children }]) => ({
    name,
    children,
    samples: [] as Sample[],
  }));
  while (performance.now() < endMs || Date.now() < passing.spentMs) {
    await sleep(SAMPLE_MS);
    for (const { name, samples } of engines) samples.push(await site.engines[name].sample());
    await site.visit();
  }
  await passing.purge();
  const alerts = site.hub.alerts.slice(told);
  return {
    outage,
    backSeconds: (onlineMs - restoredMs) / 1000,
    alerts: site.alerts().map((count, camera) => count - alertsBefore[camera]),
    terms: [...lasting, ...passing.terms].map((term) => ({ ...term, alerts: countAlerts(term, alerts) })),
    calls: site.calls() - callsBefore,
    engines: await Promise.all(
      engines.map(async (each) => ({
        ...each,
        collected: await site.engines[each.name].sample({ collect: true }),
      })),
    ),
  };
}

const folder = mkdtempSync(join(tmpdir(), "sentinel-soak-"));
const stops: Array<() => unknown> = [() => rmSync(folder, { recursive: true, force: true })];
let cleared: Promise<unknown> | undefined;
const clearUp = () =>
  (cleared ??= stops.reduceRight((before, stop) => before.then(stop), Promise.resolve<unknown>(undefined)));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => clearUp().then(() => process.exit(130)));

try {
  const site = await openSite(folder, PLAN, (stop) => stops.push(stop));
  const lasting = await addLastingRules(site);
  const [rounds, outages, beganMs] = [[] as Round[], Object.keys(OUTAGES) as Outage[], performance.now()];
  for (let index = 0; index < ROUNDS; index++) {
    const endMs = beganMs + ((index + 1) * MINUTES * 60_000) / ROUNDS;
    const round = await playRound(site, lasting, outages[(index - 1) % outages.length], endMs);
    rounds.push({ ...round, minute: Math.round((performance.now() - beganMs) / 60_000) });
    rowsOf(rounds[index]).forEach(print);
  }
  const notices = site.hub.notices.map((message) => message.replace(/\d+/g, "N").slice(0, 120));
  for (const Notice of new Set(notices))
    print({ table: "Notices", Notice, Times: notices.filter((each) => each === Notice).length });
  const [faults, films] = [faultsOf(rounds), Object.values(PLAN.films)];
  const filmed = films.every(Boolean) ? films.length : "MISSING: ../shared/filmed. Drawn rooms stood in.";
  print({ table: "Result", "Filmed cameras": filmed, Outages: ROUNDS - 1, Faults: faults.length });
  const said = Object.entries(site.engines).map(
    ([name, engine]) => `The ${name} said:\n${engine.complaints()}`,
  );
  if (faults.length > 0) throw new Error([...faults, ...said].join("\n"));
} finally {
  await clearUp();
}
