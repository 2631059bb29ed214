/** Turns a clause into a yes/no question about one picture. Words that cannot be turned safely are quoted whole. */
import { textConditionOf } from "../reading/condition.ts";
import { ANY_CHANGE } from "../rule/question.ts";
import { MAX_QUESTION } from "../rule/terms.ts";
import type { Draft } from "./draft.ts";
import {
  agreeing,
  be,
  isClause,
  isPlaced,
  isTypedQuestion,
  type Parts,
  partsOf,
  withVerb,
} from "./grammar.ts";
import { asPerson, idiomFor, isOrAre, presence, withArticle } from "./idioms.ts";
import { baseOf, ingForm, participleOf } from "./verbs.ts";
import { PLACE, part, pattern, QUOTATION, STATE, whole } from "./words.ts";

const ANYTHING = part`(?:any|some)thing(?: (?:on|in) the \w+)?|it|the (?:\w+ )?(?:screen|window|page|picture|image|view|scene)|a window`;
const CHANGES = whole`${ANYTHING} (?:changes|moves|happens)(?: (?:on|in) the \w+)?|(?:there is )?(?:any |a )?(?:changes?|motion|movement)(?: is detected| detected)?`;
/** The words are kept to the letter, since they are compared with what is read. */
const SAYS = whole`(it|(?:the|my|our|an?)(?: (?!and |or |that |which |longer |never )[\w-]+){1,3}) (?:says|reads) (.+)`;

/** "My" means nothing to a model that sees only the picture. */
const impersonal = (text: string): string =>
  text.replace(/\b(?:my|our)\b/gi, "the").replace(/^(?:the|an?) /i, (article) => article.toLowerCase());

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const IS_STATE = pattern`^(?:${STATE}|${PLACE}|above|below|over|\w+ed|\w+ing)\b`;
const BECOMES = pattern`^(?:${STATE}|(?:too|very) \w+|\w+ed|stolen|broken|eaten|taken)(?:$| (?:${PLACE}|over|off|down|up|by|with)\b)`;
const COMPARED = pattern`^(?:back )?(?:above|below|over|under|(?:more|less|higher|lower) than) [-$€£¥]?\d`;
const GETS_TO = pattern`^(?:(?:back )?(?:on|onto|in|into|near|close to|too close to|out of|off|under|behind|inside|outside) |(?:up|out|in|inside|outside)$)`;
const AMOUNT = /\b(?:price|level|number|count|value|temperature|score|rate|stock|sun|graph)s?$/i;
const RESULT = whole`escape|collapse|topple|tip|die|end|finish|complete|land`;
const STATIVE = whole`show|say|read|contain|include|mention|display|look|seem|need|want|exceed|reach`;
/** Turning these round gives no better question. */
const UNTURNED = whole`change|clear|free|miss|happen|turn|become|stop|fail|keep|see|hear|do|forget|succeed|lose`;

/** "Stays open", "gets wet" and "has been lying" become "is open", "is wet" and "is lying". */
function asState({ subject, verb, rest, base }: Parts): string | undefined {
  const is = (words: string) => `${subject} ${be(subject)} ${words}`;
  const [first = "", ...more] = rest.split(" ");
  if (/^(?:has|have)$/.test(verb) && /^been$/i.test(first)) return is(more.join(" "));
  if (/^(?:was|were|am)$/.test(verb)) return is(rest);
  if (
    /^(?:is|are)$/.test(verb) &&
    /^(?:left|kept) (?:open|on|off|ajar|unlocked|running|lit|up|down|alone|unattended)\b(?! (?:the|my|an?) )/i.test(
      rest,
    )
  )
    return is(more.join(" "));
  if (/^(?:stay|remain)$/.test(base ?? "")) return IS_STATE.test(rest) ? is(rest) : undefined;
  if (/^(?:start|begin)$/.test(base ?? ""))
    return /ing$/i.test(first)
      ? is(rest)
      : /^to$/i.test(first) && more[0]
        ? is([ingForm(more[0].toLowerCase()), ...more.slice(1)].join(" "))
        : undefined;
  if (/^(?:go|drop|fall|rise|climb|dip|get|jump)$/.test(base ?? "") && COMPARED.test(rest)) return is(rest);
  if ((base === "get" && GETS_TO.test(rest)) || (verb === "jumps" && /^on(?:to)? /i.test(rest)))
    return is(rest.replace(/^(on|in)to /i, "$1 "));
  if (/^(?:get|become|turn|go|swing)$/.test(base ?? "") && BECOMES.test(rest) && !AMOUNT.test(subject))
    return base === "get" || base === "become" || more.length === 0
      ? /^(?:back|home|away|there)$/i.test(rest) && base === "go"
        ? undefined
        : is(rest)
      : undefined;
  return undefined;
}

function inPlainTense(clause: string): string {
  const words = withVerb(clause).replace(
    /\b(is|are|has been|have been) (?:still|already|now|currently|also) (?=\S)| still(?= \w+s\b)/gi,
    (_, verb) => (verb ? `${verb} ` : ""),
  );
  const parts = partsOf(words);
  if (!parts) return words;
  const subject = withArticle(
    words === clause
      ? parts.subject
      : parts.subject.replace(/^[A-Z](?=[a-z]+(?: |$))/, (first) =>
          withVerb(clause) === clause ? first : first.toLowerCase(),
        ),
    "the",
  );
  const [first, ...more] = parts.rest.split(" ");
  const done = /^ha(?:s|ve)$/.test(parts.verb) && baseOf(first, "participle");
  const present = done && [subject, agreeing(subject, done), ...more].join(" ");
  if (present && idiomFor(present)) return present;
  const state = asState({ ...parts, subject });
  const again = state && partsOf(state);
  return (again ? asState(again) : undefined) ?? state ?? `${subject} ${parts.verb} ${parts.rest}`.trim();
}

/** "Trips and falls" needs both verbs turned. */
const ongoing = (rest: string): string =>
  rest.replace(/(^|\b)(and|or) (\w+)/gi, (words, _, joint, verb) => {
    const base = baseOf(verb, "s");
    return base ? `${joint} ${ingForm(base)}` : words;
  });

function turnedRound(clause: string): string | undefined {
  const parts = partsOf(clause);
  if (!parts) return undefined;
  const { verb, rest, base } = parts;
  const subject = /^i$/i.test(parts.subject) ? "a person" : asPerson(parts.subject);
  const asked = (first: string, ...words: string[]) => `${[first, subject, ...words].join(" ").trim()}?`;
  const hasSecondClause = rest
    .split(/,? (?:or|and|but) /i)
    .slice(1)
    .some((half) => isClause(half) || /^(?:is|are|has|does) /i.test(half));
  if (hasSecondClause || / (?:no longer|never)$/i.test(subject)) return undefined;
  const does = isOrAre(subject) === "Are" ? "Do" : "Does";
  if (!base) {
    if (/^(?:is|are)$/.test(verb))
      return ongoing(rest) === rest
        ? asked(subject === "a person" ? "Is" : capitalised(verb), rest)
        : undefined;
    if (!/^ha(?:s|ve)$/.test(verb)) return undefined;
    const isPerfect = baseOf(rest.split(" ")[0], "participle") || /^(?:not|\w+ed)\b/i.test(rest);
    return isPerfect ? asked(capitalised(verb), rest) : asked(does, "have", rest);
  }
  if (
    STATIVE.test(base) &&
    !/^(?:for|at|into|in|through) /i.test(rest) &&
    !(subject === "a person" && base === "read")
  )
    return asked(does, base, rest);
  if (
    UNTURNED.test(base) &&
    !(/^(?:stop|turn)$/.test(base) && /^(?:at|in|into|outside|by|on|off|near|round|around)\b/i.test(rest))
  )
    return undefined;
  const isResult =
    RESULT.test(base) ||
    (base === "fall" && /^(?:over|down|off|out)\b/i.test(rest)) ||
    (base === "run" && /^out(?: of (?!the)|$)/i.test(rest));
  if (isResult && ongoing(rest) === rest)
    return asked(does === "Do" ? "Have" : "Has", participleOf(base), rest);
  return asked(isOrAre(subject), ingForm(base), ongoing(rest));
}

const ONGOING = pattern`^(?<subject>(?:the|my|our) .+?) (?<rest>\w+ing\b.*|${PLACE} .+)$`;
const HAS_QUOTATION = pattern`${QUOTATION}`;
const HAS_PLACE = pattern` ${PLACE} | from `;

/** For words with no verb: "a fox", "smoke coming from the oven". */
function aboutThing(words: string): string | undefined {
  if (partsOf(words) || HAS_QUOTATION.test(words) || /^(?:what|who|how|why|where|which)\b|[,?]/i.test(words))
    return undefined;
  const { subject, rest } = ONGOING.exec(words)?.groups ?? {};
  if (subject && /^\S+ \S+ .*[^s]s$/i.test(subject)) return undefined;
  if (subject) return `${isOrAre(subject)} ${subject} ${rest}?`;
  if (
    /^(?:the|my|our) (?:\S+ ){1,3}\S+s(?: (?:up|down|out|off|over|away))?$/i.test(words) ||
    (words.split(" ").length > 4 && !isPlaced(words) && !/^an?y? |ing /i.test(words))
  )
    return undefined;
  const thing = withArticle(
    words.replace(/^(?:people|person)\b/i, "a person").replace(/ to (?=the )/i, " at "),
    "a",
    true,
  );
  return presence(thing, HAS_PLACE.test(words) ? "" : undefined);
}

export const quotedWhole = (clause: string): string => `Does the picture show this: ${clause}?`;

function typedQuestion(typed: string): string | undefined {
  if (CHANGES.test(impersonal(typed))) return ANY_CHANGE;
  if (isTypedQuestion(typed)) return `${capitalised(typed)}?`;
  const [, speaker, said] = SAYS.exec(typed.replace(/ still(?= says| reads)/i, "")) ?? [];
  return speaker && `Does ${impersonal(speaker)} say ${said}?`;
}

export function questionFor(draft: Draft, words: string): string {
  const clause = words
    .replace(/, (?=\w+s\b)/, (comma, at) =>
      partsOf(words.slice(0, at)) || !partsOf(words.replace(", ", " ")) ? comma : " ",
    )
    .replace(/^(?:The|An?|My|Our|Some\w+|Any\w*|There) /, (first) => first.toLowerCase());
  const fallback = draft.restore(quotedWhole(impersonal(clause)));
  if (clause.length > MAX_QUESTION) return fallback;
  const typed = typedQuestion(clause);
  if (typed) return draft.restore(typed);
  const idiom = idiomFor(clause);
  if (idiom && !/\bstill\b/i.test(clause)) return draft.restore(impersonal(idiom));
  const plain = inPlainTense(clause);
  const turned = draft.restore(impersonal(idiomFor(plain) ?? turnedRound(plain) ?? aboutThing(plain) ?? ""));
  // A rewording must not change what is read off a screen.
  const [before, after] = [fallback, turned].map((question) => JSON.stringify(textConditionOf(question)));
  return turned &&
    (before === after || (before === undefined && plain !== clause && !/outcome/.test(after ?? "")))
    ? turned
    : fallback;
}
