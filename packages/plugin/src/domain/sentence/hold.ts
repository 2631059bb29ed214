/** How long a thing must last, or how soon it must follow another. */
import type { Draft, Found, Groups } from "./draft.ts";
import { DURATION, secondsOf } from "./times.ts";
import { MEASURED, part, pattern, STATE } from "./words.ts";

const AT_LEAST = part`(?:(?:more|longer) than|over|at least|upwards of|a minimum of|in excess of|about|around|roughly|a good|a full|a whole|a solid|like|say) |[>~]=? ?`;
const UNBROKEN = part`(?:,? (?:or (?:more|longer|so|over|thereabouts)|plus|straight|solid|running|in a row|at a (?:time|stretch)|on end|continuously|non-?stop|without a break|at least|minimum|now))*`;
const LENGTH = part`(?<length>${DURATION})${UNBROKEN}(?! (?:ago|before|after|of the|from|away|late|early|left|remaining|fast|slow)\b| to \w+$)`;

const FOR = pattern`\b(?:continuously |even )?for (?:${AT_LEAST}|the (?:last|past) |a (?:period|stretch) of )*(?:an? (?=hour|minute|day))??${LENGTH}
  |\bfor (?:an? |the last |the past )(?:full |whole |solid |good )?(?<unit>minute|hour|day)\b`;
const OF_NOTHING = pattern`\b(?:after |there (?:is|are|has been|have been) )?${AT_LEAST}?(?<length>${DURATION}) (?:(?:pass(?:es)?|go(?:es)? by) )?(?=(?:of|with) (?:no|nobody|inactivity|stillness)\b|without\b)`;
const PERIOD = pattern`\b(?:over|for|during|across) an? (?<length>${DURATION}) (?:period|stretch|span)\b`;
const AFTER = pattern`\b(?:after|past|beyond) ${AT_LEAST}?${LENGTH}|(?<later>${DURATION}) later\b`;
const LONGER = pattern`(?:\b(?:(?:more|longer) than|in excess of|upwards of|going on) |\bover |\bat least |>=? ?)${LENGTH}`;
const BARE = pattern`(?<!\b(?:in|within|every|than) )(?<=\b(?:${STATE}|still|unchanged|\w+ing|spends?|waits?|stays?|lasts?|sits?|lingers?|(?:in|on|at|by|near) (?:(?:the|my|our) )?(?:\w+ )?[a-z]+),? )(?:(?:a good|a full|about|around) )?${LENGTH}(?=$|,| (?:in|on|at)\b)`;
const WITHIN = pattern`\b(?:within|inside(?: of)?|in(?: under| less than)?|less than|no more than) (?:the (?:next|last|past|previous) )?(?<length>${DURATION})(?: later| of (?:that|it|each other)| after(?:wards| that|$)| or less)?(?! (?:of|after|from) )
  |\b(?:with)?in the (?:next|last|past|previous) (?<unit>minute|hour|day)\b`;
const IS_A_TIME = pattern`\b(?:eta|timer|countdown|(?:wait|waiting|queue|travel|response|remaining) time|time (?:left|remaining)|latency|delay|estimate)\b`;

const lengthOf = ({ length, unit, later }: Groups) => secondsOf(length ?? unit ?? later ?? "");

const unlessMeasured = (groups: Groups, { before }: Found) =>
  MEASURED.test(before) ||
  IS_A_TIME.test(before) ||
  (/\d ?m$/.test(groups.length ?? "") && / m$|\b(?:drifts|moves|away)\b/.test(`${before}${groups.length}`))
    ? undefined
    : lengthOf(groups);

export function takeHold(draft: Draft): number | undefined {
  const beforeNothing = draft.take(OF_NOTHING, lengthOf);
  if (beforeNothing)
    draft.text = draft.text.replace(
      /^(?:of|with) (?=no)|^without (?:any )?|^of (?:inactivity|stillness)/i,
      (words) => (/^without/i.test(words) ? "no " : /inactivity|stillness/i.test(words) ? "no movement" : ""),
    );
  return (
    beforeNothing ??
    draft.take(PERIOD, lengthOf) ??
    draft.take(FOR, (groups, { before, after }) =>
      /\bset $/i.test(before) || /^ (?:car|time|person)\b/i.test(after) ? undefined : lengthOf(groups),
    ) ??
    draft.take(AFTER, (groups, found) =>
      /^past/i.test(found.words) ? unlessMeasured(groups, found) : lengthOf(groups),
    ) ??
    draft.take(LONGER, unlessMeasured) ??
    draft.take(BARE, unlessMeasured)
  );
}

export const takeWithin = (draft: Draft): number | undefined =>
  draft.take(WITHIN, (groups, found) =>
    /^(?:less|no more|in )/i.test(found.words) && !/later$/i.test(found.words)
      ? unlessMeasured(groups, found)
      : lengthOf(groups),
  );
