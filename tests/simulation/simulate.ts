import { createHash } from "node:crypto";
import { episodesAlert, eventsArrive, neverBlind, onceAnEpisode, onceAnEvent } from "./checks/alerts.ts";
import { callCaps, messageCaps } from "./checks/caps.ts";
import type { Check } from "./checks/check.ts";
import { deadlinesAreMissed, deadlinesFindWhatStays } from "./checks/deadlines.ts";
import { eventsAreCopied, nodesKeepNothing, noticesOfNodesAreTrue, silenceIsTold } from "./checks/nodes.ts";
import { blindnessIsTold, lastNoticeIsTrue } from "./checks/notices.ts";
import { perceptionIsSound } from "./checks/perception.ts";
import { chatsApart } from "./checks/privacy.ts";
import { changesSurvive, factsAlternate, logIsClean } from "./checks/restarts.ts";
import {
  conditionsAreMet,
  countsAreRight,
  onlyOnDuty,
  remindersKeepTime,
  stillnessIsReal,
} from "./checks/terms.ts";
import { play } from "./play.ts";
import type { Record } from "./record.ts";
import { storyOf } from "./story.ts";

const CHECKS: { [name: string]: Check } = {
  "Call caps": callCaps,
  "Alert and notice caps": messageCaps,
  "Every event arrives": eventsArrive,
  "Every episode alerts": episodesAlert,
  "One event an episode": onceAnEpisode,
  "One alert an event": onceAnEvent,
  "Never blind": neverBlind,
  "Missed deadlines": deadlinesAreMissed,
  "Still so at a deadline": deadlinesFindWhatStays,
  Reminders: remindersKeepTime,
  Counts: countsAreRight,
  Conditions: conditionsAreMet,
  Stillness: stillnessIsReal,
  "Only on duty": onlyOnDuty,
  Perception: perceptionIsSound,
  "Blindness is told": blindnessIsTold,
  "The last notice is true": lastNoticeIsTrue,
  "Changes survive": changesSurvive,
  "Facts alternate": factsAlternate,
  "Clean log": logIsClean,
  "Chats apart": chatsApart,
  "One copy an event": eventsAreCopied,
  "Silence is told": silenceIsTold,
  "Notices of nodes are true": noticesOfNodesAreTrue,
  "Nodes keep nothing": nodesKeepNothing,
  "Frames released": ({ end }, { framesLeaked }, expect) =>
    expect(framesLeaked === 0, end, `${framesLeaked} frames were never released.`),
};

/** Of all that was seen. Rule ids and the names of photos are random, and are left out, as is the log. */
export function digestOf(record: Record): string {
  const text = JSON.stringify({ ...record, log: [], events: [...record.events.values()] });
  return createHash("sha256")
    .update(text.replace(/_[0-9a-f]{6}\.jpg|r[0-9a-f]{8}/g, ""))
    .digest("hex");
}

export async function simulate(seed: number, days: number) {
  const story = storyOf(seed, days);
  const replay = `npx tsx tests/simulation/main.ts ${seed} 1 ${days}`;
  const record = await play(story).catch((cause: unknown) => {
    throw new Error(`Seed ${seed} broke off. Replay it: ${replay}`, { cause });
  });
  const results = Object.entries(CHECKS).map(([name, check]) => {
    const result = { name, cases: 0, breaches: [] as string[] };
    check(story, record, (isKept, at, otherwise) => {
      result.cases += 1;
      if (!isKept) result.breaches.push(`${name}, at ${at.toFixed(1)} s: ${otherwise} Replay it: ${replay}`);
    });
    return result;
  });
  return { story, record, results };
}
