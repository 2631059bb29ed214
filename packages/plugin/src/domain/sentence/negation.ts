/** For a clause about something that is absent or fails to happen, the clause that says it is there or happens. */
import { agreeing, be, isPlural, partsOf, withVerb } from "./grammar.ts";
import { baseOf, participleOf } from "./verbs.ts";
import { PLACE, pattern, whole } from "./words.ts";

export interface Denied {
  readonly positive: string;
  /** It is something that happens, such as "comes", rather than a state, such as "is open". */
  readonly isEvent: boolean;
}

const STATIVE = whole`have|show|say|read|contain|display|include|look|seem|wear|match|mention`;
const DONE_TO = whole`delivered|collected|fed|emptied|picked|walked|taken|watered|served|sent|posted|made|brought|dropped|opened|used|seen`;
const NOT = pattern`^(?:still |yet )?(?:not|no longer|never)(?: yet| even| ever)?(?: |$)`;
const NOBODY = pattern`^(?:(?:still )?(?:nobody|not a soul)|(?<nothing>nothing)|(?:no|not a single|zero|none of)(?! longer| more than| fewer| less| parking| entry)(?: more| signs? of)? (?<thing>.+))(?<rest>.*)`;
const AWAY = pattern`^(?:been )?(?:still )?(?:away|gone|missing|absent|out of (?:sight|view|frame|the (?:picture|frame)))(?: from (?<place>.+))?$`;
const AT_PLACE = pattern`^(?:${PLACE}|there|here|present|visible|around|home|back)\b`;
/** Things that happen rather than stay, so that "no delivery" is about a span of time. */
const HAPPENING = pattern`\b(?:signs? of|(?:deliver(?:y|ies)|visit(?:or)?s?|collections?|pick-?ups?|drop-?offs?|arrivals?|patrols?|rounds|inspections?|check-?ins?|updates?|post|mail)(?= ${PLACE}| (?:from|to|for|of)\b|$))\b`;
const UNCOUNTED =
  /^(?:smoke|fire|steam|water|rain|snow|ice|food|mail|post|milk|paper|movement|motion|activity|traffic|hay|coffee)\b/i;

function someOf(words: string): string | undefined {
  const found = NOBODY.exec(words)?.groups;
  if (!found) return undefined;
  const { nothing, thing, rest } = found;
  if (thing === undefined) return `${nothing ? "something" : "someone"}${rest}`;
  const isBare = /^(?:the|my|our|an?) /i.test(thing) || isPlural(thing) || UNCOUNTED.test(thing);
  return isBare ? thing : `${/^[aeiou]/i.test(thing) ? "an" : "a"} ${thing}`;
}

/** "Has come" and "does come" become "comes", and "has been fed" becomes "is being fed". */
function inPresent(subject: string, auxiliary: string, rest: string): Denied {
  const [first = "", ...more] = rest.replace(/ (?:yet|any ?more|at all)$/i, "").split(" ");
  if (/^shown?$/i.test(first) && more.length === 0) more.push("up");
  const joined = (...words: string[]) => [subject, ...words].join(" ").trim();
  if (/^(?:is|are|am|was|were)$/.test(auxiliary))
    return {
      positive: joined(be(subject), first, ...more).replace(
        /^(\S+) are (?=\w)/,
        `$1 ${auxiliary === "is" ? "is" : "are"} `,
      ),
      isEvent: DONE_TO.test(first),
    };
  if (/^been$/i.test(first)) {
    const isUnderWay = /^(?:fed|emptied|walked|watered|served|collected|used)$/i.test(more[0] ?? "");
    const words = more.map((word, at) => (at === 0 && /^(?:to|into)$/i.test(word) ? "at" : word));
    return {
      positive: joined(
        be(subject),
        ...(isUnderWay ? ["being"] : []),
        ...(words.length > 0 ? words : ["there"]),
      ),
      isEvent: true,
    };
  }
  if (/^had$/i.test(first)) return { positive: joined(agreeing(subject, "have"), ...more), isEvent: true };
  const base = /^ha/.test(auxiliary) ? baseOf(first, "participle") : first.toLowerCase();
  if (!base) return { positive: joined(auxiliary, first, ...more), isEvent: true };
  // A page that has not loaded is still loading, so these are asked about by their result.
  if (/^(?:load|download|upload|dry|melt|drain|fill)$/.test(base) && more.length === 0)
    return { positive: joined(agreeing(subject, "have"), participleOf(base)), isEvent: true };
  if (base === "go" && more.join(" ") === "to bed")
    return { positive: joined(be(subject), "in bed"), isEvent: true };
  return {
    positive: joined(agreeing(subject, base), ...more),
    isEvent: !STATIVE.test(base) || more[0] === "up",
  };
}

/** `isHeld` makes a departure an absence: "the dog leaves its bed for 10 minutes". */
export function deniedIn(typed: string, isHeld = false): Denied | undefined {
  const clause = withVerb(typed);
  const parts = partsOf(clause);
  if (!parts) {
    const thing = someOf(clause);
    return thing ? { positive: `there ${be(thing)} ${thing}`, isEvent: HAPPENING.test(clause) } : undefined;
  }
  const { subject, verb, rest, base } = parts;
  if (/^there$/i.test(subject)) {
    const thing = someOf(
      rest
        .replace(/^(?:still |been )+/i, "")
        .replace(/^(?:no longer|not)(?: been)? (?:any(?:one|body)|someone)\b/i, "nobody")
        .replace(/^(?:no longer|not)(?: been)? (?:any|an?) /i, "no "),
    );
    return thing
      ? { positive: `there ${be(thing)} ${thing}`, isEvent: /^ha/.test(verb) || HAPPENING.test(rest) }
      : undefined;
  }
  const some = someOf(subject);
  if (some)
    return base
      ? { positive: `${some} ${verb} ${rest}`.trim(), isEvent: !STATIVE.test(base) || /^up\b/i.test(rest) }
      : inPresent(some, verb, rest);
  const adverb = / (?:no longer|never)$/i.exec(subject);
  if (adverb && base)
    return {
      positive: `${subject.slice(0, adverb.index)} ${verb} ${rest}`.trim(),
      isEvent: !STATIVE.test(base),
    };
  if (/ (?:i|we|you)$/i.test(subject)) return undefined;
  const who = subject.replace(/ still$/i, "");
  const ceased = isHeld && (base === "stop" || base === "quit") && /^\w+ing\b/i.test(rest);
  if (ceased) return { positive: `${who} ${be(who)} ${rest}`, isEvent: false };
  const lacked =
    isHeld && /^(?:has|have|gets?|sees?|shows?)$/.test(verb) && /^(?:had )?no (.+)/i.exec(rest)?.[1];
  if (lacked) return { positive: `${who} ${verb} ${someOf(`no ${lacked}`) ?? lacked}`, isEvent: false };
  if (/^(?:fail|forget)$/.test(base ?? "") || /^yet to /i.test(rest))
    return /^(?:yet )?to /i.test(rest)
      ? inPresent(who, "does", rest.replace(/^(?:yet )?to /i, ""))
      : undefined;
  if (!base && NOT.test(rest)) {
    const said = rest.replace(NOT, "");
    if (/^(?:you|i)$/i.test(who) && /^seen? /i.test(said))
      return { positive: `${said.replace(/^seen? (?:any )?/i, "")} appears`, isEvent: true };
    // In "a worker is not wearing a helmet", the "not" describes the worker.
    const isDescribing =
      /^(?:an?|any|some(?:one|body)?|any(?:one|body))\b/i.test(who) &&
      !AT_PLACE.test(said) &&
      /^(?:is|are)$|^do(?:es)?have$/.test(verb + (/^do/.test(verb) ? said.slice(0, 4) : "")) &&
      !DONE_TO.test(said.split(" ")[0] ?? "");
    return isDescribing || /^(?:can|could|will|would|should)$/.test(verb)
      ? undefined
      : inPresent(who, verb, said);
  }
  const left =
    isHeld &&
    /^(?:leave|have|has)$/.test(base ?? verb) &&
    (base ? rest : /^left(?: |$)(.*)/i.exec(rest)?.[1]);
  const away = !base || /^(?:go|stay|remain)$/.test(base) ? AWAY.exec(rest) : undefined;
  const isGone = /^(?:disappear|vanish)$/.test(base ?? "") && /^(?:from |$)/i.test(rest);
  const place = away?.groups?.place ?? (isGone ? rest.slice(5) : left);
  if (
    !away &&
    !isGone &&
    !(
      typeof left === "string" &&
      /^(?:(?:the|its|his|her|my|their) [\w-]+(?: (?!open|on|off|ajar|unlocked|alone|unattended|behind|out|up|down|\w+ing$)[\w-]+)?)?$/i.test(
        left,
      )
    )
  )
    return undefined;
  return { positive: `${who} ${be(who)} ${place ? `at ${place}` : "there"}`, isEvent: false };
}
