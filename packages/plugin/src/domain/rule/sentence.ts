/** Takes a request apart without a model: the asking words go, and times become numbers. Pure. */
import type { Box } from "../../base/box.ts";
import { secondsInUnit } from "../../base/text/duration.ts";
import { oneLine } from "../../base/text/plain.ts";
import { straightened, unquoted } from "../../base/text/typed.ts";
import { absentThing, questionFor } from "./question.ts";
import type { Mode } from "./rule.ts";
import { type Schedule, scheduleOf } from "./schedule.ts";
import type { Terms } from "./terms.ts";

export interface ParsedSentence extends Terms {
  readonly question: string;
  readonly mode: Mode;
  readonly holdSeconds: number;
  readonly cooldownSeconds?: number | undefined;
  readonly schedule?: Schedule | undefined;
  readonly roi?: Box | undefined;
  readonly motion?: boolean | undefined;
  readonly actionPrompt?: string | undefined;
  /** About the terms, such as a time that was not understood. */
  readonly warnings?: ReadonlyArray<string> | undefined;
  /** About what is asked of the picture, such as a sound. They do not apply when the caller gives the question. */
  readonly questionWarnings?: ReadonlyArray<string> | undefined;
  /** Why no rule may be made of the sentence, with what to do. */
  readonly refusal?: string | undefined;
}

export interface SentenceContext {
  /** The mode that the caller has chosen. */
  readonly mode?: Mode | undefined;
  readonly nowMs: number;
  /** Empty for the machine's own. */
  readonly zone: string;
  /** The names in `stream_urls`. */
  readonly streams: ReadonlyArray<string>;
  /** The rule's own source, such as `stream:porch`. */
  readonly source: string;
}

const COURTESY =
  /^(?:(?:hey|hi|ok|okay|hermes|sentinel|please|(?:can|could|would) you|i(?:'d like| want| need) you to)\b[, ]*)+/i;
const TELL = `(?:(?:tell|alert|notify|ping|warn|message|text|call|wake|inform|email) (?:me|us)|let (?:me|us) know|(?:send|give) (?:me|us) an? [a-z-]+|i (?:want|need) to know|alert|notify)`;
const WHEN =
  "(?:if|when|whenever|once|as soon as|the moment|in case|every time|each time|any ?time|about|of)";
const OPENINGS = [
  new RegExp(
    String.raw`^(?:(?:watch|monitor|keep an eye on|look at|check)\b.*?(?: and|,) )?(?:please )?${TELL}(?: ${WHEN})?\b[ :]*`,
    "i",
  ),
  /^(?:watch|monitor|look|keep an eye|check)\b.{0,60}?\bfor (?!\d)/i,
  /^(?:detect|spot|find)\b */i,
  new RegExp(String.raw`^(?:(?:watch|check|see) )?${WHEN}\b *`, "i"),
];
const CLOSING = new RegExp(
  `(?:,? (?:then |please )?${TELL})?(?:,? (?:please|thanks|thank you))?[.! ]*$`,
  "i",
);

const AMOUNTS = new Map([
  ...["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"].map(
    (word, index) => [word, index + 1] as const,
  ),
  ...Object.entries({
    a: 1,
    an: 1,
    fifteen: 15,
    twenty: 20,
    thirty: 30,
    "half a": 0.5,
    "half an": 0.5,
    "a couple of": 2,
    "a few": 3,
  }),
]);
const TIME = String.raw`(?:(\d+(?:\.\d+|,\d\d?)?) ?|(${[...AMOUNTS.keys()].sort((a, b) => b.length - a.length).join("|")}) )?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|days?)\b`;
const HOLD = new RegExp(
  `,? (?:for (?:(?:more|longer) than |over |at least |about )?|(?:more|longer) than )${TIME}(?: or (?:more|longer)| straight)?`,
  "i",
);
const COOLDOWN = new RegExp(
  `,? (?:but )?(?:at most|no more than|not more than|only) (?:once )?(?:every |per )?${TIME}`,
  "i",
);

function takeTime(text: string, pattern: RegExp): [rest: string, seconds: number | undefined] {
  const found = pattern.exec(text);
  if (!found) return [text, undefined];
  const [phrase, digits, word = "a", unit = ""] = found;
  const amount =
    digits === undefined ? (AMOUNTS.get(word.toLowerCase()) ?? 1) : Number(digits.replace(",", "."));
  return [text.replace(phrase, ""), amount * (secondsInUnit(unit.toLowerCase()) ?? 1)];
}

// A bare number is left alone: "between 2 and 5 people" is no schedule.
const CLOCK = String.raw`\d{1,2}(?:[:.]\d\d)? ?[ap](?:m\b|\.m\.?)|\d{1,2}:\d\d(?::\d\d)?|noon|midnight`;
// Unless the end says that it is a time, as in "from 6 to 8pm".
const BARE_HOUR = String.raw`\d{1,2}(?= ?(?:and|to|until|till|-) ?[\d:.]{1,5} ?[ap]\.?m\b)`;
const HOURS = new RegExp(
  `,? ?(?:between|from) (${CLOCK}|${BARE_HOUR}) ?(?:and|to|until|till|-) ?(${CLOCK}),?`,
  "i",
);
const DAY = "(?:week(?:day|end)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s";
const DAYS = new RegExp(`,? ?\\b(?:on|at) (${DAY}(?:(?:,? and |, )${DAY})*),?`, "i");

function takeSchedule(text: string): [rest: string, schedule: Schedule | undefined] {
  const [hours = "", start, end] = HOURS.exec(text) ?? [];
  const [days = "", names] = DAYS.exec(text) ?? [];
  if (!hours && !days) return [text, undefined];
  try {
    return [
      text.replace(hours, "").replace(days, "").trim(),
      scheduleOf({ start, end, days: names?.split(/,? and |, /i) }),
    ];
  } catch {
    return [text, undefined];
  }
}

/** The question is empty when the sentence asks for nothing. */
export function readSentence(sentence: string, { mode: wantedMode }: SentenceContext): ParsedSentence {
  const [unscheduled, schedule] = takeSchedule(unquoted(oneLine(straightened(sentence))));
  const request = unscheduled.replace(COURTESY, "");
  const opening = OPENINGS.find((pattern) => pattern.test(request));
  const [paced, cooldownSeconds] = takeTime(opening ? request.replace(opening, "") : request, COOLDOWN);
  const [timeless, holdSeconds = 0] = takeTime(paced, HOLD);
  const clause = (opening ? timeless.replace(/\?+$/, "") : timeless).replace(CLOSING, "").trim();

  const mayBeAbsence = wantedMode === undefined ? holdSeconds > 0 : wantedMode === "absence";
  const expected = mayBeAbsence ? absentThing(clause) : undefined;
  const mode = wantedMode ?? (expected ? "absence" : holdSeconds > 0 ? "condition" : "trigger");
  return {
    question: clause === "" ? "" : questionFor(expected ?? clause),
    mode,
    holdSeconds,
    cooldownSeconds,
    schedule,
  };
}
