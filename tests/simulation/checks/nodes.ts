import { HUB } from "../nodes-story.ts";
import { EVER, holds, MINUTE, overlap } from "../spans.ts";
import type { Check } from "./check.ts";
import { deliveryTroubles, lastHeard, watchesThrough } from "./notices.ts";
import { linkTroubles, outagesOf } from "./truth.ts";

const aboutSilence = (node: string) => new RegExp(`^${node} is (not )?answering`);
const aboutTrouble = (node: string) => new RegExp(`^(No alerts|Alerts can) come from ${node}`);

/** The hub has one copy of each event that a node stored, unless its rule was deleted. */
export const eventsAreCopied: Check = ({ end }, { versions, originals, copies }, expect) => {
  for (const [key, { tag, atMs }] of originals) {
    const ruleId = versions.find((version) => version.tag === tag)?.ruleId;
    const isDeleted = versions.findLast((version) => version.ruleId === ruleId)?.to !== EVER;
    // After the clock is set back, a scheduled rule can raise a second event with the very time of its first.
    const [raised, copied] = [originals, copies].map(
      (events) => [...events.values()].filter((each) => each.tag === tag && each.atMs === atMs).length,
    );
    expect(
      copied === raised || (isDeleted && copied < raised),
      end,
      `Event ${key} of ${tag} is one of ${raised} at its time, which have ${copied} copies.`,
    );
  }
};

/** Within a minute of a cut or of a node's end, the makers of its rules have heard of it. */
export const silenceIsTold: Check = (story, record, expect) => {
  for (const version of record.versions) {
    const node = story.machineOf.get(version.source) as string;
    const cuts = story.linkSpells.filter((spell) => spell.node === node && /cut|deaf/.test(spell.kind));
    for (const { from, to } of node === HUB ? [] : [...cuts, ...outagesOf(record, node)]) {
      const span = { from: from - MINUTE, to: from + MINUTE };
      const troubles = [...outagesOf(record, HUB), ...deliveryTroubles(story, version.person)];
      if (to < span.to || !watchesThrough(version, span) || troubles.some((each) => overlap(each, span)))
        continue;
      // A deaf node is still heard once, before it can know that it is deaf.
      const isDeaf = cuts.some((spell) => spell.from === from && spell.kind === "deaf");
      if (isDeaf && to < span.to + 20) continue;
      const heard = lastHeard(record, version.person, aboutSilence(node), span.to + (isDeaf ? 20 : 0));
      const isTold = heard.length > 0 && heard.every((notice) => notice.includes("is not answering"));
      expect(isTold, from, `${version.person} did not hear that ${node} was silent.`);
    }
  }
};

/** No node is blamed while all is well with it, and in the end nobody is left to think that one is out. */
export const noticesOfNodesAreTrue: Check = (story, record, expect) => {
  for (const { name } of story.nodes) {
    for (const { at, person, envelope } of record.arrivals) {
      const text = envelope.message.type === "notice" ? envelope.message.message : "";
      if (!text.startsWith(`${name} is not answering`) && !text.startsWith(`No alerts come from ${name}`))
        continue;
      const causes = [...linkTroubles(story, record, name), ...deliveryTroubles(story, person)];
      expect(
        causes.some((each) => holds(each, at)),
        at,
        `${person} was wrongly told: ${text}`,
      );
    }
    for (const person of new Set(record.versions.map((version) => version.person)))
      for (const about of [aboutSilence(name), aboutTrouble(name)])
        for (const notice of lastHeard(record, person, about, story.end))
          expect(notice.endsWith("again."), story.end, `${person} last heard: ${notice}`);
  }
};

/** Once all is well, a node holds no picture, and nothing of a rule that the hub has deleted. */
export const nodesKeepNothing: Check = ({ end }, { leftOnNodes }, expect) => {
  for (const [what, count] of leftOnNodes) expect(count === 0, end, `${count} ${what} are left.`);
};
