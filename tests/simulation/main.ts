/**
 * `main.ts [FIRST_SEED] [SEEDS] [DAYS_EACH] [STEP]`. Every third seed has nodes, so `3 20 1 3` plays only those.
 * With one seed, it also prints all that was seen, in order.
 */
import { HUB } from "./nodes-story.ts";
import { simulate } from "./simulate.ts";
import { DAY } from "./spans.ts";
import { transcriptOf } from "./transcript.ts";

/** Of each three, two last five days and the one with nodes half a day. That makes 1,008 days. */
const SEEDS = 288;

const [first = 1, seeds = SEEDS, days = 5, step = 1] = process.argv.slice(2).map(Number);
if (![first, seeds, days, step].every((each) => Number.isInteger(each) && each > 0)) {
  console.error(
    "Give up to four whole numbers above 0: the first seed, how many seeds, the days of each, and the step between seeds.",
  );
  process.exit(2);
}

const happened = new Map<string, number>();
const checked = new Map<string, { Cases: number; Breaches: number }>();
const breaches: string[] = [];
const last = first + (seeds - 1) * step;
for (let seed = first; seed <= last; seed += step) {
  const { story, record, results } = await simulate(seed, days);
  if (seeds === 1) console.error(transcriptOf(story, record));
  const { calls, arrivals, outages } = record;
  const counts = {
    Days: story.end / DAY,
    "Model calls": calls.length,
    "Calls that failed": calls.filter(({ tags, answers }) => tags.length > answers.length).length,
    Lies: calls.flatMap(({ answers }) => answers).filter(({ isLie }) => isLie).length,
    "Frames that perception got": record.embeddings.length,
    "Of those, wrong, slow or failed": record.embeddings.filter(({ fault }) => fault && fault !== "busy")
      .length,
    Events: record.events.size,
    "Deliveries refused": record.refusals,
    "Deliveries unacknowledged": arrivals.filter(({ acknowledged }) => !acknowledged).length,
    "Blind spells": [...story.footage.values()].flatMap(({ blind }) => blind).length,
    "Clean restarts": outages.filter(({ killed }) => !killed).length,
    Kills: outages.filter(({ killed }) => killed).length,
    "Days with nodes": story.nodes.length > 0 ? story.end / DAY : 0,
    "Events on nodes": record.originals.size,
    "Faults of a link": story.linkSpells.length,
    "Restarts and kills of nodes": outages.filter(({ machine }) => machine !== HUB).length,
    Sleeps: record.sleeps.length,
    "Clock steps": story.mishaps.filter(({ kind }) => kind === "step").length,
    "Pauses, resumes and edits": story.mishaps.filter((mishap) => "rule" in mishap).length,
  };
  for (const [name, count] of Object.entries(counts)) happened.set(name, (happened.get(name) ?? 0) + count);
  for (const result of results) {
    const { Cases = 0, Breaches = 0 } = checked.get(result.name) ?? {};
    checked.set(result.name, { Cases: Cases + result.cases, Breaches: Breaches + result.breaches.length });
    breaches.push(...result.breaches);
    for (const breach of result.breaches.slice(0, 3)) console.error(breach);
  }
  if (((seed - first) / step) % 10 === 9)
    console.error(`Simulated ${(seed - first) / step + 1} of ${seeds} seeds`);
}

const print = (row: object) => console.log(JSON.stringify(row));
for (const [What, Count] of happened) print({ table: `Seeds ${first} to ${last}`, What, Count });
for (const [Check, sums] of checked) print({ table: "Checks", Check, ...sums });
const { user, system } = process.cpuUsage();
console.error(`${breaches.length} breaches, in ${Math.round((user + system) / 1e6)} s of CPU`);
process.exitCode = breaches.length > 0 ? 1 : 0;
