/** What an agent is to do when the rule alerts: "..., turn on the porch light". */
import { type Draft, tidy, trimmed } from "./draft.ts";
import { isClause, isPlaced, isPlural, partsOf, withVerb } from "./grammar.ts";
import { WATCH } from "./request.ts";
import { CLOCK, SURE_CLOCK } from "./times.ts";
import {
  DAY_NAME,
  DETERMINER,
  PREPOSITION,
  part,
  pattern,
  QUOTATION,
  REQUEST,
  SOMEONE,
  STATE,
  WHEN,
} from "./words.ts";

export const ACTION_VERB = part`(?:turn|switch|shut|power|open|close|lock|unlock|start|stop|pause|resume|restart|reboot|reset|reload|refresh
  |retry|re-?run|run|kill|cancel|abort|cut|play|sound|ring|beep|flash|blink|dim|raise|lower|set|put|arm|disarm|activate|deactivate
  |enable|disable|trigger|announce|say|speak|call|phone|e-?mail|text|message|tell|notify|alert|warn|ping|page|ask|remind|send|post
  |forward|share|add|append|file|create|make|write|note|log|record|save|take|grab|snap|capture|upload|copy|read|summari[sz]e|describe
  |click|press|hit(?= (?:refresh|enter|retry|reload))|buy|order|book|deploy|merge|push|roll|mute|unmute|spray|fire|launch|execute|update|wake|let|fix|investigate|look up|find out
  |feed|water|scare|shoo|spook|squirt|blast|honk|brew|preheat|unzip|delete|archive|commit|install|reorder|dial|shout|yell|greet|increase|decrease|brighten|(?:get|have)(?= (?:the |my )?\w+ (?:going|started|running|announce|say|tell|play|turn)\b))\b(?![-'])`;
const OBJECT = part`(?:the|an?|my|our|it|them|him|her|all|some|everyone|everything|that|this|me)\b|${QUOTATION}`;
const SWITCHING = part`(?:turn|switch|shut|power) (?:on|off|up|down)\b`;
const NO_VERB = part`(?:${WHEN}|${PREPOSITION}|${DETERMINER}|${SOMEONE}|${WATCH}|beneath|atop|opposite|alongside|beyond|round|upon|via|among|about|throughout|as|half|since|where|next|so|twice|and|or|but|then|while|unless|except|after|before|until|during|within
  |would|could|can|will|may|might|should|how|only|just|not|be|do|is|are|has|have|first|maybe|like|say|ignore|check|keep|look|see|today|tonight|tomorrow|overnight|${DAY_NAME}|nobody|there|i|\w+(?:s|ing|ed|ly))\b`;

const COMMAND = pattern`^(?:${ACTION_VERB}(?! (?:is|are|has|of|stays|shows|says|goes|turns)\b)|(?!${NO_VERB})[a-z]+ ${OBJECT})`;
const KNOWN_COMMAND = pattern`^${ACTION_VERB} (?!(?:is|are|has|of|stays|shows|says|goes|turns|for|at|after|between|again|within)\b)\S`;
const PLAIN_COMMAND = pattern`^(?:${ACTION_VERB} ${OBJECT}|${SWITCHING}|(?:e-?mail|text|call|message|notify|restart|announce|(?:hit|press|click)(?= (?:refresh|enter|retry|reload|ok)\b)) \w|roll back|click \w|(?!${NO_VERB})[a-z]+ (?:it|them) (?:up|down|off|on|out|back|away)\b|have (?:alexa|siri|google|hermes)\b)`;
const STARTS = new RegExp(
  pattern`(?<comma>[,;:.?!] | - )(?:(?:and|then|also|please|just|automatically|(?:can|could) you|i want you to) ){0,6}
    |\ (?<joined>(?:(?:and|then|also|please) ){1,4})|\ `,
  "gi",
);
const HAS_WHEN = pattern`\b(?:${WHEN}|while)\b`;
const HAS_REQUEST = pattern`${REQUEST}`;
const ENDS_IN_REQUEST = pattern`${REQUEST}(?: about it)?$`;
const OPEN_END = pattern`\b(?:${DETERMINER}|is|are|been|not|to|or|and|does|do|can|will|you|they)$`;
/** Words after an action that belong to the rule. */
const RULE_AGAIN = pattern`,? (?:(?:and|then) )*${REQUEST}|,? (?:but )?(?:only )?(?:unless|except|${WHEN}(?! it is done)|(?:between|after|before) ${CLOCK}|at ${SURE_CLOCK}(?=,? ${WHEN})|from ${CLOCK}|at night|overnight
  |(?:on |at )?(?:the )?(?:week(?:day|end)s?|${DAY_NAME}s)|during the|in the (?:morning|evening)s)\b|, (?:but|only|for the next|until|today|tonight|just|not)\b`;

const ANY_COMMAND = pattern`^(?!${NO_VERB})[a-z]+ ${OBJECT}`;
/** With no request, something else must be asked for. */
const ONLY_CONDITION = pattern`^(?!.*${REQUEST}).*\b${WHEN}\b`;
const COMPLETE = pattern`\b(?:${STATE}|in|by|\w+(?:s|ed|ing)|(?:the|my) \w+)$`;

const isHappening = (words: string) => isClause(words) || isPlaced(words);

/** The clause nearest to the end of `text`. */
const lastClause = (text: string): string =>
  trimmed(
    text
      .split(new RegExp(`\\b(?:${WHEN}|while|unless)\\b|${REQUEST}`, "i"))
      .findLast((each) => /\w/.test(each)) ?? "",
  );

function isActionAt(
  before: string,
  after: string,
  { comma, joined }: Partial<Record<string, string>>,
): boolean {
  if (!COMMAND.test(after)) return false;
  const [first = ""] = after.split(/,| and /);
  if (comma)
    return (
      PLAIN_COMMAND.test(after) ||
      !isClause(first) ||
      (KNOWN_COMMAND.test(after) && !HAS_REQUEST.test(before))
    );
  const clause = lastClause(before);
  if (!joined)
    return (
      (PLAIN_COMMAND.test(after) ||
        (ONLY_CONDITION.test(before + after) && COMPLETE.test(clause) && ANY_COMMAND.test(after))) &&
      !HAS_REQUEST.test(before) &&
      !OPEN_END.test(clause) &&
      isClause(clause)
    );
  if (ENDS_IN_REQUEST.test(before) || /please|also/i.test(joined)) return true;
  // In "the kids come in and open the fridge", it is the kids who open it.
  const { subject = "", base } = partsOf(withVerb(clause)) ?? {};
  const isTheirs =
    base &&
    isPlural(subject) &&
    !/then/i.test(joined) &&
    !new RegExp(`^${SWITCHING}|^\\w+ (?:my|me)\\b`, "i").test(after);
  return (
    !isTheirs &&
    (PLAIN_COMMAND.test(after) ||
      /^\w+ (?:it|them)\b/i.test(after) ||
      (KNOWN_COMMAND.test(after) && !isClause(first) && !isPlaced(first)))
  );
}

/** Takes the action that starts at `at`, and leaves the words after it that belong to the rule. */
function takeFrom(draft: Draft, before: string, rest: string): string {
  const end = RULE_AGAIN.exec(rest)?.index ?? rest.length;
  draft.text = tidy(`${before}${before ? "," : ""} ${rest.slice(end)}`);
  return draft.restore(trimmed(rest.slice(0, end)));
}

const TERMS_FIRST = pattern`(?:^|[,:]|\b(?:and|please|night|overnight|dark|sunset|midnight|today|tonight|tomorrow|\w+days?|weekends?|mornings?|evenings?|hours?)|\d|\d ?[ap]m)$`;

function takeLeading(draft: Draft): string | undefined {
  const end = draft.text.search(HAS_WHEN);
  const words = draft.text.slice(0, Math.max(0, end)).split(" ").slice(0, 24);
  const at = words.findIndex((_, index) => {
    const [before, rest] = [words.slice(0, index).join(" "), words.slice(index).join(" ")];
    const isCommand = index === 0 ? COMMAND.test(rest) : KNOWN_COMMAND.test(rest);
    return (
      isCommand &&
      TERMS_FIRST.test(before) &&
      (PLAIN_COMMAND.test(rest) || !isClause(trimmed(rest))) &&
      !/^(?:start|stop) (?:watching|at|after|on|in|tomorrow|from)\b/i.test(rest)
    );
  });
  if (at < 0) return undefined;
  const before = words.slice(0, at).join(" ");
  return takeFrom(draft, trimmed(before), draft.text.slice(before.length).trim());
}

function takeTrailing(draft: Draft): string | undefined {
  const { text } = draft;
  for (const { 0: gap, index, groups = {} } of text.slice(0, 600).matchAll(STARTS)) {
    const [before, after] = [text.slice(0, index), text.slice(index + gap.length)];
    if (
      /^(?:start|stop|end|begin) (?:watching|at|after|on|in|tomorrow|from)\b/i.test(after) ||
      !isActionAt(before, after, groups)
    )
      continue;
    if (HAS_WHEN.test(before) || HAS_REQUEST.test(before) || isHappening(before))
      return takeFrom(draft, before, after);
  }
  return undefined;
}

export const takeAction = (draft: Draft): string | undefined =>
  [takeLeading(draft), takeTrailing(draft)].filter(Boolean).join(", and ") || undefined;
