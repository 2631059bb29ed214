// Measures the embedded judge against other models and ways of asking. See docs/reference/embedded-model.md.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { writeDemoClip } from "../../../packages/plugin/src/app/demo/clip.ts";
import { reword } from "../../../packages/plugin/src/domain/rule/presence.ts";
import { nameOf } from "../../../packages/plugin/src/services/inference/hub.ts";
import { install } from "../../../packages/plugin/src/services/inference/install.ts";
import {
  type AskPicture,
  logOddsOf,
  requestFor,
} from "../../../packages/plugin/src/services/judge/embedded/answer.ts";
import {
  answerOf,
  isInDoubt,
  withCloseUp,
} from "../../../packages/plugin/src/services/judge/embedded/evidence.ts";
import { installable } from "../../../packages/plugin/src/services/judge/embedded/installable.ts";
import { CHOSEN, type Published } from "../../../packages/plugin/src/services/judge/embedded/published.ts";
import { cacheFolder } from "../../../packages/plugin/src/settings/paths.ts";
import { readOffline } from "../../../packages/plugin/src/testing/sentences.ts";
import { Candidate } from "./candidate.ts";
import { type Shot, shotsOf } from "./frames.ts";
import { HELD_OUT, type Item, TUNING } from "./items.ts";

const SMALL: Published = {
  ...CHOSEN,
  repository: "HuggingFaceTB/SmolVLM-256M-Instruct",
  revision: "d039ab0d4b9311b617e8ffec1d06c8464364aeb3",
  weights: { bytes: 513_028_808, sha256: "74dea5904032e5ae99a2e0eef5179e6ac0f1dedc3ab0c7c2a5d4d387c843203e" },
};
const VIDEO: Published = {
  ...CHOSEN,
  repository: "HuggingFaceTB/SmolVLM2-500M-Video-Instruct",
  revision: "4cde9d208e19519c36917aa170fffc7e381aa0ad",
  weights: {
    bytes: 2_029_990_624,
    sha256: "b9bfd456c9472c0acd5719d6e514c4b859891af205ee1a736552fd3497b8b0c3",
  },
};

/** The confidence at which the engine counts a hit by default. */
const HIT = 0.7;

/** Gives the probability of yes. */
type Method = (question: string, frame: AskPicture, closeUp?: AskPicture) => Promise<number>;

const PLAIN: Method = async (asked, frame) => {
  const { question, inverted } = reword(asked);
  return 1 / (1 + Math.exp((await frame(requestFor(question))) * (inverted ? 1 : -1)));
};

/** As the judge asks with perception off, but with the item's own box for the close-up. */
const SHIPPED: Method = async (asked, frame, closeUp) => {
  const wording = reword(asked);
  const whole = await logOddsOf(wording.question, frame);
  const looksCloser = closeUp && isInDoubt(wording, whole);
  const evidence = looksCloser
    ? withCloseUp(wording, whole, await logOddsOf(wording.question, closeUp))
    : whole;
  const { match, confidence } = answerOf(wording, evidence);
  return match ? confidence : 1 - confidence;
};

type Row = readonly [label: string, model: Published, method: Method, items: readonly Item[]];

const TABLES: Record<string, readonly Row[]> = {
  models: [CHOSEN, SMALL, VIDEO].map((model) => [nameOf(model), model, PLAIN, TUNING]),
  asking: [
    ["Asked plainly", CHOSEN, PLAIN, TUNING],
    ["As the judge asks", CHOSEN, SHIPPED, TUNING],
  ],
  "held-out": [
    ...["people", "things", "screens"].map(
      (name): Row => [name, CHOSEN, SHIPPED, HELD_OUT.filter(({ topic }) => topic === name)],
    ),
    ["all", CHOSEN, SHIPPED, HELD_OUT],
    ["all, asked plainly", CHOSEN, PLAIN, HELD_OUT],
  ],
};

async function measure(candidate: Candidate, method: Method, item: Item) {
  let seconds = 0;
  const seen = new Set<Shot>();
  const lookAt = (shot: Shot) => async (request: string) => {
    const answer = await candidate.answer(shot, request);
    // The worker remembers a picture, so a second question about it costs little.
    if (!seen.has(shot)) seconds += answer.seconds;
    seen.add(shot);
    return answer.logOdds;
  };
  const { frame, closeUp } = shotsOf(item);
  const yes = await method(readOffline(item.sentence).question, lookAt(frame), closeUp && lookAt(closeUp));
  return { item, yes, seconds, right: yes >= HIT === item.yes };
}

async function printRow(candidate: Candidate, [label, , method, items]: Row): Promise<void> {
  const results: Array<Awaited<ReturnType<typeof measure>>> = [];
  for (const item of items) results.push(await measure(candidate, method, item));
  const hitsAmong = (yes: boolean) => {
    const among = results.filter(({ item }) => item.yes === yes);
    return `${among.filter((result) => result.yes >= HIT).length}/${among.length}`;
  };
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const brier = mean(results.map(({ item, yes }) => (yes - Number(item.yes)) ** 2));
  const seconds = mean(results.map((result) => result.seconds));
  console.log(
    `| ${[label, hitsAmong(true), hitsAmong(false), brier.toFixed(3), seconds.toFixed(1)].join(" | ")} |`,
  );
  for (const { item, yes } of values.misses ? results.filter(({ right }) => !right) : []) {
    console.log(`    ${item.clip} at ${item.seconds} s, "${item.sentence}": ${yes.toFixed(2)}`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
const [scenes = "", ...wanted] = positionals;
const clips = join(scenes, "clips");
if (!existsSync(clips) || wanted.some((name) => !Object.hasOwn(TABLES, name))) {
  console.error(`Usage: compare.ts SCENES_FOLDER [${Object.keys(TABLES).join("] [")}] [--misses]`);
  process.exit(2);
}

const work = fileURLToPath(new URL("../../../bench-results/judge", import.meta.url));
if (!existsSync(join(work, "demo.mp4"))) await writeDemoClip(join(work, "demo.mp4"), "ffmpeg");
const installed = await install({ cacheDir: cacheFolder(process.env) }, installable(CHOSEN));
const candidates = new Map<Published, Candidate>();
for (const [name, rows] of Object.entries(TABLES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n| ${name} | Found | False hits | Brier | CPU seconds |\n|---|---|---|---|---|`);
  for (const row of rows) {
    const [, model] = row;
    const candidate = candidates.get(model) ?? (await Candidate.open({ installed, clips, work }, model));
    candidates.set(model, candidate);
    await printRow(candidate, row);
  }
}
for (const candidate of candidates.values()) await candidate.close();
