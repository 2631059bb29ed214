/** The hours and days that a sentence names: "after 11pm", "weekday mornings", "except between 8 and 6". */
import { scheduleOf } from "../rule/schedule.ts";
import { DAY_PART, dayPartOf, EVENING, NIGHT, nearest, rangeOf, WAKING_HOURS } from "./day-parts.ts";
import { type Draft, type Groups, tidy } from "./draft.ts";
import { DO_NOT } from "./request.ts";
import {
  CLOCK,
  type Clock,
  clockOf,
  DAY_MINUTES,
  FIRST_CLOCK,
  NOON,
  SUN_MINUTES,
  SURE_CLOCK,
} from "./times.ts";
import { ALL_DAY, type DailyWindow, EVERY_DAY, type Window } from "./week.ts";
import { DAY_NAME, ENDS, MEASURED, part, pattern, REQUEST } from "./words.ts";

/** A single time, which may be a deadline: "by 9am", "at 10pm", "before noon". */
export interface Moment {
  readonly word: "by" | "at" | "before";
  readonly words: string;
  readonly clock: Clock;
  /** The part of the day that the sentence names with it. */
  readonly hint: Window | undefined;
}

export interface StatedHours {
  readonly included: ReadonlyArray<DailyWindow>;
  readonly excluded: ReadonlyArray<DailyWindow>;
  /** Set when it is the only time named. `included` then holds its days. */
  readonly moment?: Moment | undefined;
  /** The hours have a start only, as in "after 10pm". */
  readonly isOpenEnded: boolean;
  readonly words: string;
}

/** One phrase, such as "on weekdays" or "from 9 to 5". */
interface Phrase {
  readonly words: string;
  readonly isExcluded: boolean;
  /** It follows "and" or "or", and so adds hours rather than narrowing them. */
  readonly isAdded: boolean;
  readonly days?: number[];
  readonly dayPart?: Window;
  readonly from?: Clock;
  readonly until?: Clock;
  readonly word?: Moment["word"];
}

const DAY = part`(?:${DAY_NAME}s?|week ?(?:day|end)s?|work(?:ing)? ?days|(?:school|business) days|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b`;
const DAYS = part`${DAY}(?:(?: ?[-/] ?|,? (?:and|or) (?:on )?|, ?| (?:to|through|until) )${DAY}){0,6}|(?<=(?:during|in) the )week\b`;
const EXCEPT = part`(?:(?:(?:on |at )?(?:any|every|all) ?(?:day|time|hour)s? )(?:but|except|bar|other than|apart from|besides|aside from|outside(?: of)?)|except|exclud(?:e|ing)|apart from|aside from|other than|besides|barring|not (?:including|counting)
  |(?<=[,.;(] ?|\b(?:but|and) )(?:bar|save|minus|no|nothing|no (?:alerts|pings|notifications)|(?:(?:stay|keep|be) )?(?:quiet|silent)|hush|muted?|paused?|snooze|off|disabled?|leave me alone)
  |(?<!\b(?:is|are) )(?:outside(?! \d+ ?pm ?(?:-|to|until) ?\d+ ?am)|out of)(?! (?:between|from|after|before|at|on|in|during|overnight|until|by|every|all|when|while|past|late|only)\b)|ignor(?:e|ing)|skip(?:ping)?|(?<=^|[,.;(] ?|\b(?:but|and|though|just) )(?:not|never)
  |(?:if|when|while|as long as|provided|(?<=and )) ?it is not|unless(?: it is)?|${DO_NOT} (?:${REQUEST}|bother(?: me)?|watch))(?: (?:for|of|anything|it))?(?: (?:if|when) it is)?`;
const PHRASES = new RegExp(
  pattern`(?<lead>\b(?:(?:but|and|or|only|just|also|any ?time(?! but)|some ?time|(?:if|when|and|once|as long as) it is(?! not)) ){0,4})(?<except>\b${EXCEPT} )?(?:
    (?:between (?:the hours of )?(?<a>${FIRST_CLOCK}) ?(?:and|to|-)|(?<since>(?:from|after|during|the hours of) )?(?<a2>${FIRST_CLOCK}) ?(?:to|until|through(?: to)?|-)) ?(?<b>${CLOCK})
    |\b(?<side>after|past|from|later than|starting at|before|earlier than|prior to|until|up (?:to|until)|by|no later than|at|come)(?: about| around)? (?<time>${CLOCK})(?<onwards> onwards?| on(?=$|,)| or later)?
    |\b(?<darkness>(?:when|while|once) it (?:is|gets) (?:dark|light)(?: out(?:side)?)?|in the dark(?=$|[,.]))
    |\b(?<on>(?:on|at|during|over|in|every|each|all|for|from|between) (?:the |an? )?|(?<=(?:it is|except|not|but) )(?:the|an?) )?(?<days>${DAYS})
    |\b(?<during>(?:in|during|at|on|through|throughout|over|by|every|each|all) (?:the )?)?(?<dayPart>${DAY_PART}s?)\b(?: long)?
    )(?: only\b(?! (?:if|when|once)))?`,
  "gi",
);
const ALWAYS = pattern`\b(?:(?:every|each) ?day(?: of the week)?|daily|24/7|a?round the clock|at all times|(?:at )?any time(?: of (?:the )?day)?(?: or night)?(?= ?(?:$|[,.]))|day (?:or|and) night)${ENDS}`;
const AT_END = pattern`^${ENDS}`;
const AT_START = pattern`(?:^|[,;:(]|${REQUEST}|\b(?:and|or|but|only)) ?$`;
const AFTER_REQUEST = pattern`(?:^|${REQUEST}) ?$`;
const ENDS_IN_DAY = pattern`${DAY},? $`;
const STARTS_WITH_DAY = pattern`^,? (?:on )?${DAY}`;
const ENDS_IN_PART = pattern`\b${DAY_PART}s? $`;
const WAITING = /\b(?:not|nobody|no|never|fails?|yet|still)\b/i;

function daysIn(words: string, on = ""): number[] {
  const names = words
    .replace(/^week$|(?:work(?:ing)?|school|business) ?days/gi, "weekdays")
    .replace(/week (?=day|end)/gi, "week")
    .replace(/\bweds\b/gi, "wed")
    .replace(/^between/i.test(on) ? / and | to / : / (?:to|through|until) | ?- ?/gi, "-")
    .split(/,? (?:and|or) (?:on )?| ?[,/] ?/i);
  try {
    return [...scheduleOf({ days: names }).days];
  } catch {
    return [];
  }
}

type Meaning = Omit<Phrase, "words" | "isExcluded" | "isAdded">;

function rangeIn(
  { a, a2, b = "", since, except, lead }: Groups,
  before: string,
  after: string,
): Meaning | undefined {
  const [from, until] = [clockOf(a ?? a2 ?? ""), clockOf(b)];
  if (!from || !until) return undefined;
  const isIntroduced =
    a ||
    since ||
    except ||
    lead ||
    AT_START.test(before) ||
    ENDS_IN_DAY.test(before) ||
    STARTS_WITH_DAY.test(after);
  const isNumbers =
    !/^0\d[03]0$/.test(a2 ?? "") &&
    from.isPlain &&
    until.isPlain &&
    (!isIntroduced || /\b(?:goes|changes|counts?|number|numbered) $/i.test(before));
  if (isNumbers || (MEASURED.test(before) && !/[ap]m$/i.test(b) && !/it is/i.test(lead ?? "")))
    return undefined;
  // Beside "22:00", "6:00" is on the 24-hour clock too.
  const isFullDial =
    [a ?? a2 ?? "", b].every((each) => /^\d\d?[:.h]?\d\d$/.test(each)) &&
    !(from.isHalfOpen && until.isHalfOpen);
  const fixed = (clock: Clock) =>
    isFullDial && clock.isHalfOpen
      ? { ...clock, isHalfOpen: false, minutes: clock.minutes < 60 ? clock.minutes + NOON : clock.minutes }
      : clock;
  return { from: fixed(from), until: fixed(until) };
}

function sideIn({ side = "", time = "", onwards, lead = "" }: Groups, before: string): Meaning | undefined {
  const [clock, word] = [clockOf(time), side.toLowerCase()];
  const isMeasured = MEASURED.test(before) || /\b(?:stuck|stops|frozen|(?:is|are) still) $/i.test(before);
  if (!clock || (isMeasured && clock.isHalfOpen && !/it is/i.test(lead))) return undefined;
  if (
    clock.isPlain &&
    !onwards &&
    !/^(?:after|before|until)$/.test(word) &&
    !(
      /^(?:past|at)$/.test(word) &&
      /\b(?:open|closed|shut|awake|asleep|there|(?:is|are) (?:on|out)) $/i.test(before)
    ) &&
    !(/^(?:by|at)$/.test(word) && (WAITING.test(before) || ENDS_IN_PART.test(before)))
  )
    return undefined;
  if (/^(?:after|past|from|later|starting)/.test(word) || onwards) return { from: clock };
  return {
    until: clock,
    word: /^(?:at|come)$/.test(word) ? "at" : /^(?:by|no later)/.test(word) ? "by" : "before",
  };
}

function meaningOf(groups: Groups, before: string, after: string): Meaning | undefined {
  const { b, side, darkness, on, days, during, dayPart = "", except } = groups;
  if (b) return rangeIn(groups, before, after);
  if (side) return sideIn(groups, before);
  if (darkness)
    return AFTER_REQUEST.test(before) && !/\b(?:if|when)\b/i.test(after)
      ? undefined
      : { dayPart: dayPartOf(/dark/i.test(darkness) ? "darkness" : "daylight") ?? NIGHT };
  const isClosed = AT_END.test(after) || new RegExp(`^ (?:\\d|${DAY_PART}|noon)`, "i").test(after);
  if (days) {
    const isOtherWord =
      /^(?:sat|sun|wed)$/i.test(days) && !/^(?:on|every) $/i.test(on ?? "") && !except && !/^ \d/.test(after);
    const isNamed =
      (isClosed || (on && /s$/i.test(days))) &&
      !MEASURED.test(before) &&
      !/\b(?:the|by|until|before|after|since|last|next|this) $/i.test(before);
    const numbers = isNamed && !isOtherWord ? daysIn(days, on) : [];
    return numbers.length > 0 ? { days: numbers } : undefined;
  }
  const isNamed =
    during ||
    except ||
    /s$|^overnight|^all day|^late at|^early in/i.test(dayPart) ||
    ENDS_IN_DAY.test(before) ||
    AT_START.test(before);
  const isPlain =
    /^(?:at night|overnight)$/i.test(`${during ?? ""}${dayPart}`) && !/\b(?:the|an?) $/i.test(before);
  const window = (isNamed && isClosed) || isPlain ? dayPartOf(`${during ?? ""}${dayPart}`) : undefined;
  if (!window || (window === ALL_DAY && !ENDS_IN_DAY.test(before) && !STARTS_WITH_DAY.test(after)))
    return undefined;
  return {
    dayPart: window,
    ...(/work|business|office/i.test(dayPart) && !new RegExp(`\\b${DAY}`, "i").test(before + after)
      ? { days: daysIn("weekdays") }
      : {}),
  };
}

const IT_GETS_TO = pattern`\bit (?:gets to|reaches|is|hits) (${SURE_CLOCK})(?<!dark|light) and\b`;
const MAX_PHRASES = 8;

function takePhrases(draft: Draft): Phrase[] {
  const text = draft.text
    .replace(/\bweek ?night(s?)\b/gi, "weekday night$1")
    .replace(/\bschool night(s?)\b/gi, "sun-thu night$1")
    .replace(/\bm-f\b/gi, "mon-fri")
    .replace(IT_GETS_TO, "at $1,");
  const phrases: Phrase[] = [];
  let [kept, end] = ["", 0];
  for (const { 0: words, index, groups = {} } of text.matchAll(PHRASES)) {
    const meaning =
      phrases.length < MAX_PHRASES &&
      meaningOf(groups, text.slice(0, index), text.slice(index + words.length));
    const isSecondMoment =
      meaning && /^(?:by|at)$/.test(meaning.word ?? "") && phrases.some(({ word }) => word);
    if (!meaning || isSecondMoment) continue;
    const gap = text.slice(end, index);
    const isNext = gap.trim() === "" && !/but|only/i.test(groups.lead ?? "");
    phrases.push({
      ...meaning,
      words,
      isExcluded: groups.except !== undefined || (isNext && phrases.at(-1)?.isExcluded === true),
      isAdded:
        /\b(?:and|or)\b(?!.*only)/i.test(groups.lead ?? "") ||
        (gap.trim() === "," && isSameKind(phrases, meaning)),
    });
    [kept, end] = [`${kept}${gap} ${words.match(REQUEST)?.[0] ?? ""} `, index + words.length];
  }
  if (phrases.length > 0) draft.text = tidy(kept + text.slice(end));
  return phrases;
}

/** In "weekdays 9-5, Saturdays 9-12", the comma starts further hours. */
function isSameKind(earlier: Phrase[], { days, from, until }: Meaning): boolean {
  if (days) return earlier.some((each) => each.days && !days.some((day) => each.days?.includes(day)));
  return Boolean(from && until && earlier.some((each) => each.from && each.until));
}

/** "After 11pm" runs to the morning, and "after 2pm" to midnight. */
function windowAfter(clock: Clock, hint: Window | undefined): Window {
  const start = nearest(clock, hint ?? { start: NOON, end: DAY_MINUTES + 1 });
  if (start === SUN_MINUTES.sunset) return { start, end: SUN_MINUTES.sunrise };
  if (start >= EVENING.start || start < 5 * 60) return { start, end: NIGHT.end };
  return { start, end: hint && hint.end > start ? hint.end : DAY_MINUTES };
}

function windowBefore(clock: Clock, hint: Window | undefined): Window {
  const end = nearest(clock, hint ?? { start: 5 * 60, end: 16.9 * 60 }) || DAY_MINUTES;
  if (hint && (hint === NIGHT || hint.start < end) && hint.start !== end && hint.start >= NOON)
    return { start: hint.start, end };
  return {
    start: end === DAY_MINUTES ? EVENING.start : end === SUN_MINUTES.sunset ? SUN_MINUTES.sunrise : 0,
    end,
  };
}

const hasHours = ({ from, until, dayPart }: Phrase) => Boolean(from ?? until ?? dayPart);

/** Phrases that narrow each other, such as "Friday", "nights" and "after 10". */
function groupsOf(phrases: Phrase[]): Phrase[][] {
  const groups: Phrase[][] = [];
  for (const phrase of phrases) {
    const last = groups.at(-1);
    // "After 10pm and before 6am" is one range.
    const isOtherEnd = last?.some(
      ({ from, until }) =>
        (from && !until && phrase.until && !phrase.from) || (until && !from && phrase.from && !phrase.until),
    );
    if (last && (!phrase.isAdded || isOtherEnd)) last.push(phrase);
    else groups.push([phrase]);
  }
  // Days at either end of a list hold for all of it: "on weekdays, 7-9 and 5-7".
  const [first, last] = [groups[0], groups.at(-1)];
  const shared = [first?.[0], last?.at(-1)].find(
    (phrase, end) =>
      phrase?.days && [first, last][end]?.some((each) => hasHours(each) && each.dayPart !== ALL_DAY),
  );
  return groups.map((group) => (shared && !group.some(({ days }) => days) ? [...group, shared] : group));
}

function windowsIn(group: Phrase[], outerHint: Window | undefined): DailyWindow[] {
  const days = EVERY_DAY.filter((day) => group.every((phrase) => phrase.days?.includes(day) ?? true));
  const dayPart = group.find((phrase) => phrase.dayPart)?.dayPart;
  const hint = dayPart ?? outerHint;
  const ranges = group.flatMap(({ from, until }) => (from && until ? [rangeOf(from, until, hint)] : []));
  const from = group.find((phrase) => phrase.from && !phrase.until)?.from;
  const until = group.find((phrase) => phrase.until && !phrase.from)?.until;
  const isOutside =
    from &&
    until &&
    from.isHalfOpen &&
    until.isHalfOpen &&
    group.findIndex((each) => each.until) < group.findIndex((each) => each.from);
  const side =
    from && until
      ? rangeOf(from, until, isOutside ? EVENING : hint)
      : from
        ? windowAfter(from, hint)
        : until && windowBefore(until, hint);
  const windows = [...ranges, ...(side ? [side] : [])];
  const whole =
    isOutside && side && side.end > side.start ? [{ start: side.start, end: side.end - NOON }] : windows;
  // "Before 8am or after 6pm on weekdays" is both ends of each day, so it has Monday's morning and not Saturday's.
  const isBothEnds = from && until && group.some(({ words }) => /^or (?:after|before)/i.test(words));
  const parts = whole.flatMap(({ start, end }) =>
    isBothEnds && end < start
      ? [
          { start: 0, end },
          { start, end: DAY_MINUTES },
        ]
      : [{ start, end }],
  );
  return (parts.length > 0 ? parts : [dayPart ?? ALL_DAY]).map((window) => ({ ...window, days }));
}

/** Only the hours of a working day are plain without am or pm. */
function isGuess({ from, until }: Phrase): boolean {
  if (!from?.isHalfOpen) return false;
  if (!until) return from.minutes < 5 * 60;
  const start = nearest(from, WAKING_HOURS);
  return (
    until.isHalfOpen &&
    ((start > NOON && start < 19 * 60) ||
      (start >= 10 * 60 && start < NOON && until.minutes >= 5 * 60 && until.minutes < from.minutes))
  );
}

export const GUESSED_HALF =
  "has no am or pm, so one was guessed. Check the hours, and add am or pm if they are wrong.";

/** `outerHint` is the part of the day that another term has named, as "tonight" does. */
export function takeHours(draft: Draft, outerHint: Window | undefined): StatedHours | undefined {
  draft.drop(ALWAYS);
  const phrases = takePhrases(draft);
  if (phrases.length === 0) return undefined;
  const hint = phrases.find(({ dayPart }) => dayPart)?.dayPart ?? outerHint;
  const guess = !hint && !phrases.some(({ days }) => days) && phrases.find(isGuess);
  if (guess) draft.giveUp(guess.words, GUESSED_HALF);

  const [kept, left] = [
    phrases.filter(({ isExcluded }) => !isExcluded),
    phrases.filter(({ isExcluded }) => isExcluded),
  ];
  const timed = kept.filter(({ from, until }) => from ?? until);
  const { word, until: clock, words = "" } = timed.length === 1 ? (timed[0] ?? {}) : ({} as Partial<Phrase>);
  const stray = timed.length > 1 && timed.find((each) => each.word === "at");
  if (stray) draft.giveUp(stray.words, "cannot be combined with the other hours. Make it a rule of its own.");
  const included = groupsOf(kept).flatMap((group) => windowsIn(group, outerHint));
  // "At night, except on Fridays" leaves out Friday's whole night.
  const isDaysOnly = included.length > 0 && !left.some(hasHours);
  return {
    included: included.map((window) => ({
      ...window,
      days: window.days.filter((day) => !isDaysOnly || !left.some(({ days }) => days?.includes(day))),
    })),
    excluded: isDaysOnly ? [] : groupsOf(left).flatMap((group) => windowsIn(group, outerHint)),
    moment: word && clock ? { word, clock, words, hint } : undefined,
    isOpenEnded: timed.length > 0 && timed.every(({ until }) => !until),
    words: phrases.map((phrase) => phrase.words).join(" "),
  };
}
