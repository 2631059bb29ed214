/** Warns of words that look like a term but were not taken as one, so that no part of a sentence is dropped in silence. */
import { ACTION_VERB } from "./action.ts";
import type { Draft } from "./draft.ts";
import { ADJECTIVE, isClause, partsOf } from "./grammar.ts";
import { NUMBER, ORDINAL } from "./numbers.ts";
import { CALENDAR_DATE, DURATION, dateIn, SURE_CLOCK, UNIT } from "./times.ts";
import { baseOf } from "./verbs.ts";
import {
  DAY_NAME,
  ENDS,
  MEASURED,
  PLACE,
  PREPOSITION,
  part,
  pattern,
  REQUEST,
  STATE,
  whole,
} from "./words.ts";

interface Kind {
  readonly form: RegExp;
  readonly advice: string;
  /** Such words are in order where they are read off a screen: "the wait is over 10 minutes". */
  readonly mayBeShown?: boolean;
  readonly about?: "question";
}

const LEAD = part`(?:\b(?:at|by|on|in|for|from|to|until|after|before|between|during|within|around|about|past|since|every|each|all|this|next|last|the|an?|less than|under) )*`;
const AS_TIME =
  'was not understood as a time, so the rule does not apply it. Write it as in "between 9am and 5pm on weekdays", or set --schedule or --until.';
const AS_LENGTH =
  'was not understood as a length of time, so the rule does not apply it. Write it as in "for 10 minutes", or set --hold.';
const AS_COUNT =
  'was not understood, so the rule does not apply it. Write "3 times in an hour", "at most once an hour" or "remind me every hour".';
const AS_CONDITION =
  'was not understood, so the rule does not apply it. Write each condition in full, as in "unless a person is there".';
const AS_QUESTION =
  "is in the question, though it may not describe the picture. Leave it out, or give the question with --question.";

const TIMES: ReadonlyArray<Kind> = [
  {
    form: pattern`${LEAD}(?:(?!(?:it (?:is|gets) )?(?:dark|light)|the sun)${SURE_CLOCK}|\b${CALENDAR_DATE}|\b\d{1,2}/\d{1,2}(?:/\d+)?(?<=\b(?:on|until|from|by) \S+))`,
    advice: AS_TIME,
    mayBeShown: true,
  },
  {
    form: pattern`${LEAD}\b(?:today|tonight|tomorrow|yesterday|overnight|${DAY_NAME}s?|week ?(?:day|end|night)s?|mornings?|afternoons?|evenings?|nights?|nightly|nighttime|daytime|daylight
      |(?:bed|dinner|tea|lunch|meal|nap|closing|opening|feeding|home|term|break)[ -]?time|(?<=in the )[ap]m|(?:\w+[ -])?hours|holidays?|christmas|easter|new year|(?<=\b(?:in|during|over|this|until|all) (?:the )?)(?:winter|summer|spring|autumn|january|february|march|april|may|june|july|august|september|october|november|december)
      |(?<=\b(?:at|by|during|over|around) )(?:breakfast|lunch|dinner|supper|closing)|(?<=\b(?:night|day|late|early) )shift|rush hour|mon|tues?|thu(?:rs)?|fri|early|late|later|soon|utc|gmt|[ecmp][sd]t|cet|bst|(?:\w+) time(?<=(?:eastern|pacific|central|local|uk|london|paris) time))\b(?!')${ENDS}`,
    advice: AS_TIME,
    mayBeShown: true,
  },
  {
    form: pattern`${LEAD}(?:${DURATION}(?<!\d ?[mdh])(?!(?<!s) (?:timer|sign|parking|clock|pass|ticket|hand|bed|glass|old)\b)|\b(?<=(?:for|in|all|per|this|next|few|of|the|every|each) )${UNIT}${ENDS}|\b(?:mins|minutes|secs|seconds|hrs)${ENDS})`,
    advice: AS_LENGTH,
    mayBeShown: true,
  },
];

const NUMBERS: ReadonlyArray<Kind> = [
  {
    form: pattern`\b(?:any|every|each|all|that|some|certain|alternate|other) days?\b|\b(?:(?:at|by|around|from|between|past) ${NUMBER}(?:[.:]\d\d)?(?: ?(?:and|to|-) ?${NUMBER})?(?:ish)?|\d\d?(?:[.h]\d\d|h)? ?(?:-|to) ?\d\d?(?:[.h]\d\d|h)?)(?=$|,)`,
    advice: AS_TIME,
    mayBeShown: true,
  },
  {
    form: pattern`\b(?:on|during) (?:an? |the |my )?(?:[\w-]+ ){0,2}(?:days?|nights?)$|\b${NUMBER} (?:${UNIT}|mornings|afternoons|evenings|nights) (?:running|straight|on the trot)
      |(?<=\b(?:is|are|runs?|running) )(?:late|early|on time|overdue)$|\b(?:first|last) thing\b|\b(?:miss(?:es|ed)|skip(?:s|ped)) (?:(?:his|her|their|its|an?|the) )?\w+|\b(?:at|by) the (?:usual|right|wrong|normal) time|\b(?:past|after) (?:curfew|close)`,
    advice: AS_TIME,
  },
  {
    form: pattern`\bfor (?:${NUMBER}(?: \w+)?$|(?:a|too|very|so|that) (?:long|while|bit|moment)|ages|long|some time|an extended \w+)|\b(?:too long|a long time|longer than (?!\d+ [a-z])\w+|forever|briefly|a while|constantly|continuously|permanently|non-?stop|(?:all|most of|half) the time|the whole time)\b`,
    advice: AS_LENGTH,
  },
];

const OTHERS: ReadonlyArray<Kind> = [
  {
    form: pattern`\b(?:(?:${NUMBER}|several|many|multiple|few|of) times|${ORDINAL} (?:time|visit|trip)|(?:his|her|its|their) (?!first)${ORDINAL}|(?:first|next) ${NUMBER}|${NUMBER} (?:visits|trips|sightings)|twice|(?<!at )once|(?:every|each) (?:other|time|${NUMBER}|${ORDINAL}|few|so often)|per \w+(?<!cent|second|hour)|hourly|daily|weekly|repeatedly
      |often|frequently|regularly|occasionally|periodically|sometimes|usually|than (?:usual|normal)|in a row|consecutive\w*|in total|so far|(?<=\w )again$|again and again|over and over|keeps? (?:on )?\w+ing|cool ?down|at most(?! \d)|max$|reminders?)\b`,
    advice: AS_COUNT,
  },
  {
    form: pattern`\b(?:until|unless|except|excluding|apart from|aside from|besides|barring|not counting|regardless|despite|though|assuming|provided|prior to|meanwhile|earlier|previously|other than|ignor(?:e|ing)|then|followed by|before|(?<!(?:chas|runs?|running|look)\w* )after|afterwards|during|since|while(?! \w+ing\b)
      |if|when|whenever|as long as|otherwise|because|instead|within(?! (?:reach|\S+ ?(?:m|cm|ft|feet|foot|met\w+|inch\w*|yards?)\b|the (?!next|last|hour))))\b(?: [^ ,]+){0,5}`,
    advice: AS_CONDITION,
  },
  {
    form: pattern`(?:\b(?:but|and|or)|,) (?:(?:it|they|he|she|is|are|does|do|has|have|still) )*(?:not|never|no longer)\b(?! wearing| holding| carrying)(?: [^ ,]+){0,4}|\b(?:(?:that|which) (?:is|are) not an?|(?<=s )bar (?:the|my)|neither|nor|never|do not|fails? to|forgets? to)\b(?: [^ ,]+){0,4}`,
    advice:
      'has a "not" that was left to the model, which often gets it wrong. Say what can be seen, or use "unless".',
    about: "question",
  },
  {
    form: pattern`(?:${REQUEST}|\b(?:please|(?<!\b(?:at|to|of|behind|near|towards?|with|not|is|beside|lets|admits|asks|logs) )me|(?<!^)you|^you(?! (?:do not |can not |can )?(?:see|spot|notice|detect|have))|^(?:be|keep|try|stay|let|go|do)(?= (?!not))|(?<!\b(?:the|any|new|are|shows?|red|of|unread|\d+|no) (?:\w+ )?)(?:alerts|notifications|pings)|i (?:want|need|would|should|must)|alert(?:ed|ing)|(?<!\b(?:an?|the|any|new|red|\w+ing) (?:\w+ )?)(?:alerts?|pings?)(?=$|,)|spam me|bother|snooze|give up|nag\w*|no need|never mind|should|must|notif(?:y|ied)|remind\w*|know|watching for|watch for|the rule)\b
      |\b(?:and|then) ${ACTION_VERB} (?:on|off|my)\b|^(?:${ACTION_VERB} (?:the|my|an?|it)|(?:turn|switch) o(?:n|ff)|make sure|ensure|count|track)\b)(?: [^ ,]+){0,5}`,
    advice: AS_QUESTION,
    about: "question",
  },
  {
    form: pattern`\b(?:but(?! (?:still )?(?:${STATE}|is|are|has|have|with|\w+(?:ing|ed))\b)|(?:and|so) (?:keep|make|leave|give|be|stay|wait|limit|no) (?:it|them|me|sure|quiet|more|need)\b)(?: [^ ,]+){1,5}`,
    advice: AS_CONDITION,
  },
  {
    form: pattern`^(?:\S+ ){1,3}(?:do(?:es)? (?:it|that|so|this)|happens)$(?<!thing happens)|\b(?:sees?|spots?) (?:it|them|that)$|\b(?:that way|like that|says so)$|^they \w+|(?:^|\b(?:sees?|spots?) )one (?=is\b|${PLACE}\b)`,
    advice:
      'points back to other words, which the model is not shown. Say it in full, as in "the cat is on the table".',
    about: "question",
  },
  {
    form: pattern`(?:,(?!(?<=\b${ADJECTIVE},) (?:${ADJECTIVE}|\w+(?:y|ed))\b|(?<=\d,) \d|(?! (?:${PREPOSITION}|not|no|only|just|then|but|so)\b)(?: [^ ,]+){1,3}(?:,(?: [^ ,]+){1,3}){0,4},? (?:or|and) )|[;?!]|(?<!\b(?:mr|mrs|dr|st|no))\.| -) [^,;?!]+|\([^)]*\)?`,
    advice: AS_QUESTION,
    about: "question",
  },
];

function warnOf(draft: Draft, text: string, kinds: ReadonlyArray<Kind>): boolean {
  for (const { form, advice, mayBeShown, about } of kinds)
    for (const { 0: words, index } of text.matchAll(new RegExp(form, "gi"))) {
      const lead = new RegExp(`^${LEAD}`, "i").exec(words)?.[0] ?? "";
      const isShown =
        mayBeShown &&
        !/\b(?:for|every|until|after|before|during|within|by) /i.test(lead) &&
        MEASURED.test(text.slice(0, index) + lead.replace(/\b(?:an?|the|in|from|between) /gi, ""));
      if (isShown) continue;
      draft.giveUp(words.replace(/^[,;?!. -]+/, ""), advice, about);
      return true;
    }
  return false;
}

/** For words that are left out of the rule, where only a time would be missed. */
export function warnOfTimes(draft: Draft, text: string): void {
  warnOf(draft, text, TIMES);
}

const IN_AN_ASIDE: Kind = {
  form: pattern`\b(?:(?:at|by|from|between|until|after|before) ${NUMBER}(?:[.:]\d\d)?(?: (?:to|and|until) ${NUMBER})?${ENDS}|\d\d? ?(?:-|to) ?\d\d?\b
    |(?:only|except|unless|not then|once|twice|ignore|\w+ times|alerts?|notifications?|pings?|reminders?|spam\w*|repeats?)\b(?: [^ ,]+){0,4})`,
  advice:
    "was taken as an explanation, and left out. If it is a part of the rule, put it in the request itself.",
};

/** For words that only seem to explain the request. */
export function warnOfAside(draft: Draft, text: string): void {
  warnOf(draft, text, [...TIMES, IN_AN_ASIDE]);
}

const OWN_TERM = pattern`^(?:give|take|leave|make|keep|limit|wait|hold|stay|be|go|do|repeat|send|try|cap|space|allow|check|run|stop|pause|start)\b(?!.*\b(?:the|my) (?!next|alerts?|rule|first|last)).*?(?:${DURATION}|\b(?:once|twice|times|hourly|daily|quiet|down|minimum)\b)
  |\b(?:yourself|(?:this|the) (?:rule|watch)|(?:the|my|your) (?:alerts|notifications|pings)|watching|alerting|monitoring)\b|^(?:\w+ (?:me|us)(?! to )\b.*|(?:leave|keep|forget|drop|give|hold|limit|cap|end|finish) (?:it|that|this)(?! (?:open|on|off|closed|shut|up|down|running|an? |some))\b.*|pause|stop|sleep|wait|repeat|(?:cancel|end|stop|delete|pause|disable) this\b.*|(?:ignore|exclude|skip|count|disregard) .+)$`;

/** An action is free text, so a term of the rule that no step knew would pass for one. */
export function warnOfOwnTerms(draft: Draft, action: string): void {
  if (OWN_TERM.test(action))
    draft.giveUp(
      action,
      'was taken as an action for the agent. If it is about the alerts, write it as in "at most once an hour" or "then stop".',
    );
}

const SECOND_SUBJECT = pattern`(?<!\b(?:that|which|who|where|what|how|or|and|but|like|as|shows?|says?|sees?|notice|means|of|to|with|from)) (?=(?:the|my|an?|it|there|nobody|some(?:one|body)|he|she|they) )`;
const ENDS_IN_PREPOSITION = pattern`\b${PREPOSITION}$`;
const NOUN_TOO = whole`${STATE}|drink|smoke|rain|snow|park|board|cover|lock|handle|print|display|drain|step|ring|swing|slide|sink|lift|load|exit|block|mop|drive`;
const FINITE = /^(?:is|are|was|were|has|have|does|comes|goes|gets)$/;
const NTH_THING = pattern`^(?:the |an? )?(?!first|second)${ORDINAL} (?!floor|row|shelf|bay|lane|party).+`;

/** A second clause or a command behind a link that is not known, or a count that names no times. */
function unjoinedIn(text: string): string | undefined {
  const { subject, verb = "" } = partsOf(text) ?? {};
  if (subject === undefined) return NTH_THING.exec(text)?.[0];
  // After "a car goes by", "and hold" is not said of the car.
  const command = [...text.matchAll(/\band (\w+) \S.*/gi)].find(
    ([, word]) => baseOf(verb, "s") && baseOf(word, "base") && !NOUN_TOO.test(word ?? ""),
  );
  if (command) return command[0];
  return [...text.matchAll(new RegExp(SECOND_SUBJECT, "gi"))]
    .map(({ index }) => [text.slice(0, index), text.slice(index + 1)] as const)
    .find(
      ([left, right]) =>
        isClause(left) &&
        (left.length > subject.length || !ENDS_IN_PREPOSITION.test(left)) &&
        FINITE.test(partsOf(right)?.verb ?? "") &&
        !/\b(?:or|and|who|that|which)\b/i.test(right),
    )?.[1];
}

const LONGEST_CHECKED = 600;

/** Gives one warning for a clause, since the kinds overlap. */
export function warnOfLeftovers(draft: Draft, clause: string, isRead: boolean): void {
  const text = clause.slice(0, LONGEST_CHECKED);
  if (warnOf(draft, text, [...TIMES, ...(isRead ? [] : NUMBERS), ...OTHERS]) || isRead) return;
  const unjoined = unjoinedIn(text);
  if (unjoined) {
    draft.giveUp(unjoined, AS_QUESTION, "question");
    return;
  }
  const date = dateIn(text);
  if (date && /[a-z]{3}/i.test(date) && !new RegExp(DURATION, "i").test(date)) draft.giveUp(date, AS_TIME);
}
