import { personOf, tagsIn } from "../record.ts";
import { OWNER, PEOPLE, SOURCES } from "../story.ts";
import type { Check } from "./check.ts";

/** Every question, caption, reason and carrier's complaint has its person's name in it. */
export const chatsApart: Check = (_story, { arrivals, replies, calls, versions }, expect) => {
  const strangerIn = (text: string, person: string) =>
    PEOPLE.find((other) => other !== person && new RegExp(`\\b${other}-|phone of ${other}`).test(text)) ??
    versions.find((version) => version.person !== person && text.includes(version.ruleId))?.person;

  for (const { at, person, envelope } of arrivals) {
    const text = JSON.stringify(envelope.message);
    const stranger = strangerIn(text, person);
    expect(!stranger, at, `${person} was sent something of ${stranger}'s.`);
    const isTheirs = (source: string) =>
      versions.some(
        (version) =>
          version.person === person &&
          [version.source, version.part?.source].includes(source) &&
          version.from <= at,
      );
    const source = SOURCES.find((each) => text.includes(each) && !isTheirs(each));
    expect(!source, at, `${person} was told of ${source}, which only others watch.`);
  }
  for (const { at, person, text, trespassed } of replies)
    if (person !== OWNER)
      expect(
        !trespassed && !strangerIn(text, person),
        at,
        `${person} was shown another's ${tagsIn(text)[0] ?? "data"}.`,
      );
  for (const { at, tags } of calls)
    expect(new Set(tags.map(personOf)).size <= 1, at, `One call asked of ${tags.join(" and ")}.`);
};
