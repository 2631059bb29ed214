import { type Record, tagsIn, type Version } from "../record.ts";
import { EVER, HOUR, overlap } from "../spans.ts";
import type { Story } from "../story.ts";
import type { Check } from "./check.ts";
import { episodeOf, episodesOf, eventsOf, footageFor, ownPauses, SLACK_SECONDS } from "./truth.ts";

/** A change is on disk once it has waited 3 s, and its last frames take a moment more to arrive. */
const SAVED_SECONDS = 5;

/** A picture needs no verdict once its episode has an event, or its rule's maker is told that it was set aside. */
function isSettled(story: Story, record: Record, version: Version, takenAt: number, by: number): boolean {
  const episodes = episodesOf(story, version);
  const episode = episodeOf(episodes, takenAt);
  const hasEvent = eventsOf(record, version).some(
    ({ at }) => takenAt <= at && at < by && episode && episodeOf(episodes, at) === episode,
  );
  const isSetAside = record.arrivals.some(
    ({ at, envelope: { message } }) =>
      takenAt <= at &&
      at < by &&
      message.type === "notice" &&
      message.message.includes("set aside") &&
      tagsIn(message.message).includes(version.tag),
  );
  return hasEvent || isSetAside;
}

/** A picture that still had no verdict when the engine went down is asked about after it is back. */
export const changesSurvive: Check = (story, record, expect) => {
  for (const outage of record.outages)
    for (const version of record.versions) {
      if (story.machineOf.get(version.source) !== outage.machine) continue;
      const calls = record.calls.filter(
        ({ tags, isSecondOpinion }) => tags.includes(version.tag) && !isSecondOpinion,
      );
      const before = calls.filter(({ at }) => at < outage.from);
      const last = before.at(-1);
      const takenAt = last?.pictures.at(-1)?.at;
      if (!last || takenAt === undefined || (last.answeredAt !== undefined && last.answers.length > 0))
        continue;
      const firstAskedAt = before.find(({ pictures }) => pictures.at(-1)?.at === takenAt)?.at ?? last.at;
      if (outage.killed && outage.from - firstAskedAt < SAVED_SECONDS) continue;
      if (isSettled(story, record, version, takenAt, outage.from)) continue;

      const next = calls.find(({ at }) => at >= outage.to - SLACK_SECONDS);
      const waited = { from: takenAt, to: next?.at ?? story.end };
      // These rightly end the wait: a pause, a new question, the end of the rule's hours, a covered lens, and retention.
      const endings = [
        ...version.pauses,
        ...ownPauses(story, record, version),
        { from: version.to, to: EVER },
        ...footageFor(story, version).blind.map(({ from }) => ({ from, to: from + 3 })),
      ];
      const leap = record.leads.filter(({ at }) => waited.from <= at && at <= waited.to).length > 0;
      if (
        version.hours ||
        version.life ||
        leap ||
        waited.to - waited.from > 24 * HOUR ||
        endings.some((each) => overlap(each, waited))
      )
        continue;
      const askedAt = next?.pictures.at(-1)?.at ?? EVER;
      expect(
        askedAt <= outage.from,
        outage.from,
        `${version.tag} lost the change of ${takenAt.toFixed(1)} s in a restart.`,
      );
    }
};

/** For each question, starts and ends alternate, and each event has a start of its own. */
export const factsAlternate: Check = (_story, { versions, facts, events }, expect) => {
  for (const { tag, from, deadline, remind, condition } of versions) {
    const own = facts.filter((fact) => fact.tag === tag);
    for (const [index, { kind }] of own.entries())
      expect(
        kind === (index % 2 === 0 ? "start" : "end"),
        from,
        `Fact ${index + 1} of ${tag} is one ${kind} too many.`,
      );
    if (deadline === "missed" || remind || condition) continue;
    const alerts = [...events.values()].filter((event) => event.tag === tag).length;
    const starts = own.filter(({ kind }) => kind === "start").length;
    expect(alerts <= starts, from, `${tag} has ${alerts} events, but only ${starts} starts.`);
  }
};

/** Every question, caption and reason has a rule's tag in it. Nothing in a story is a reason to log an error, but a kill. */
export const logIsClean: Check = ({ end }, { log }, expect) => {
  for (const entry of log) {
    const text = JSON.stringify(entry);
    expect(tagsIn(text).length === 0, end, `The log tells of a scene: ${text}`);
    expect(
      entry.level !== "error" || text.includes("The engine was killed."),
      end,
      `The log has an error: ${text}`,
    );
  }
};
