/** Sets quotations aside, and gives shorthand, contractions and mistyped time words one spelling each. */
import { distance } from "fastest-levenshtein";
import type { Draft } from "./draft.ts";
import { PLACE, part, pattern, WHEN } from "./words.ts";

const QUOTED =
  /"[^"]+"|`[^`]+`|«[^»]+»|(?<![\p{L}\p{N}])'(?!till?\b)\S.*?'(?![\p{L}\p{N}])|[\ue000-\uefff]+/gu;
const AFTER_SAYING = part`${WHEN}|and|or|but|then|while|unless|except|for|at|on|in|by|after|before|between|from|until|during|within
  |more|twice|today|tonight|tomorrow|overnight|every|just|only|please|tell|let|alert|notify|ping|text|turn|switch|send|\d`;
/** What a screen "says" is meant to the letter, even without quotation marks. */
const SAID = pattern`(?<=\b(?:says?|saying) )(?!(?:so(?=\W*$)|that|an?|the|it|there|something|anything|over|under|above|below|more|less|at)\b)
  [a-z][\w']*(?: (?!${AFTER_SAYING}\b)[a-z][\w']*){0,4}`;

const SHORTHAND = Object.entries({
  please: "pls|plz|pleas|plese",
  "let me": "lemme",
  "let me know": "lmk|let me (?:no|kno|konw|knwo|knw|now(?= if| when))|letmeknow|let (?:em|m) know",
  "give me": "gimme",
  you: "(?<=(?:can|could|will|would) )(?:u|ya)",
  the: "teh|hte",
  when: "wen|whn|wehn|whne",
  for: "(?:fro|fr|ofr|foor|fo)(?= (?:\\d|an? |half|over|more|the next|ten|five|two))",
  from: "(?:form|frm)(?= \\d\\d?(?::\\d\\d)? ?(?:[ap]m|to|-|till?|until))",
  except: "(?:expect|accept)(?= (?:on|between|when|if|at|during|for|from|week\\w+)\\b)|excl",
  not: "(?<=is |are |has |does )(?:nto|nt)",
  "does not": "dosen'?t|dosn'?t|doens'?t|deosn'?t",
  "has not": "hasent|hasen't|hastn",
  "is not": "isent|ins'?t|ain'?t",
  weekdays: "wkdays?|wkdys",
  weekend: "wkend|wknd",
  weekends: "wkends|wknds",
  "every night": "nightly(?= if| when|$|[,.])",
  "more than": "(?:mor|moer|mroe) th[ae]n|more then(?= \\d)",
  "$1 me": "(tell|alert|notify|ping|warn|text|remind)me",
  if: "iff|(?<=me |know )fi",
  every: "evry|evey|ervery",
  until: "untill|(?<!\\b(?:the|a|my|our|at|each|any) )till?(?= )",
  before: "b4|befor|beofre",
  after: "aftr|afer|afetr",
  between: "btwn?|b/w|(?:bet|btw)(?= \\d)",
  while: "whilst|whiel",
  through: "thru",
  tonight: "tonite|2nite",
  tomorrow: "tmrw|tmr|tomoz|2moro|tommorrow|tommorow",
  night: "nite|nigth",
  nighttime: "night[ -]time",
  daytime: "day[ -]time",
  nobody: "no[ -]?one(?! else's)|no1",
  someone: "some1|sum1|some one|somone",
  people: "ppl",
  hours: "(?<=\\d )(?:hous|huors|hors|housr)",
  seconds: "(?<=\\d )(?:secnds|secounds|seconts|secods)",
  "can not": "can'?t|cannot",
  "will not": "won'?t",
  "I am": "i'?m",
  "I would": "i'd",
  "there is": "theres",
  "it is": "its(?= (?:an?|the|not|still|been|dark|open|closed|on|off|gone|raining|snowing|just|only)\\b)",
}).map(([spelling, typed]) => [new RegExp(`\\b(?:${typed})\\b(?!'(?!s\\b))`, "gi"), spelling] as const);

const SAFE_AFTER_IS = part`(?:not|still|${PLACE})\b(?!-)|(?:open|closed|shut|gone|missing|empty|loose|asleep|awake|off|out|full|unlocked|running|red|green|dry|done|down|up|there|here)(?:$|[,.]| (?:for|and|after|at|first|while|when|between|during|before)\b)`;
const CONTRACTIONS: ReadonlyArray<readonly [RegExp, string]> = [
  [/\b(is|are|was|were|has|have|had|does|do|did|could|would|should)n'?t\b/gi, "$1 not"],
  [
    /'s (?=(?:not )?been\b|got\b|had\b)|(?<=nobody)'s (?=\w+ed\b(?<!seated|parked|dressed|stationed|logged)|(?:come|shown|taken|eaten|fed|gone (?:in|out|by|past))\b)/gi,
    " has ",
  ],
  [
    /'s (?=(?:arrived|(?:turned|shown|showed) up|come|visited|gone (?:through|past|by|in|into|to))\b)/gi,
    " has ",
  ],
  [/\b(there|it|he|she|that|who|what|nobody|nothing|everyone)'s\b/gi, "$1 is"],
  [new RegExp(`'s (?=${SAFE_AFTER_IS})`, "gi"), " is "],
  [/\b(we|they|you)'re\b/gi, "$1 are"],
  [/\b(i|we|they|you|should)'ve\b/gi, "$1 have"],
  [/\b(i|we|it|they)'ll\b/gi, "$1 will"],
  [/\b(\d\d?(?::\d\d)?[ap])( ?(?:-|to) ?\d\d?(?::\d\d)?[ap])\b/gi, "$1m$2m"],
  [/(?<=[\d ])([ap])\.m\b\.?/gi, "$1m"],
  [/(?<=\d) the (?:next|following) morning\b/gi, " in the morning"],
  [/ w\/o /gi, " without "],
  [/ w\/ ?/gi, " with "],
  [/ (?:&&?|\+) /g, " and "],
  [/ @ ?/g, " at "],
  [/ = (?=(?:tell|text|alert|ping|notify|let)\b)/gi, ", "],
  [/ ?(?:[-=]+>|→) ?/g, ", "],
  [/ '(?=until)/gi, " "],
];

/** No common word is one slip away from any of these, but for those in `OTHER_WORDS`. */
const CORRECTED =
  `between tomorrow tonight midnight weekday weekdays weekend weekends minute minutes someone somebody
  anybody afternoon monday mondays friday fridays sunday sundays tuesday tuesdays wednesday wednesdays thursday thursdays saturday saturdays`.split(
    /\s+/,
  );

/** These have neighbours, so only a letter left out, doubled or swapped with the next is put right. */
const SHORTER = `except unless morning mornings evening evenings nobody anyone nothing
  overnight before during outside sunset sunrise second seconds remind within until after every while hour hours hourly times
  twice still today night nights notify alert once moving moved longer`.split(/\s+/);
const OTHER_WORDS = "time ties sill nigh wile ever toady alter move loner noting sundae sundaes sundry".split(
  " ",
);
const SLIPS = new Map(
  SHORTER.flatMap((word) =>
    [...word.slice(1)]
      .flatMap((letter, index) => {
        const [head, tail] = [word.slice(0, index + 1), word.slice(index + 2)];
        return [head + tail, head + letter + letter + tail, head + tail.slice(0, 1) + letter + tail.slice(1)];
      })
      .filter((slip) => !SHORTER.includes(slip) && !OTHER_WORDS.includes(slip))
      .map((slip) => [slip, word] as const),
  ),
);

const lettersOf = (word: string) => [...word].sort().join("");

function corrected(typed: string): string {
  const word = typed.toLowerCase();
  if (CORRECTED.includes(word) || OTHER_WORDS.includes(word)) return typed;
  if (word.length < 6 || SLIPS.has(word)) return SLIPS.get(word) ?? typed;
  const isNear = (known: string) =>
    known[0] === word[0] && distance(known, word) <= (lettersOf(known) === lettersOf(word) ? 2 : 1);
  return CORRECTED.find(isNear) ?? typed;
}

export function respell(draft: Draft): void {
  const aside = (words: string) => draft.mark("quotation", words);
  const plain = draft.text.replace(QUOTED, aside).replace(new RegExp(SAID, "gi"), aside);
  draft.text = [...SHORTHAND, ...CONTRACTIONS]
    .reduce((text, [typed, spelling]) => text.replace(typed, spelling), plain)
    .replace(/\b[a-z]{4,11}\b/gi, corrected)
    .replace(/\p{Extended_Pictographic}\ufe0f?/gu, (picture, at, text) =>
      /\w/.test(text.slice(at)) ? picture : "",
    );
}
