/** Reads what a question about the history asks for. No model is involved. Pure. */
import type { Chrono } from "chrono-node";
import { badInput } from "../../base/errors.ts";
import { straightened } from "../../base/text/typed.ts";
import type { Span } from "../../store/summaries.ts";
import { readPeriod, unreadPeriod } from "./period.ts";
import { PERSON, searchTextOf, termsOf } from "./terms.ts";

type Intent = "overview" | "count" | "whether" | "when" | "first" | "last" | "duration" | "last_seen";

export interface Thing {
  /** Empty when the question is about everything. */
  readonly terms: ReadonlyArray<string>;
  readonly searchText: string;
  /** The question is about its going, and not its coming. */
  readonly isGone: boolean;
}

export interface Question {
  readonly intent: Intent;
  readonly thing: Thing;
  readonly period: Span | undefined;
  readonly asksWho: boolean;
}

const EXAMPLES =
  'Ask, for example: "What happened today?", "How many people came?", "Did anyone come yesterday afternoon?", "How long was the door open this week?" or "When did you last see my mug?"';

const POLITE =
  /^(?:(?:hey|hi|ok|okay|so|and|sentinel|please|(?:can|could|would) you|do you know|i (?:want|would like|need) to know|i wonder|(?:tell|show|give) me|let me know|check)\b ?)+/;
const SEEN = "(?:see|saw|seen|spot|spotted|sighting|notice|noticed|visible|there|here|around|in view)";

/** The first that matches decides, and its words are no part of the thing. */
const INTENTS: ReadonlyArray<readonly [Intent, RegExp]> = [
  [
    "overview",
    /^what (?:is|was) the (?:last thing|latest$)|^was it quiet|^what(?: (?:has|have|had|is|was|all|else))?(?: been)? (?:happen\w*|going on|went on|new|up)\b|^what (?:did|have) (?:i|we|you|the cameras?) (?:miss|see|seen|notice|record|catch|caught)\w*|^(?:an? |the |my )?(?:daily )?(?:summary|summari[sz]e|recap|overview|report|digest|catch me up)\b/,
  ],
  ["last", /^how (?:long|many \w+) (?:ago|(?:is it |has it been )?since)\b/],
  ["last", /^how long ha(?:s|ve)(?=.* been\b)/],
  ["duration", /^(?:for )?how (?:long|much time)\b/],
  [
    "count",
    /\bhow (?:many|often|frequently)\b|^(?:what (?:is|was) )?(?:the )?(?:total )?(?:number|count)\b|^list\b|^(?=(?:all )?the \w+ (?:who|that) )/,
  ],
  [
    "last_seen",
    /^where (?:is|are|was|were|did (?:i|we) (?:leave|put))\b|^where did(?=.* go$)|^have you seen(?= (?:my|our|the) )|^last seen\b|^(?=(?:is|are)\b)/,
  ],
  ["when", /^(?:when|(?:at )?what times?|(?:the |what was the )?(?=(?:last|latest|first|most recent)\b))/],
  ["whether", /^(?=(?:did|was|were|has|have|had|if|whether|who|any(?:one|body|thing)?)\b)/],
];

/** With only these for a thing, the question is about everything. */
const ANYTHING =
  /\b(?:anything|something|everything|things?|events?|alerts?|alarms?|notifications?|activity|news|new|interesting|unusual|happen\w*|occur\w*|recorded|raised?|sen[dt]|triggered|fired?|about|should|all)\b/g;
const GONE =
  /\b(?:missing|gone|absent|away|disappear\w*|vanish\w*|taken?|takes|took|stolen?|steal|removed?|picked up|pick up|out of|left|leaves?|depart\w*|(?<=get |got |jump |jumped )off)\b/g;
/** "Left" tells of a coming in "a parcel was left", and of a state in "left the door open". */
const LEFT_BEHIND =
  /(?<=\b(?:was|were|been|get|got|is|are)\b(?:(?!time ).)*)\bleft\b|\b(?:left|leave)(?= (?:an?|any|some) |.* (?:open|on|unlocked|running)$)/g;
const ACTS_ON =
  /\b(?:taken?|took|steal|stolen?|removed?|pick(?:ed)? up|open(?:ed)?|closed?|shut|put|deliver(?:ed)?) (?:the|my|our|an?|any)\b/;
/** Each of these would change the count, and nothing here can apply it. */
const BEYOND =
  /\b(?:not|never|nobody|no|nothing|without|except|unless|while|why|than|average|usually|most(?! recent)|least|each|per|every|twice|false)\b|n't\b/;

const normalized = (typed: string): string =>
  straightened(typed)
    .toLowerCase()
    .replace(/[?!,;"]|\.(?!\d|m\b)/g, " ")
    .replace(/\b(what|when|where|who)'?s\b/g, "$1 is")
    .replace(/\s+/g, " ")
    .trim();

function thingIn(words: string): Thing {
  const staying = words
    .replace(/\b(?:any|some)thing(?= (?:been )?delivered)/, "parcel")
    .replace(ANYTHING, " ")
    .trim()
    .replace(LEFT_BEHIND, "put");
  const isGone = staying.search(GONE) >= 0;
  const named = staying.replace(GONE, " ");
  const terms = termsOf(named);
  // "Did anyone take my mug?" and "Did someone open the door?" are about the mug and the door.
  const isDoer = terms[0] === PERSON && terms.length > 1 && ACTS_ON.test(staying);
  const searchText = searchTextOf(named);
  return isDoer
    ? { terms: terms.slice(1), searchText: searchText.replace(/^person /, ""), isGone }
    : { terms, searchText, isGone };
}

function refined(intent: Intent, text: string, { isGone }: Thing): Intent {
  if (intent !== "when" && intent !== "last") return intent;
  if (/\bfirst\b/.test(text)) return "first";
  const isLast = intent === "last" || /\b(?:last|latest|most recent(?:ly)?)\b/.test(text);
  if (!isLast) return "when";
  return !isGone && new RegExp(String.raw`\b${SEEN}\b`).test(text) ? "last_seen" : "last";
}

/** Throws a `SentinelError` that gives examples. */
export function readQuestion(typed: string, nowMs: number, zone: string, chrono: Chrono): Question {
  const asked = normalized(typed)
    .replace(POLITE, "")
    .replace(/ (?:right now|(?<!just |until |till |to )now|at the moment)$/, "");
  const beyond = BEYOND.exec(asked.replace(/ or not$/, ""))?.[0];
  if (beyond)
    throw badInput(`Cannot answer a question with "${beyond === "n't" ? "not" : beyond}" in it. ${EXAMPLES}`);
  const { period, rest } = readPeriod(asked.replace(/ or not$/, ""), nowMs, zone, chrono);
  // With a period, "how long has it been open?" asks for a sum. With none, it asks when that began.
  const worded = period ? rest.replace(/^how long ha(?:s|ve)\b/, "how long was") : rest;
  const [found, pattern] = INTENTS.find(([, each]) => each.test(worded)) ?? [];
  if (!found || !pattern) {
    const isBare = (period || rest.search(ANYTHING) >= 0) && thingIn(rest).terms.length === 0;
    if (isBare) return { intent: "overview", thing: thingIn(""), period, asksWho: false };
    throw badInput(`Cannot read that as a question about the history. ${EXAMPLES}`);
  }
  const thing = thingIn(
    worded.replace(pattern, " ").replace(/\b(?:last|latest|first|most recent(?:ly)?|ever)\b/g, " "),
  );
  const asksWho = /^who\b/.test(rest);
  if (thing.terms.length > 0) return { intent: refined(found, rest, thing), thing, period, asksWho };
  if (found !== "overview" && (thing.isGone || rest.search(ANYTHING) < 0))
    throw badInput(`The question does not say what to look for. ${EXAMPLES}`);
  return {
    intent: "overview",
    thing,
    period: period ?? (found === "when" ? { fromMs: 0, untilMs: nowMs } : undefined),
    asksWho,
  };
}

/** A period alone, such as "yesterday". Undefined for an empty text. Throws a `SentinelError`. */
export function readBarePeriod(typed: string, nowMs: number, zone: string, chrono: Chrono): Span | undefined {
  const { period, rest } = readPeriod(normalized(typed), nowMs, zone, chrono);
  if (rest && rest !== "of") throw unreadPeriod();
  return period;
}
