/** How often a rule may alert: its cooldown, its reminders and its number of alerts. */
import type { Draft, Groups } from "./draft.ts";
import { be } from "./grammar.ts";
import { NUMBER, numberOf } from "./numbers.ts";
import { DO_NOT } from "./request.ts";
import { DURATION, secondsOf, UNIT } from "./times.ts";
import { ENDS, part, pattern, REMINDER, REQUEST, WHEN } from "./words.ts";

export interface Pace {
  readonly cooldownSeconds: number | undefined;
  readonly remindSeconds: number | undefined;
  readonly maxAlerts: number | undefined;
}

const JOIN = part`(?:\b(?:and|but|then|with|please|just)(?:,)? ){0,4}`;
const ALERTS = part`(?:alert|notification|message|ping|text|reminder|warning|photo|email)s?\b`;
const EVERY = part`\b(?:(?:every|each|per|in any|in|within) (?:${DURATION}|${UNIT})|an? ${UNIT}|hourly\b|daily\b|half[ -]hourly\b)|/ ?(?:${DURATION}|${UNIT}|h\b)`;
const AT_MOST = part`\b(?:at (?:the )?most|(?:no|not|never) more (?:often |frequently )?than|max(?:imum)?(?: of)?\.?|a maximum of|(?:i )?(?:only|just) (?:want|need)|only|just|up to
  |(?:limit(?:ed)?|rate[ -]limit(?:ed)?|throttled?|cap(?:ped)?|keep)(?: (?:it|them|that|this|(?:the )?${ALERTS}))?(?: to| at)?:?)`;
const ENOUGH = part`(?:at (?:the )?(?:very )?most|max(?:imum)?|tops|only|(?:is|are|will be|would be) (?:enough|plenty|fine|ok|all i need)|will do|and no more)\b`;
const SEND = part`${REQUEST}|send|alert|notify|ping|repeat(?: it| yourself)?|do (?:it|that)|(?:spam|bother) me|go off|fire|trigger`;
const LIMITED = part`(?:i |we )?do not (?:need|want) more than|${DO_NOT} ${SEND}(?: about it)? more (?:often |frequently )?than|${AT_MOST}(?: ${SEND})?`;
const TIMES = part`\b(?<times>once|twice|${NUMBER}|a single)(?: ?x\b| times?| (?<alerts>${ALERTS}))?`;

function periodOf(words = ""): number | undefined {
  const length = words
    .toLowerCase()
    .replace(/^(?:every|each|per|in any|in|within) |^\/ ?/, "")
    .replace(/^half.hourly/, "30 minutes")
    .replace(/hourly|^h$/, "hour")
    .replace("daily", "day");
  return secondsOf(length);
}

const RATE = pattern`${JOIN}(?<limit>${LIMITED} )?${TIMES} ?(?<period>${EVERY})(?<enough>,? ${ENOUGH})?`;
const LEAST_PERIOD = pattern`${JOIN}(?:(?:${LIMITED}|not too often,? (?:say|maybe|like)) (?<period>(?!in |within )${EVERY})(?: or so)?|(?<other>(?=every|hourly|daily)${EVERY}) ${ENOUGH})`;
const AT_LEAST = part`(?:(?:for |of )?(?:at least |a minimum of |minimum |min |another |the next |about )?)`;
const AGAIN = part`(?:${SEND}|(?:alert|notify|ping|repeat|send)ing|you ${REQUEST}|(?:the next|another)(?: one| ${ALERTS})?)(?: again| another(?: one)?)?`;
const GAPS = [
  pattern`${JOIN}\b(?:rate[ -]limit(?:ed)?|throttled?|debounced?|(?:an? )?min(?:imum)? (?:gap|interval|spacing))(?: it)?(?: of| to| at| by|:)? (?<length>${DURATION})`,
  pattern`${JOIN}\btake (?:an? )?(?:(?:break|rest) (?:for|of) )?(?<length>${DURATION})(?: (?:break|pause|rest|breather|off)|(?<=(?:break|rest) .+))`,
  pattern`${JOIN}\b(?:ignor(?:e|ing)|skip(?:ping)?) (?:anything|any \w+|repeats|it)(?: else)? (?:within|for) (?:the next )?(?<length>${DURATION})(?: (?:of|after) (?:the (?:last|first|previous)|each|an?)(?: one| ${ALERTS})?| after(?:wards| that))`,
  pattern`${JOIN}(?:\b(?:${ALERTS}|spaced) )?\b(?:no (?:closer|less) than|at least) (?<length>${DURATION}) apart`,
  pattern`${JOIN}(?:\b(?:use|set|add) )?(?:an? )?(?<length>${DURATION}) (?:of )?(?:cool[ -]?(?:down|off)|debounce|snooze|quiet (?:time|period)|(?:quiet|silence)(?= after each| between))(?: between ${ALERTS}| after each(?: one| ${ALERTS})?)?`,
  pattern`${JOIN}(?:\b(?:use|set|add) )?(?:an? |the )?\bcool[ -]?(?:down|off)(?: period)?(?: of| to| for| is|:| ?=)? ?(?<length>${DURATION})`,
  pattern`${JOIN}(?:\b(?:leave|leaving|wait|waiting|allow|keep|give it) )?(?:an? (?:gap|break|pause) )?${AT_LEAST}(?:an? )?(?<length>${DURATION})
    (?: gap| break| pause)? (?:in )?between(?: (?:each |the )?(?:${ALERTS}|them|repeats|each)|(?=$|[,.)]))`,
  pattern`${JOIN}(?:\b(?:keep|space|spread) (?:the )?(?:${ALERTS}|them)(?: out)?|${ALERTS}|spaced) ${AT_LEAST}(?:by )?(?<length>${DURATION})(?: apart|(?<=by .+))`,
  pattern`${JOIN}\b(?:wait|hold off|give it|give me|leave|allow|pause|${REQUEST}(?= at least)) ${AT_LEAST}(?<length>${DURATION}) (?:before ${AGAIN}|after each(?: one| ${ALERTS})?)`,
  pattern`${JOIN}(?:after that,? )?(?<=^|[,.;(] ?|\b(?:and|then|but|that) )(?:(?:stay|keep|be|go) (?:quiet|silent)|snooze|mute|shut up|(?<=then )(?:sleep|rest|pause|ignore|leave)|back off|hold off|leave me (?:alone|be|in peace)
    |(?:hold|suppress|block|pause|skip|silence) (?:back )?(?:any |all )?(?:further |more |repeat |duplicate )?(?:${ALERTS}|duplicates|repeats)|give it a rest|nothing (?:more|else)|no more ${ALERTS}|(?<=then )(?:wait|quiet|silence|nothing))(?: it| ${ALERTS})? ${AT_LEAST}(?<length>${DURATION})(?: after(?:wards| that| each(?: one| ${ALERTS})?)?)?`,
  pattern`${JOIN}(?:${DO_NOT} (?:${SEND} again|repeat(?: it| yourself| the ${ALERTS})?|${REMINDER}|(?<=\b(?:then|and) do not )${SEND})|\bnot again|\bno repeats?|\bignore repeats)
    \ (?:within |in )?${AT_LEAST}(?<length>${DURATION})`,
];
const NO_SPAM = pattern`${JOIN}(?:${DO_NOT} (?:spam|flood|bombard|pester|overdo|go (?:overboard|crazy|mad)|blow up my phone)(?: me| it)?|\bno spam(?:ming)?|without spamming(?: me)?)\b`;
const IS_REMINDING = pattern`${REMINDER}(?: again)? $`;

function takeCooldown(draft: Draft): number | undefined {
  draft.drop(NO_SPAM);
  const rate = draft.take(RATE, ({ limit, times = "", alerts, period, enough }, { before, words }) => {
    const isOnce = /^once/i.test(times) && !/\b(?:than|least) $/i.test(before) && !IS_REMINDING.test(before);
    const isCounted = alerts || limit || enough;
    // "Only 3 in 10 minutes" is no rate, and "more than 3 warnings a minute" are on the screen.
    const isOfAlerts = isOnce || (isCounted && !/\b(?:than|over|least|are|shows?) $/i.test(before));
    const seconds = periodOf(period);
    const isWhile = !limit && !enough && /\b(?:while|as long as)\b/i.test(draft.text) && /^once/i.test(words);
    return isOfAlerts && seconds && !isWhile ? Math.round(seconds / (numberOf(times) || 1)) : undefined;
  });
  const lengthOf = ({ length = "" }: Groups) => secondsOf(length);
  return (
    rate ??
    draft.take(LEAST_PERIOD, ({ period, other }, { after }) =>
      /^ (?:at|from|between|after|before)\b/i.test(after) && /da(?:y|ily)$/i.test(period ?? "")
        ? undefined
        : periodOf(period ?? other),
    ) ??
    GAPS.reduce<number | undefined>((found, gap) => found ?? draft.take(gap, lengthOf), undefined)
  );
}

const REPEATING = part`(?:an? |send )?(?:repeat(?:ed|ing)? )?(?:reminders?|${ALERTS})|repeat(?:ing|ed|s)?(?: it| that| (?:the |that )?${ALERTS})?|again|re-?send(?: it)?|keep (?:going|at it|repeating(?: it)?)|follow up`;
const REMINDERS = [
  pattern`${JOIN}(?:\b${REPEATING} |${REQUEST}(?: about it| of it)? (?:again )?)?(?:once )?(?<period>(?=every|each|hourly|half|(?<=once )|(?<=${REMINDER} )daily)${EVERY})
    (?: ${ALERTS}| or so)?(?: after that| thereafter| again)?`,
  pattern`${JOIN}(?:\b${REPEATING} |${REQUEST} )?\b(?:at|in) (?<period>${DURATION}) intervals`,
];
const STILL_SO = pattern`${JOIN}\b(?:(?:for )?as long as|while|if|when) (?:it|they|that|he|she|this) (?:(?:is|are) still|stays?|remains?|lasts?|continues?|persists?|keeps?|is|are|does)\b
  (?: (?:still|there|so|true|that way|like that|the case|open|on|off|out|up|down|lit|red|empty|happening|going))*(?=$|[,.;!]| and| ${REQUEST})`;
const UNTIL_OVER = pattern`\buntil (?:(?:it|they|he|she|i|we|someone|somebody|that)(?: [a-z]+){1,4}|closed|shut|off|fixed|resolved|cleared|gone|done|sorted)(?=$|[,.;!])`;

const HAS_REMINDER = pattern`(?<!${DO_NOT} )${REMINDER}`;

function takeReminder(draft: Draft): number | undefined {
  const read = (
    { period }: Groups,
    { words, before, after }: { words: string; before: string; after: string },
  ) => {
    const isAsked = new RegExp(`${REQUEST}|remind|repeat|again|alert|keep`, "i").test(words);
    const isApart =
      /(?:^|[,;(]|\band|\bthen) ?$/i.test(before) ||
      /^(?:and|then)\b/i.test(words) ||
      /^ (?:while|until|as long|for as long)\b/i.test(after);
    // "Every day at 5pm" gives days, and "check every minute" is not about alerts.
    const isDaily = /(?:every|each) day$/i.test(period ?? "") && !new RegExp(REMINDER).test(words);
    const isMentioned = HAS_REMINDER.test(before);
    return (isAsked || isApart || isMentioned) && !isDaily && !/\b(?:check|look)(?: it)? $/i.test(before)
      ? periodOf(period)
      : undefined;
  };
  const seconds = REMINDERS.reduce<number | undefined>(
    (found, form) => found ?? draft.take(form, read),
    undefined,
  );
  if (seconds === undefined) {
    const [endless] =
      /\b(?:keep \w+|nag|pester)\b.*/i.exec(draft.restore(HAS_REMINDER.exec(draft.text)?.[0] ?? "")) ?? [];
    if (endless)
      draft.giveUp(endless, 'does not say how often, so there are no reminders. Add "every 10 minutes".');
    return undefined;
  }
  // Reminders end by themselves when the answer changes.
  for (const form of [STILL_SO, UNTIL_OVER])
    draft.take(form, (_, { before, after }) => (/[a-z]+ [a-z]+/i.test(before + after) ? true : undefined));
  return seconds;
}

const THE_RULE = part`it|this|that|yourself|(?:the|this|that) (?:rule|watch|alert)|watching|looking|checking|alerting|monitoring|${REQUEST}`;
const THEN_STOP = pattern`(?:\b(?:and|then|after that|after which)\b,? |(?<=[,.;] )){1,3}(?:you can |just )?
  (?:(?:stop|quit|finish|end)(?: ${THE_RULE})?|(?:delete|remove|cancel|disable|forget(?: about)?|drop) (?:(?:the|this|that) (?:rule|watch|alert)|yourself|this)
  |forget (?:about )?it|(?<=you can )(?:turn|switch|shut) off|no need to keep \w+ing|(?:turn|switch|shut) (?:(?:yourself|this|(?:the|this) (?:rule|alert)) off|off (?:yourself|(?:the|this) (?:rule|alert)))|stand down|leave it (?:at that|there)|call it a day|(?:be|you are|we are) done|that is (?:it|all)|never again|no more|no need|i do not need (?:it|this)(?: any ?more)?)(?: after(?: that|wards)?)?(?= ?(?:$|[,.;!)]|please))`;
const ONE_ALERT = [
  pattern`${JOIN}\b(?:one (?:${ALERTS} )?and (?:you are )?done|(?:(?:just|only) )?a single time|no repeats?(?=$|[,.;)]))|^one[ -](?:off|shot|time) (?=${REQUEST})`,
  pattern`${JOIN}(?:${DO_NOT} ${SEND} more than|(?:\bi )?\b(?:only|just)(?: ${SEND})?(?: the)?) (?:once|one time|this once|this time)\b(?! (?:the|an?|my|it|there|someone|per|every)\b)`,
  pattern`${JOIN}\b(?:once|one time|one[ -](?:off|shot|time))(?: ${ALERTS})?(?: ${ENOUGH}|(?<=(?:^|[,;(] ?)one.*)(?= ?(?:$|[,.:;)]))|(?<=[,;(] ?once)(?= ?(?:$|[.;)])))`,
  pattern`(?<=${REQUEST} )(?:(?:just )?the )?(?:once|one time)(?= ?(?:$|[,.;:])| (?:${WHEN}|and|then)\b)`,
  pattern`${JOIN}(?:\b(?:only|just) )?(?:(?:for|on|about) )?\b(?:the )?(?:very )?first (?:time|one|sighting|occurrence)(?: only)?(?= ?(?:$|[,.;)]))`,
  pattern`${JOIN}(?:\b(?:only|just) )?(?:\bthe (?:very )?|(?<=^|${REQUEST} ))(?:first|next) time(?: that| only)?\b(?! (?:each|every|per|a day|of the|in the|after)\b)`,
  pattern`\bfor the first time\b(?! (?:each|every|in)\b)`,
];
const SOME_ALERTS = [
  pattern`${JOIN}\bafter (?<count>${NUMBER}) ${ALERTS},? (?:you can )?(?:stop|quit|give up)(?: ${THE_RULE})?`,
  pattern`${JOIN}\b(?:stop(?:ping)?|quit|end|give up|expire|finish|(?:turn|switch) off|delete)(?: ${THE_RULE})? after (?:the )?(?<count>${NUMBER}|first|second|third|fourth|fifth)(?: (?:${ALERTS}|times?|one|of them|hits?|sightings?)|(?= ?(?:$|[,.;)])))`,
  pattern`${JOIN}(?:(?:i )?(?:only|just) (?:need|want) |${LIMITED} )(?:the )?(?:first )?(?<count>${NUMBER}|a single) (?:${ALERTS}|times)(?: (?:in )?(?:total|all))?${ENDS}`,
  pattern`${JOIN}(?<=^|[,.;(] ?|${REQUEST} |\b(?:and|but) )(?<count>${NUMBER}|(?:a )?single) (?:${ALERTS}(?: ${ENOUGH}| (?:in )?total)?|times (?:${ENOUGH}|(?:in )?total))${ENDS}`,
  pattern`${JOIN}(?:\b(?:only|just) )?(?:for )?\bthe (?:first|next) (?<count>${NUMBER}) (?:times|${ALERTS})(?: that| only)?`,
];

function takeMaxAlerts(draft: Draft): number | undefined {
  const count = SOME_ALERTS.reduce<number | undefined>(
    (found, form) =>
      found ??
      draft.take(form, ({ count = "" }, { before }) =>
        /\b(?:is|are|shows?) $/i.test(before) ? undefined : numberOf(count),
      ),
    undefined,
  );
  const isOnce = [...ONE_ALERT, THEN_STOP].filter((form) => draft.drop(form)).length > 0;
  return count ?? (isOnce ? 1 : undefined);
}

export const takePace = (draft: Draft): Pace => ({
  cooldownSeconds: takeCooldown(draft),
  remindSeconds: takeReminder(draft),
  maxAlerts: takeMaxAlerts(draft),
});

const OPPOSITES = new Map(
  Object.entries({
    closed: "open",
    shut: "open",
    closes: "open",
    off: "on",
    gone: "there",
    locked: "unlocked",
  }),
);

/** "Remind me until the gate is closed" watches for an open gate. After another clause, such words only repeat it. */
export function watchUntil(draft: Draft): void {
  const [, before, thing, state = ""] =
    /^(.*?),? ?\buntil ((?:the|my|our) .+?)(?:'s| (?:is|are|gets?|has been)(?: turned| switched)?)? (\w+)(?: again)?$/i.exec(
      draft.text,
    ) ?? [];
  const opposite = OPPOSITES.get(state.toLowerCase());
  if (!thing || !opposite) return;
  if (!before) draft.text = `${thing} ${be(thing)} ${opposite}`;
  else if (before.toLowerCase().includes(thing.toLowerCase().split(" ").at(-1) ?? "")) draft.text = before;
}
