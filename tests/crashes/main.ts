/** The long run of kills. Usage: main.ts [KILLS [SEED]] */
import { Chance } from "../bench/engine/chance.ts";
import { killRepeatedly, type Moment } from "./kills.ts";

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
/** Hubs that run side by side, each with a node, since each waits much of the time. */
const HUBS = 2;
/** Of every 20 kills. */
const SHARES: Record<Moment, number> = {
  ...{ "first start": 1, "start-up": 1, pruning: 1, load: 1, "an alert": 9 },
  ...{ "the node's alert, the node": 4, "the node's alert, the hub": 2, "the node's alert, both": 1 },
};

const mix = Object.entries(SHARES).flatMap(([moment, share]) => Array<Moment>(share).fill(moment as Moment));
const chance = new Chance(`moments ${seed}`);
const moments = Array.from({ length: kills }, (_, index) => ({
  moment: mix[Math.floor((index * mix.length) / kills)],
  place: chance.between(0, 1),
}))
  .sort((a, b) => a.place - b.place)
  .map(({ moment }) => moment);

let done = 0;
const onKill = () =>
  ++done % 10 === 0 && console.error(`${done} of ${kills} kills, in ${Math.round(process.uptime())} s`);
const runs = Array.from({ length: Math.min(kills, HUBS) }, (_, hub) =>
  killRepeatedly(
    moments.filter((_, index) => index % HUBS === hub),
    `${seed}.${hub}`,
    { hasNode: true, onKill },
  ).catch((error) => {
    // The others run on, so that each ends its own engines.
    console.error(error);
    process.exitCode = 1;
    return [];
  }),
);
const totals = new Map<string, number>();
for (const tally of await Promise.all(runs))
  for (const [what, count] of tally) totals.set(what, (totals.get(what) ?? 0) + count);
totals.set("Minutes taken", Math.round(process.uptime() / 60));
for (const [what, count] of [...totals].sort())
  console.log(JSON.stringify({ table: `${kills} kills, seed ${seed}`, what, count }));

if (!process.exitCode && (totals.get("Kills with an alert in flight") ?? 0) <= kills / 2)
  throw new Error("Most kills should have had an alert in flight, so this run proves too little.");
