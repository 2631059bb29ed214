/** Puts a less usual wording into the usual one, so that each later step needs to know only that. */
import { type Draft, type Groups, tidy } from "./draft.ts";
import { agreeing, be, isClause } from "./grammar.ts";
import { NUMBER } from "./numbers.ts";
import { DO_NOT } from "./request.ts";
import { DURATION, SURE_CLOCK, UNIT } from "./times.ts";
import { baseOf } from "./verbs.ts";
import { DAY_NAME, PLACE, part, pattern, REMINDER, REQUEST, STATE, WHEN } from "./words.ts";

type Paraphrase = readonly [form: RegExp, usual: string | ((groups: Groups) => string | undefined)];

const STARTS = part`(?<=^|\b${WHEN} |[,.;:] )`;
const WORDS = part`(?:(?!\b${WHEN}\b|${REQUEST})[^,.;:?!]){1,80}?`;
const STOPS = part`(?=$|[,.;:?!]| (?:(?:and|then|please) )*${REQUEST})`;
const LENGTH = part`(?:(?:more than|longer than|over|at least) )?(?<length>${DURATION})`;
const THEY = part`it|they|he|she|that|this`;
const ANYONE = /^(?:any|some)(?:one|body)\b/i;

/** "Anyone checking" becomes "nobody is checking", and "a delivery" becomes "there is no delivery". */
function lacking(words: string): string {
  if (ANYONE.test(words)) return words.replace(ANYONE, "nobody is").replace(/ is being | is$/, " is there ");
  const [, who, doing] = /^((?:the|my|our) .+?) (\w+ing\b.*)/i.exec(words) ?? [];
  return who ? `${who} ${be(who)} not ${doing}` : `there is no ${words.replace(/^(?:an?|any|the) /i, "")}`;
}

/** "The dog last drank" becomes "the dog does not drink". */
function notSince(clause: string): string | undefined {
  const words = clause.replace(/\blast | last$/i, "").split(" ");
  const at = words.findIndex(
    (word, index) => index > 0 && (/^w(?:as|ere)$/i.test(word) || baseOf(word, "past")),
  );
  if (at < 0) return undefined;
  const [who, base, rest] = [words.slice(0, at).join(" "), baseOf(words[at], "past"), words.slice(at + 1)];
  const denial = ANYONE.test(who)
    ? `nobody ${base ? agreeing("nobody", base) : "is"}`
    : `${who} ${base ? `${agreeing(who, "do")} not ${base}` : `${be(who)} not`}`;
  return [denial, ...rest].join(" ");
}

const ABSENCES: ReadonlyArray<Paraphrase> = [
  [
    pattern`\b(?:on )?(?:every|any|each|all) days?(?: of the week)?,? (?:but|bar|save)(?: not| for)? (?=(?:on )?${DAY_NAME}|week(?:end|day))`,
    "except ",
  ],
  [
    pattern`\b(?:during|at|in|over) (?:the |my |our )?(?:[a-z]+ ){1,2}\(?(?<span>\d[\d:.]* ?(?:[ap]m)? ?(?:-|to) ?\d[\d:.]* ?(?:[ap]m)?)(?:\)|(?=$|[,.]))(?<=(?:lunch|break|hours|shift|time|dinner|class|nap) .+)`,
    "from $<span>",
  ],
  [pattern`[.,] (?:you can |then )?(?:stop|quit) (?:checking|looking|watching) (?=at|on|after)`, ", stop "],
  [pattern`, (?:expires?|ends?) (?=\w+ \d|\d|tomorrow|tonight|${DAY_NAME})`, ", until "],
  [pattern`\b(?:is|are) (?:an? )?no[ -]shows?\b`, "does not come"],
  [pattern`(?:'s| is| are) nowhere (?:to be (?:seen|found)|in sight)`, " is not there"],
  [
    pattern`\b(?:go(?:es)? (?:out(?:side)?|off|away)|leaves?|wanders? off) (?:and|but) (?=(?:does|do|is|are|has|have) not (?:come |get )?(?:back|return))`,
    "",
  ],
  [
    pattern`\b(?:opens|(?:is|gets) opened) (?:and|but) (?:it )?(?:is |does )?not (?:get )?(?:shut|closed?)(?: again)? (?:within|in|after|for) (?=${DURATION})`,
    "is open for ",
  ],
  [
    pattern`(?<not>\b(?:not|nobody) ${WORDS}) (?:at least )?(?:once (?:an?|per|every|each)|every) (?<length>${DURATION}|${UNIT})(?=$|[,.;!]| ${REQUEST})`,
    ({ not = "", length = "" }) =>
      /\b(?:than|and|but|again|repeat|remind|spam)\b/i.test(not) ||
      !/\b(?:come|walk|pass|check|visit|go|appear|show)/i.test(not)
        ? undefined
        : `${not} for ${length.replace(/^(?=[a-z]+$)/i, "1 ")}`,
  ],
  [pattern`\byou (?:lose|have lost) (?:sight|track) of\b`, "you do not see"],
  [pattern`(?<=\bnot (?:been )?)a soul\b`, "anyone"],
  [
    pattern`\bit (?:is|has) (?:been )?${LENGTH} since the last (?<what>\w+)${STOPS}`,
    "there is no $<what> for $<length>",
  ],
  [
    pattern`${STARTS}${LENGTH} (?:(?:have|has) )?(?:go(?:es|ne)? by|pass(?:es|ed)?|elapse[sd]?) (?:without|with no(?<body>body)?) ?(?<what>${WORDS})${STOPS}`,
    ({ length, body, what }) => `${lacking(`${body ? "anyone " : ""}${what}`)} for ${length}`,
  ],
  [
    pattern`\bit (?:is|has) (?:been )?${LENGTH} since (?<what>${WORDS})${STOPS}`,
    ({ length, what = "" }) => notSince(what)?.concat(` for ${length}`),
  ],
  [
    pattern`${STARTS}(?<who>${WORDS}) (?:goes|go|ha(?:s|ve) gone) (?:for )?${LENGTH} (?:without|with no(?<body>body)?) ?(?<what>${WORDS})${STOPS}`,
    ({ who = "", length, body, what = "" }) =>
      /^\w+ing\b/i.test(what) && !ANYONE.test(what) && !/^anything/i.test(what) && !body
        ? `${who} ${be(who)} not ${what} for ${length}`
        : `${lacking(`${body ? "anyone " : ""}${what.replace(/\bit$/i, who)}`)} for ${length}`,
  ],
  [
    pattern`\b(?<place>(?:the|my|our)(?: (?!while|and|but|unless|is)\w+){1,3}) (?:has had|has|have had|have|(?:is|are) left with) nobody (?<at>(?:\w+ing )?${PLACE}) (?:it|them)\b`,
    "nobody is $<at> $<place>",
  ],
  [
    pattern`\b(?:steps?|walks?|wanders?|slips?|(?:has|have) (?:stepped|walked|wandered)) (?:away|off|out)(?=(?: from ${WORDS})? for (?:\w+ ){0,2}${DURATION})`,
    "is away",
  ],
];

const NOT_SO = part`(?:[,.;?]| -)? (?:and |so |please )*(?:(?<ask>${REQUEST}) (?:if (?:not|(?:${THEY}) (?:is|are|does|do|has|have) not)|otherwise)
  |(?:if (?:not|(?:${THEY}) (?:is|are) not)|otherwise),? (?<later>${REQUEST}))(?=$|[,.;!])`;

/** What ought to be so is watched for by its opposite. */
const EXPECTATIONS: ReadonlyArray<Paraphrase> = [
  [
    pattern`\b(?:make sure|ensure|check|verify|confirm)(?: that| if| whether)? (?<who>${WORDS}) (?<verb>is|are|has|have) (?!not\b)(?<what>(?:\d[:.]\d|[^,.;?]){1,80}?)${NOT_SO}`,
    "$<ask>$<later> if $<who> $<verb> not $<what>",
  ],
  [
    pattern`^(?!.*${REQUEST})(?<first>.{0,40}?)\b(?:make sure(?: that)?|(?:ensure|verify|confirm)(?: that)?|check that) (?<who>${WORDS}) (?<verb>is|are|has|have) (?!not\b)`,
    "$<first>if $<who> $<verb> not ",
  ],
  [
    pattern`${STARTS}(?<who>${WORDS}) (?:should|must|ought to|needs? to|ha(?:s|ve) to|(?:is|are) (?:supposed|meant|due) to|normally|usually) (?:always )?(?<verb>\w+) (?<what>(?:\d[:.]\d|[^,.;?]){1,80}?)${NOT_SO}`,
    ({ ask, later, who = "", verb, what }) =>
      `${ask ?? later} if ${who} ${verb === "be" ? `${be(who)} not` : verb === "have" ? `${agreeing(who, "have")} not` : `${agreeing(who, "do")} not ${baseOf(verb, "s") ?? verb}`} ${what}`,
  ],
  [
    pattern`${STARTS}(?<verb>is|are|has|have) (?<who>(?:the|my|our) ${WORDS}) (?<what>(?:${STATE}|${PLACE}|come|arrived|been|left)\b(?:\d[:.]\d|[^,.;?]){0,60}?)${NOT_SO}`,
    "$<ask>$<later> if $<who> $<verb> not $<what>",
  ],
  [
    pattern`^(?:.{0,40}?[,.] )?(?<who>(?:the|my|our|an?|some\w+) ?${WORDS}?) keeps? (?:on )?(?<verb>\w+ing)(?<what>${WORDS}?)(?:[,.;!]| -| so)(?<ask> [^,.;]{0,30}?${REQUEST} [^,.;]{0,20}?)
      (?:(?:it|that|this) happens|(?:${THEY}) do(?:es)?(?: (?:it|that|so))?)(?: again)?(?=$|[,.;!])`,
    ({ who = "", verb, what, ask }) => {
      const base = baseOf(verb, "ing");
      return `${ask}${who} ${base ? agreeing(who, base) : `${be(who)} ${verb}`}${what}`;
    },
  ],
];

const AGAIN_IN = part`(?:in|after) (?:another )?(?<length>${DURATION})|(?<later>${DURATION}) later`;
const STILL_SO = part`if (?:${THEY}) (?:is|are) still(?: \w+){1,2}?`;
const REPEATED = "$<ask> every $<length>$<later>";

const LENGTHS: ReadonlyArray<Paraphrase> = [
  [
    pattern`${STARTS}${LENGTH} (?:go(?:es)? by|pass(?:es)?) with (?<what>(?:the|my) ${WORDS})${STOPS}`,
    "$<what> for $<length>",
  ],
  [
    pattern`(?<=\b(?<state>${STATE}|opens|closes)),? and (?:it )?(?:(?:stays?|remains?)(?: \k<state>| open| closed| so| that way)?|ha(?:s|ve) been) (?=for )`,
    " ",
  ],
  [
    pattern`\b(?:arrives|comes|shows up|turns up) and (?:stays|remains)(?: for)? ${LENGTH}`,
    "is there for $<length>",
  ],
  [
    pattern`\b(?:falls|collapses)(?: over| down)? and (?:does|has) not (?:get|got|stand) (?:back )?up (?:within|in|for|after) `,
    "is lying on the floor for ",
  ],
  [
    pattern`\bit takes ${LENGTH} for (?<who>${WORDS}) to (?<what>${WORDS})${STOPS}`,
    ({ who = "", what, length }) => `${who} ${agreeing(who, "do")} not ${what} within ${length}`,
  ],
  [pattern`(?<=\w )takes ${LENGTH} to (?<what>${WORDS})${STOPS}`, "does not $<what> within $<length>"],
  [pattern`\bspends ${LENGTH} (?<what>(?:${PLACE}|\w+ing)\b${WORDS}?)${STOPS}`, "is $<what> for $<length>"],
  [pattern`(?<=${REQUEST} )now,? and (?=(?:then |again )?every)`, "and "],
  [pattern`(?<ask>${REMINDER}) (?<length>${DURATION}) apart`, "$<ask> every $<length>"],
  [
    pattern`,? (?:(?:but|and) )?(?:only )?(?:if|when|once|provided) (?:${THEY}) (?:(?:stays?|remains?|(?:has|have) been|is|are) (?:that way|like (?:that|this)|so|there)|stays?|lasts?|goes on|continues|persists|keeps up)
      (?: for)? ${LENGTH}`,
    " for $<length>",
  ],
  [
    pattern`^(?:wait|give it) (?<length>${DURATION})(?:,? (?:and|then|and then|before(?: you)?)) (?<rest>${REQUEST}(?! again).+?)[.!]?$`,
    "$<rest> for $<length>",
  ],
  [
    pattern`,? (?:but |and )?(?:wait|give it) (?<length>${DURATION}) (?:first|before (?:you )?(?:${REQUEST}|alerting|notifying))(?=$|[,.;!])`,
    " for $<length>",
  ],
  [pattern`${STILL_SO} ${AGAIN_IN},? (?<ask>${REQUEST}) again`, REPEATED],
  [pattern`(?<!${DO_NOT} )(?<ask>${REQUEST}) again ${AGAIN_IN}(?: ${STILL_SO}(?=$|[,.;!]))?`, REPEATED],
  [pattern`\bin the next (?<length>${DURATION}) after that`, "within $<length>"],
  [
    pattern`^(?:once|after) (?<first>${WORDS}), (?<ask>${REQUEST}) ${WHEN} `,
    ({ first = "", ask }) =>
      isClause(first) && !/^it |\d/i.test(first) ? `${ask} if ${first} and then ` : undefined,
  ],
];

const PASSING = part`(?:come|gone|walked|driven|been) (?:in|by|past|through)|passed|entered|visited`;
const IN_A_TIME = part` (?:with)?in (?:(?:under|less than|the space of|the same) )?(?:${DURATION}|${UNIT})`;

const COUNTS: ReadonlyArray<Paraphrase> = [
  [
    pattern`${STARTS}(?<count>(?:(?:more than|over|at least) )?${NUMBER}(?: or more|\+)?) (?<who>(?:[a-z]+ )?(?:people|[a-z]+s))(?<!${UNIT}|times)
      \ (?<what>have ${PASSING}\b|(?:come|go|pass|walk|drive|enter|visit|arrive|appear|land)\b(?=${WORDS}?${IN_A_TIME}))(?<rest>${WORDS}?)(?=${IN_A_TIME}| today|${STOPS})`,
    "$<who> $<what>$<rest> $<count> times",
  ],
  [
    pattern`\b(?:${DO_NOT} (?:${REQUEST}|bother(?: me)?)(?: about)?|ignore|skip) the first (?:time|one),? (?:but |and )?(?=.*\bsecond\b)`,
    "",
  ],
  [pattern`(?<ask>${REMINDER}) twice (?:an|per|every) hour`, "$<ask> every 30 minutes"],
  [pattern`\bevery couple(?: of)? (?=${UNIT})`, "every 2 "],
  [pattern`\b(?<count>${NUMBER}) or ${NUMBER} times\b`, "$<count> times"],
  [
    pattern`\b(?:after )?(?<count>${NUMBER}) (?:sightings|appearances|visits) (?:of|by|from) (?<who>(?:an?|the|my) \w+)(?=$|[,.]| (?:in|within|today))`,
    "if $<who> appears $<count> times",
  ],
  [
    pattern`^(?<ask>${REQUEST} )?(?:(?:on|at|for) )?(?:the )?first (?:sighting|appearance) of`,
    "$<ask>the first time there is",
  ],
  [pattern`\btwice(?= at (?:the )?most(?:$|[,.;]| ${WHEN}))`, "2 times"],
  [pattern`\bwithin the hour\b`, "within an hour"],
  [pattern`\ba couple(?: of)? times\b`, "twice"],
];

const DAYS = part`(?:the )?(?:week(?:end|day)s?|${DAY_NAME}s?(?: and ${DAY_NAME}s?)?|nights|mornings|evenings|daytime)`;

const JOINS: ReadonlyArray<Paraphrase> = [
  [pattern`(?<=\b${WHEN} )(?:both(?= (?:the|my|an?) .+ and )|either(?= .+ or )|or not) `, ""],
  [pattern`\b(?:even though|although|whereas|despite the fact that)\b`, "while"],
  [pattern`(?<=\w) (?:though|tho)(?=$|[,.;!])`, ""],
  [pattern`(?<=, )though (?=not?\b|only\b)`, "but "],
  [
    pattern`\bany (?=(?:longer|more) than)|,? ?\buntil further notice\b|\ball week(?: long)? (?=except|but)`,
    "",
  ],
  [pattern`\b(?:post[ -]|any time from )(?=${SURE_CLOCK})`, "after "],
  [pattern`\bpre[ -](?=${SURE_CLOCK})`, "before "],
  [pattern`(?<!\b(?:from|after|at) )(?<time>${SURE_CLOCK}) onwards?\b`, "after $<time>"],
  [pattern`\bany (?=night|evening|morning|afternoon|weekday)`, "every "],
  [pattern`(?<=\b(?:and|or) )all day (?=(?:at|on) )`, ""],
  [
    pattern`${DO_NOT} (?<ask>${REQUEST}) about (?<what>(?:the|my) ${WORDS}) unless `,
    "$<ask> about $<what> if ",
  ],
  [
    pattern`(?<=[,.;(] ?|but )(?<days>${DAYS}) (?:(?:is |are )?(?:excluded|excepted|exempt)|off|do(?:es)? not (?:count|matter)|(?:is|are) (?:fine|ok|okay))(?=$|[,.;!)])`,
    "except $<days>",
  ],
  [pattern`\bfirst thing in the morning\b`, "early in the morning"],
  [pattern`\b(?<=next )(?<unit>hour|day|minute|week) or two\b`, "2 $<unit>s"],
  [
    pattern`(?<span>for the next (?:${DURATION}|${UNIT})|until ${SURE_CLOCK}),? (?:and )?then (?:stop|quit)(?: watching)?(?=$|[,.;!])`,
    "$<span>",
  ],
  [pattern`\b(?:cancel|delete|end|disable|remove) (?:this(?: rule)?|the rule) (?=at|on|after|in)\b`, "stop "],
  [
    pattern`\b(?:and|but) (?:pause|mute|sleep|snooze)(?: this| alerts)? (?=overnight|at night|between|during|on week|at week)`,
    "except ",
  ],
  [
    pattern`(?<=\b${WHEN} )(?<who>(?:the|my) \w+) (?<verb>is|are) (?<what>${STATE}) (?:but|and) not (?=${PLACE}|${STATE})`,
    "$<who> $<verb> $<what> and $<who> $<verb> not ",
  ],
  [pattern`\b(?:up to|until) and including\b`, "until"],
  [pattern`\b(?:when|once|if) it is gone (?=${SURE_CLOCK})`, "after "],
  [pattern`\b(?:comes?|grinds?) to a (?:complete |full )?(?:stop|halt|standstill)(?= for )`, "stops moving"],
  [pattern`(?<=\b(?:quiet|silent|again|snooze|mute) )for the next (?=${UNIT})`, "for 1 "],
  [pattern`\bno earlier than\b`, "after"],
  [pattern`\bthe dead of (?:the )?night\b`, "the middle of the night"],
  [
    pattern`\b(?<time>${SURE_CLOCK}) (?:comes(?: a?round)?|arrives|passes|rolls a?round) and\b`,
    "it gets to $<time> and",
  ],
  [pattern`\b(?<=\bnot .{1,80})by (?:the )?end of (?:the )?day\b`, "by midnight"],
  [pattern`\bin the absence of (?:an?|any) `, "while there is no "],
  [pattern`\bfollowing(?= (?:an?|the|someone) (?:\w+ ){0,2}\w+ing\b)`, "after"],
  [
    pattern`^in (?<length>${DURATION}),? (?:start|begin) (?=watching|looking|${REQUEST})`,
    "starting in $<length>, ",
  ],
];

const DEVICE = part`(?:the )?(?:\w+ )?(?:\w*lights?|lamps?|sprinklers?|fan|siren|heating|heater|tv|music|pump|hose|ac|aircon|radio)`;

const ACTIONS: ReadonlyArray<Paraphrase> = [
  [pattern`^(?:on|upon) (?=(?:any )?(?:motion|movement)\b)`, "if there is "],
  [pattern`^(?<ask>${REQUEST}) and (?<who>my \w+) (?=${WHEN}\b)`, "tell $<who> and $<ask> "],
  [
    pattern`,? ?\bi (?:want|need|would like) (?<what>(?:the|my) ${WORDS}) (?:(?:to be )?(?:turned|switched)|to (?:come|go|turn|switch)) (?<way>on|off)\b`,
    ", turn $<way> $<what>",
  ],
  [
    pattern`,? ?\b(?<what>(?:the|my)(?: (?!the |my )\w+){1,2}) should (?:be turned|be switched|come|go|turn|switch) (?<way>on|off)\b`,
    ", turn $<way> $<what>",
  ],
  [
    pattern`^(?!.*${REQUEST})(?<first>${WHEN} .+), (?<what>${DEVICE}) (?<way>on|off)(?=$|[,.;!]| for )`,
    "$<first>, turn $<way> $<what>",
  ],
  // "Lights on when nobody is there" is what to watch for.
  [
    pattern`^(?!.*${REQUEST})(?<what>${DEVICE}) (?<way>off|on(?!.*\b(?:nobody|no|not|empty|open)\b)) (?=${WHEN}\b)`,
    "turn $<way> $<what> ",
  ],
];

const PARAPHRASES = [...JOINS, ...EXPECTATIONS, ...ABSENCES, ...LENGTHS, ...COUNTS, ...ACTIONS];

export function paraphrase(draft: Draft): void {
  for (const [form, usual] of PARAPHRASES) {
    const found = form.exec(draft.text);
    const words = found && (typeof usual === "string" ? usual : usual(found.groups ?? {}));
    if (typeof words === "string") draft.text = tidy(draft.text.replace(form, words));
  }
}
