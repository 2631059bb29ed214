/** The parts of a sentence that are not the request: background, a second request, and where the speaker is. */
import { type Draft, tidy, trimmed } from "./draft.ts";
import { isClause, isPlural, partsOf } from "./grammar.ts";
import { warnOfAside } from "./leftovers.ts";
import { DO_NOT, dropCourtesy, WATCH } from "./request.ts";
import { DETERMINER, ELDER, PREPOSITION, part, pattern, REQUEST, WHEN } from "./words.ts";

const ELSEWHERE = part`away|out(?: of (?:town|the (?:house|office|room)))?|gone|(?:asleep|sleeping)(?! (?:on|at|in) (?:the|my) )|travell?ing|abroad|in bed|off
  |(?:at|in) (?:the )?(?:work|school|office|gym|a meeting)|on (?:holiday|vacation|a trip|leave)|(?:not )?(?:at )?home|not (?:(?:in|at) (?:the|my) \w+|there|here|in|around)`;
const AWAY = pattern`(?:\b(?:but|and) )?(?:\bonly )?\b(?:(?:while|when|whenever|if|unless|except when|not when|not if|and|after|once|until|as long as)
  \ (?:(?:i am|we are|everyone is|the family is)(?: all| both)? ${ELSEWHERE}|(?:nobody|someone|somebody) is (?:at )?home|the house is empty
  |(?:i|we) (?:have )?(?:leave|left|go out|go to (?:bed|work)|(?:get|come|am|are) (?:back|home)|return|sleep)(?: the house| home| for work)?(?! (?:the|my|a)\b)
  |the alarm is (?:armed|set))|(?:while|when) away|(?:in|during) (?:my|our) (?:absence|holidays?|vacation|trip))\b`;
const ONLY_ASKING = pattern`^(?:\W|${REQUEST}|please)*$`;

export function takeAway(draft: Draft): void {
  const found = AWAY.exec(draft.text);
  if (!found) return;
  draft.warnings.push(
    `${draft.quote(found[0])} is not something that a picture shows, so the rule watches whether or not it is so. Let Home Assistant arm it, with --armed-when.`,
  );
  if (!ONLY_ASKING.test(draft.text.replace(AWAY, ""))) draft.drop(AWAY);
}

const ASKS = part`${REQUEST}(?: (?:again|also|too))? (?:${WHEN}|about)\b(?= (?!and |then |only|per |an? (?:hour|day|minute)|every )\S)(?! (?:so|yes|it is|it does|that happens)(?:$|[,. ]+(?!\w)))`;
const FIRST_ASKS = pattern`(?<!${DO_NOT} )${ASKS}|^${WHEN}\b.+?${REQUEST}(?! ${WHEN})`;
const ASKS_AGAIN = pattern`(?:[,.;]|\b(?:and|also|plus|then)\b)(?: (?:and|also|then|please|separately))* (?:${ASKS}|${WATCH} )
  |(?:\b(?:and(?: also| again)?|also|plus)|[.;])(?:,)? (?:if|when|whenever|whether)\b(?! (?:so|yes|possible|it is still|it stays|it does|that happens|you can))`;

/** Keeps the first of several requests. */
export function takeOtherRequests(draft: Draft): void {
  const first = FIRST_ASKS.exec(draft.text);
  const from = first ? first.index + first[0].length : draft.text.length;
  const second = ASKS_AGAIN.exec(draft.text.slice(from));
  if (!second) return;
  const at = from + second.index;
  draft.warnings.push(
    `${draft.quote(trimmed(draft.text.slice(at)))} is a second request, and was left out. Add it as a rule of its own.`,
  );
  draft.text = tidy(draft.text.slice(0, at));
}

const BEFORE_REQUEST = pattern`^(?<aside>(?:(?!${REQUEST}).){4,300}?)(?:[.!?;:,]| -| so)(?: (?:so|and|just|please|(?:can|could|would) you))*
  \ (?=(?:(?:for|in|over|during) the next|until|today|tonight|tomorrow)\b[^,.]{0,30}?,? ${REQUEST} ${WHEN}|${REQUEST}(?! (?:if|when) (?:so|yes|(?:it|there) is(?: one)?\W*$)).* \S|${WHEN} .*${REQUEST}|${WATCH} )`;
const NOT_BACKGROUND = pattern`^(?:${WHEN}|${PREPOSITION}|${WATCH}|while|unless|after|before|until|during|as long|first|keep|look|only|except|do)\b`;
const SPEAKER = pattern`^(?:i|we) `;
const SPEAKER_AWAY = pattern`^(?:i am|we are|i will be|we will be) (?:going )?${ELSEWHERE}(?= (?:until|for|this|next|today|tonight|tomorrow|from)\b)`;
const AFTER_REQUEST = pattern`(?:(?:[.;,!]| -) (?=(?:i|we) (?!(?:only|just) (?:want|need) |do not (?:need|want) more than))|,? \b(?:because|cos|so that|so (?=i |we )|as (?=i |we )|since (?=i |we )))(?<aside>(?:(?!${REQUEST}).)+)$`;
const THING = new RegExp(
  pattern`\b(?:my|our|the|an?|his|her|their) (?:(?!(?:${PREPOSITION}|${DETERMINER}|and|so|is|are|today|again|first|every|each)\b)[\w'-]+ ?){1,3}`,
  "gi",
);

export const thingsIn = (words: string): string[] => (words.match(THING) ?? []).map((thing) => thing.trim());

/** Takes out what only explains the request. Returns the things that it names, which a later "it" or "she" may mean. */
export function takeBackground(draft: Draft): string[] {
  draft.drop(SPEAKER_AWAY);
  const isExplaining = (aside: string) =>
    !NOT_BACKGROUND.test(aside) &&
    (SPEAKER.test(aside) || /^(?:is|are) there /i.test(aside) || isClause(aside));
  const before = draft.take(BEFORE_REQUEST, ({ aside = "" }, { after }) =>
    isExplaining(aside) &&
    /\b(?:if|when|whenever|once|about|as|moment|time|while) (?!and\b|then\b|so\b|only\b)\w+ ?\S/i.test(after)
      ? aside
      : undefined,
  );
  dropCourtesy(draft);
  const after = draft.take(AFTER_REQUEST, ({ aside }, found) =>
    /\w \w/.test(found.before) ? aside : undefined,
  );
  for (const aside of [before, after]) if (aside) warnOfAside(draft, aside);
  if (!before) return [];
  const subject = partsOf(before)?.subject ?? "";
  const isNamed = /^(?!(?:i|we|it|there|someone|somebody|people|is|are)\b)\w/i.test(subject);
  return [...(isNamed ? [subject] : []), ...thingsIn(before)];
}

const PERSON = pattern`\b(?:${ELDER}|wife|husband|partner|son|daughter|baby|toddler|kid|child|sister|brother|man|woman|boy|girl)\b`;
const REFERRING = pattern`^(?:any(?= (?:are|is)\b)|it(?! is (?:raining|snowing|dark|light|sunny|foggy))(?! (?:rains|snows|starts (?:to )?(?:rain|snow)))|he|she|they|one(?= (?:shows|appears|comes|arrives|is|turns)))\b|(?<=\b(?:see|spot|notice) )one(?= ${PREPOSITION}\b|$)(?! of)
  |(?<=\b(?:\w+s|see|spot|notice|near|on|at|to|in|into|with|from|by|\w+ing) )(?:it|them)\b`;

/** Puts the thing that was named earlier in place of "it", "she" or "they". */
export function withTopic(clause: string, topics: ReadonlyArray<string>): string {
  return clause.replace(REFERRING, (pronoun) => {
    const fits = (topic: string) =>
      /^the[ym]|^any/i.test(pronoun)
        ? isPlural(topic) || /sheep|deer|fish/i.test(topic)
        : !isPlural(topic) && (/he$/i.test(pronoun) || !PERSON.test(topic));
    // "One" may stand for one of several: "we've had foxes, so shout if you see one".
    return topics.find(fits) ?? (/^one$/i.test(pronoun) ? topics[0] : undefined) ?? pronoun;
  });
}
