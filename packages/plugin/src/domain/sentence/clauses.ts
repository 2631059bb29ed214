/** Splits what is to be watched for at "and", "while", "unless" and "then", where each side is a clause of its own. */
import type { Condition } from "../rule/terms.ts";
import { type Draft, trimmed } from "./draft.ts";
import { ADJECTIVE, agreeing, isClause, isPlaced, isTypedQuestion, partsOf, withVerb } from "./grammar.ts";
import { takeHold, takeWithin } from "./hold.ts";
import { DO_NOT } from "./request.ts";
import { DURATION, secondsOf } from "./times.ts";
import { baseOf } from "./verbs.ts";
import { DETERMINER, part, pattern, REQUEST, STATE, WHEN } from "./words.ts";

export interface Clause {
  readonly words: string;
  /** To the clause that raises the alert, which is one of those with `and`. */
  readonly relation: Condition["relation"];
  readonly holdSeconds?: number | undefined;
  readonly withinSeconds?: number | undefined;
}

/** `then` marks a clause that comes later than the one before it. */
type Link = Condition["relation"] | "then";

interface Piece {
  readonly words: string;
  readonly link: Link;
  readonly withinSeconds?: number | undefined;
}

const UNLESS = pattern`(?:\b(?:but|and|though) )?(?:${DO_NOT} (?:${REQUEST}|bother(?: me)?)(?: about it)?|\b(?:except|(?<=, |but |and )(?:not|never)|(?:ignore|skip) (?:it|that|this)|(?:stay|keep) quiet|other than))
  \ (?:if|when|while|whenever)\b`;

/** Runs before the requests are taken out, since "don't alert me if" holds one. */
export function spellUnless(draft: Draft): void {
  draft.text = draft.text.replace(new RegExp(UNLESS, "gi"), "unless");
}

const SOON = part`(?:within|less than|in under|no more than|up to|in the) (?<length>${DURATION})`;
const LINKS = new RegExp(
  pattern`(?:^|,? )(?:(?:but|and) )?(?:only )?(?:(?<unless>unless)|(?<then>(?:and )?(?:is )?followed by|then|after that|afterwards|and later)
    |(?<after>${SOON} (?:of|after|from)|(?:(?:right|just|soon|shortly) )?after(?! ${DURATION}|,| that))
    |(?<also>at the same time as|while|(?:for )?as long as|so long as|provided(?: that)?|providing|${WHEN}|(?:with|but)(?= nobody))),? `,
  "gi",
);
const ANDS = /,? (?:and(?: also| at the same time)?|but|yet|plus),? |, /gi;
const ENDS_IN_ADJECTIVE = pattern`\b(?:${DETERMINER}|in|wearing) ${ADJECTIVE}$|\bbetween (?:(?! and ).)+$`;
const ENDS_IN_STATE = pattern`\b${STATE}$`;
const DURATIONS = new RegExp(
  pattern`,? ?\b(?:(?:for|within|after|in|over|more than|at least|the last|the past) )*${DURATION}(?: later)?,?`,
  "gi",
);
const MAX_CLAUSES = 8;

/** Without its lengths of time, which hide the shape of a note such as "gate open 5 min". */
const bare = (words: string) => trimmed(words.replace(DURATIONS, " "));
export const isStatement = (words: string): boolean => isClause(bare(words)) || isPlaced(bare(words));

function isJoined(left: string, right: string): boolean {
  if (ENDS_IN_ADJECTIVE.test(left) || / or /i.test(right.split(" ", 3).join(" "))) return false;
  const [first, second] = [bare(left), bare(right)];
  // "A man in a hat and a coat is here" and "there is a cat and a dog on the sofa" are one clause each.
  if (isClause(second))
    return isClause(first) || (isPlaced(first) && !/^an? /i.test(second) && !/\bin an? /i.test(first));
  return (
    isPlaced(second) &&
    (/^no(?:body)? /i.test(second) ? isStatement(first) : isPlaced(first) || ENDS_IN_STATE.test(first))
  );
}

/** From the right, so that the "and" of "a red and white shirt" is seen with only its own words after it. */
function splitAtAnd({ words, link, withinSeconds }: Piece): Piece[] {
  const pieces: Piece[] = [];
  let end = words.length;
  for (const { 0: gap, index } of [...words.matchAll(ANDS)].slice(0, MAX_CLAUSES).reverse()) {
    const right = words.slice(index + gap.length, end);
    if ((gap === ", " && pieces.length === 0) || !isJoined(words.slice(0, index), right)) continue;
    pieces.unshift({ words: right, link: "and" });
    end = index;
  }
  return [{ words: words.slice(0, end), link, withinSeconds }, ...pieces];
}

/** "Of the gate opening" becomes "the gate opens". A clause with no subject takes that of the clause before it. */
function completed(words: string, earlier: string): string {
  const subject = partsOf(withVerb(bare(earlier)))?.subject;
  const [first = ""] = words.split(" ");
  if (subject && !/^there$/i.test(subject)) {
    if (!isClause(words) && baseOf(first, "s")) return `${subject} ${words}`;
    const isPerson = /^(?:some|any|no)(?:one|body)$|person$/i.test(subject);
    if (
      !(isPerson && /^it /i.test(words)) &&
      /^(?:it|he|she|they) (?!is (?:raining|snowing|dark|light|an?|the|my|me|just|only)\b|rains|snows|(?:starts|stops) (?:to )?(?:rain|snow))/i.test(
        words,
      )
    )
      return words.replace(/^\w+/, subject);
  }
  const all = words.split(" ");
  const at = all.findIndex((word, index) => index > 0 && (baseOf(word, "ing") || word === "being"));
  if (at < 0 || isClause(words) || new RegExp(`^${DETERMINER}$`, "i").test(all[at - 1] ?? "")) return words;
  const base = baseOf(all[at], "ing");
  return all.with(at, base ? agreeing(all.slice(0, at).join(" "), base) : "is").join(" ");
}

function splitAtLinks(text: string): Piece[] {
  const pieces: Piece[] = [];
  let next: Omit<Piece, "words"> = { link: "and" };
  let start = 0;
  for (const { 0: gap, index, groups = {} } of [...text.matchAll(LINKS)].slice(0, MAX_CLAUSES)) {
    const [left, rest] = [text.slice(start, index), text.slice(index + gap.length)];
    const link = (["unless", "then", "after"] as const).find((name) => groups[name]) ?? "and";
    const right = completed(bare(rest), left);
    const isThing = link === "then" && (/followed/i.test(gap) || /^an? /i.test(right));
    const isDelay =
      link === "after" &&
      !groups.length &&
      new RegExp(`${DURATION}$|\\b(?:look|chas|run|go)\\w*$`, "i").test(left);
    const isManner = link === "and" && baseOf(rest.split(" ")[0], "ing");
    // Words before "when" that are no clause may be a request in a form that is not known.
    const isUnknown =
      /\b(?:if|when|whenever)\b/i.test(gap) && left.split(" ").length > 2 && !isStatement(left);
    if (isDelay || isManner || isUnknown || !(isThing || isStatement(right) || /^nobody\b/i.test(right)))
      continue;
    if (trimmed(left)) pieces.push({ ...next, words: left });
    next = { link, withinSeconds: groups.length ? secondsOf(groups.length) : undefined };
    start = index + gap.length;
  }
  return [...pieces, { ...next, words: text.slice(start) }];
}

const LATER = pattern`^${DURATION} later\b(?!.*\bstill\b)`;
const HELD_OR = pattern`${DURATION},? or (.+)`;
const DENIED = /\b(?:not|nobody|nothing|no|never|fails? to)\b/i;

function withTimes(
  draft: Draft,
  { words, link, withinSeconds }: Piece,
  isFirst: boolean,
): Piece & { holdSeconds?: number | undefined } {
  draft.text = trimmed(
    words.replace(/^first,? | first$|,? (?:both )?at the same time$|,? simultaneously$/gi, (found) =>
      isFirst && /same|simul/i.test(found) ? found : "",
    ),
  );
  const [later] = (!isFirst && LATER.exec(draft.text)) || [];
  if (later)
    draft.giveUp(
      later,
      'was taken as a hold. For one thing after another, write "and then ... within 10 seconds".',
    );
  const [, other = ""] = HELD_OR.exec(draft.text) ?? [];
  if (isClause(bare(other)))
    draft.giveUp(
      `or ${other}`,
      "shares the length of time of the words before it. Make it a rule of its own.",
    );
  const isDenied = DENIED.test(draft.text);
  const within = isDenied || !isFirst ? takeWithin(draft) : undefined;
  const holdSeconds = link === "unless" && !/, for /i.test(draft.text) ? undefined : takeHold(draft);
  // "Hasn't come back within 10 minutes" is an absence of that length.
  if (isDenied && isFirst) return { words: trimmed(draft.text), link, holdSeconds: holdSeconds ?? within };
  const isLater =
    within !== undefined && link === "and" && !/\b(?:last|past|previous|was|has been)\b/i.test(words);
  return {
    words: trimmed(draft.text),
    link: isLater ? "then" : link,
    holdSeconds,
    withinSeconds: withinSeconds ?? within,
  };
}

export function takeClauses(draft: Draft): Clause[] {
  const text = draft.text
    .replace(/\bor (?:if|when|whenever) /gi, "or ")
    .replace(/\bwithout (?:anyone|anybody)(?: being)? /i, "with nobody ");
  const linked =
    isTypedQuestion(text) && !/\b(?:unless|while)\b/i.test(text)
      ? [{ words: text, link: "and" } as const]
      : splitAtLinks(text);
  const pieces = linked
    .flatMap((piece) =>
      piece.link === "unless" || isTypedQuestion(piece.words) ? [piece] : splitAtAnd(piece),
    )
    .map((piece, index) => withTimes(draft, piece, index === 0));
  const last = pieces.findLastIndex(({ link }) => link === "then");
  if (pieces.filter(({ link }) => link === "then").length > 1)
    draft.warnings.push(
      "The order of the earlier steps is not checked. Each must only come before the last one.",
    );
  return pieces.map(({ words, link, holdSeconds, withinSeconds }, index) => {
    const isEarlier = index < last && link !== "unless";
    const following = pieces.slice(index + 1).find((piece) => piece.link === "then");
    return {
      words:
        index > 0 && (link !== "and" || /^(?:it|he|she|they) /i.test(words))
          ? completed(words, pieces[index - 1]?.words ?? "")
          : words,
      relation: isEarlier ? "after" : link === "then" ? "and" : link,
      holdSeconds,
      withinSeconds: isEarlier
        ? (following?.withinSeconds ?? pieces[last]?.withinSeconds)
        : link === "then"
          ? undefined
          : withinSeconds,
    };
  });
}
