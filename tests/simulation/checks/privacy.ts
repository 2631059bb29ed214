import { personOf, tagsIn } from "../record.ts";
import { OWNER, PEOPLE, SOURCES } from "../story.ts";
import type { Check } from "./check.ts";

/** Every question, caption, reason and carrier's complaint has its person's name in it. */
export const chatsApart: Check = (_story, { arrivals, replies, calls, terms }, expect) => {
  const strangerIn = (text: string, person: string) =>
    PEOPLE.find((other) => other !== person && new RegExp(`\\b${other}-|phone of ${other}`).test(text)) ??
    terms.find((term) => term.person !== person && text.includes(term.ruleId))?.person;

  for (const { at, person, envelope } of arrivals) {
    const text = JSON.stringify(envelope.message);
    const stranger = strangerIn(text, person);
    expect(!stranger, at, `${person} was sent something of ${stranger}'s.`);
    const isTheirs = (source: string) =>
      terms.some((term) => term.person === person && term.source === source && term.from <= at);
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
