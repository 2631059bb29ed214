/** Decides whether the hours are a deadline, and gives a deadline its hours. */
import type { Terms } from "../rule/terms.ts";
import { EVENING, MORNING, nearest, WAKING_HOURS } from "./day-parts.ts";
import type { Draft } from "./draft.ts";
import { GUESSED_HALF, type Moment, type StatedHours } from "./hours.ts";
import type { Denied } from "./negation.ts";
import { DAY_MINUTES, NOON, SUN_MINUTES } from "./times.ts";
import type { Window } from "./week.ts";

export interface Deadline {
  readonly deadline: NonNullable<Terms["deadline"]>;
  /** Replaces the times that the sentence names. */
  readonly window?: Window;
}

const WAKING =
  /\b(?:out of bed|(?:is|are|gets?) up$|awake|wakes?|breakfast|curtains|blinds|downstairs|still (?:in bed|asleep))\b/i;
const RETURNING = /\b(?:home|back|returns?)\b|\bcar is (?:in|on) the (?:drive|garage)|\b(?:is|are) in$/i;
/** Such a state also held earlier in the day, so only the last minutes count. */
const FOR_THE_NIGHT =
  /\b(?:is|are|gets?) (?:\w+ )?(?:closed|shut|locked|off|(?<=(?:shutters?|blinds?) \w+ )down|in bed|asleep|empty|clear|put away)\b|\b(?:closes?|shuts?|locks?|(?:turns?|switch(?:es)?) off|go(?:es)? to bed)\b/i;
const THROUGHOUT =
  /\b(?:stays?|remains?|been|left)\b.* (?:all|throughout|through the) |\b(?:stays?|remains?) (?:shut|closed|empty|off|dark)\b.* (?:between|from) /i;
const CHECK_MINUTES = 5;
const WAKING_FROM = 4 * 60;

function minutesOf(draft: Draft, { clock, hint, words }: Moment, clause: string, isStill: boolean): number {
  const isMorning =
    WAKING.test(clause) || /\b(?:newspaper|milk|school bus|for (?:school|work))\b/i.test(clause);
  const isEvening =
    RETURNING.test(clause) || FOR_THE_NIGHT.test(clause) || (isStill && /\b(?:open|on|up)$/i.test(clause));
  const cue =
    hint ?? (isMorning ? MORNING : isEvening ? { start: NOON + 60, end: DAY_MINUTES + 59 } : undefined);
  if (!cue && clock.isHalfOpen && clock.minutes >= 6 * 60 && clock.isPlain) draft.giveUp(words, GUESSED_HALF);
  return nearest(clock, cue ?? (isStill ? EVENING : WAKING_HOURS));
}

function startBefore(end: number, clause: string): number {
  if (FOR_THE_NIGHT.test(clause) && !WAKING.test(clause))
    return Number.isInteger(end) ? (end - CHECK_MINUTES + DAY_MINUTES) % DAY_MINUTES : NOON;
  if (RETURNING.test(clause) && (end > NOON || end <= WAKING_FROM)) return NOON;
  const isMorning = end > WAKING_FROM && end <= NOON;
  const isAboutPerson =
    WAKING.test(clause) || /\b(?:kitchen|hall|bathroom|living room|moves?|movement|motion)\b/i.test(clause);
  return isAboutPerson && (isMorning || WAKING.test(clause)) && end > WAKING_FROM
    ? WAKING_FROM
    : end <= WAKING_FROM || end === DAY_MINUTES
      ? NOON
      : 0;
}

/** A window has no end that follows the sun by minutes, so a check at sunset lasts until midnight. */
const checkAt = (start: number): Window => ({
  start,
  end:
    start === SUN_MINUTES.sunset
      ? DAY_MINUTES
      : start === SUN_MINUTES.sunrise
        ? NOON
        : (start + CHECK_MINUTES) % DAY_MINUTES || DAY_MINUTES,
});

export interface Asked {
  readonly words: string;
  readonly denied: Denied | undefined;
  readonly isHeld: boolean;
  /** The rule lasts for one named day, or a part of it. */
  readonly hasDay: boolean;
}

export function deadlineOf(
  draft: Draft,
  hours: StatedHours | undefined,
  { words, denied, isHeld, hasDay }: Asked,
): Deadline | undefined {
  const { moment } = hours ?? {};
  const isStill = /\b(?:still|yet)\b/i.test(words);
  // "Gone before 6am" names what to alert on, where "not gone" would name a deadline.
  const isAwaited = isStill || /\b(?:not?|nobody|nothing|none|never|zero|fails?|forgets?)\b/i.test(words);
  if (
    moment &&
    denied &&
    isAwaited &&
    (moment.word === "by" ||
      (moment.word === "before" ? !isHeld : isStill || denied.isEvent || RETURNING.test(denied.positive)))
  ) {
    const end = minutesOf(draft, moment, denied.positive, false) || DAY_MINUTES;
    return { deadline: "missed", window: { start: startBefore(end, denied.positive), end } };
  }
  if (
    moment &&
    (moment.word === "at" ||
      (moment.word === "by" &&
        (isStill || denied || /\b(?:is|are) (?!\w+(?:ing|(?<!un\w+)ed)\b)/i.test(words))))
  )
    return { deadline: "still", window: checkAt(minutesOf(draft, moment, words, true)) };
  if (hours && !isHeld && !denied && THROUGHOUT.test(`${words} ${hours.words}`))
    draft.giveUp(
      hours.words.trim(),
      'sets the hours, so the rule alerts at the first sight in them. For the whole time, add "for 8 hours", or write "hasn\'t opened by 9am".',
    );
  const isBounded = hours ? !hours.isOpenEnded && hours.included.length > 0 : hasDay;
  return denied?.isEvent && !isHeld && isBounded ? { deadline: "missed" } : undefined;
}
