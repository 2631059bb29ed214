/** Word lists that several steps share, and the tags that build patterns from them. */

/** A group of a pattern. A line break and the indent after it are left out, so that a long list can wrap. */
export const part = (text: TemplateStringsArray, ...parts: string[]): string =>
  `(?:${String.raw(text, ...parts).replace(/\n */g, "")})`;

/**
 * V8 spends seconds on optimising these patterns, which each run once on a short text. It leaves a source of over 20 KiB
 * as it is, so a long one is padded with a group that matches nothing. A first sentence then takes a tenth of the time.
 */
const PADDING = `(?:${"_".repeat(20 * 1024)}){0}`;
const SLOW_TO_OPTIMISE = 600;

const compiled = (source: string) =>
  new RegExp(source.length > SLOW_TO_OPTIMISE ? source + PADDING : source, "i");

export const pattern = (text: TemplateStringsArray, ...parts: string[]): RegExp =>
  compiled(part(text, ...parts));

export const whole = (text: TemplateStringsArray, ...parts: string[]): RegExp =>
  compiled(`^${part(text, ...parts)}$`);

/** While a sentence is read, one private-use character stands for each quotation and each request, such as "tell me". */
export const FIRST_MARK = { quotation: 0xe000, request: 0xe800, reminder: 0xec00 };
export const QUOTATION = part`[\ue000-\ue7ff]`;
/** A reminder, such as "nag me", is a request too. */
export const REQUEST = part`[\ue800-\uefff]`;
export const REMINDER = part`[\uec00-\uefff]`;

export const WHEN = part`if and when|(?:if|when)(?: ever)?|whenever|once|as soon as|the (?:moment|instant|(?:minute|second)(?= (?:the|an?|my|it|that|there|you|some\w+|any\w+)\b))
  |in case|in the event that|(?:every|each|any) ?time(?: that)?|whether`;
export const SOMEONE = part`someone|somebody|anyone|anybody|a person|any person|people|person`;
export const DETERMINER = part`the|an?|my|our|your|his|her|its|their|any|some|this|these|those|all|no|every|each|another|both`;
export const PLACE = part`in front of|next to|close to|on top of|out of|in|on|at|by|near|inside|outside|under|underneath|behind|beside`;
export const PREPOSITION = part`${PLACE}|into|onto|to|from|of|with|without|for|over|across|through|past|along|around|towards?
  |against|between|above|below|than|off|up|down`;
export const COLOUR = part`red|green|yellow|orange|amber|blue|purple|pink|grey|gray|black|white|brown|silver`;
export const STATE = part`${COLOUR}|open|ajar|closed|shut|locked|unlocked|on|off|out|up|down|lit|dark|bright|blank|empty|full|free
  |vacant|occupied|blocked|wet|dry|dirty|asleep|awake|alone|unattended|missing|gone|absent|away|present|visible|there|here|home
  |back|stuck|frozen|idle|offline|online|low|high|done|ready|available`;
export const DAY_NAME = part`(?:mon|tues|wednes|thurs|fri|satur|sun)day`;
export const ELDER = part`m[uo]m|m[uo]mmy|mother|dad|daddy|father|gran|granny|grandma|grandmother|nana?|grandd?ad|grandpa|grandfather`;

/** Looks ahead for the end of a phrase, which tells "after 10" from "after 10 people" and "night" from "night light". */
export const ENDS = part`(?= ?(?:$|[,.:](?!\d)|[;!?()]|- |${REQUEST})| (?:and|or|but|if|when|whenever|while|unless|except|then|on|in|at
  |for|from|to|until|between|after|before|by|during|outside|every|each|only|please|just|not|yet|so|with|today|tonight|tomorrow|this
  |daily|overnight|all|the|an?|my|someone|somebody|anyone|nobody|there|is|watch|keep|look|check|turn|switch|do|can|could|i
  |week(?:day|end)s?|${DAY_NAME}s?|mon|tue|wed|thu|fri)\b)`;

/** Ends the text before a number that is read off the picture, as in "the wait is over 10 minutes". */
export const MEASURED = pattern`(?:\b(?:(?<!\bit )is|are|shows?|showing|says?|reads?|displays?|reach(?:es)?|hits?|exceeds?|drops?|falls?
  |rises?|climbs?|dips?|(?:changes?|goes|go|gets?|jumps?|down|up|set|moves?) to|(?:goes|go|gets?)(?= \w)|(?:wait|time|eta|delay) of)
  (?: (?:now|exactly|about|over|under|above|below|past|to|at|at least|at most|(?:more|less|longer|shorter|later|earlier) than|[<>]=?))*
  |\b(?:under|below|above|(?:less|shorter) than)|<) ?$`;
