/** How many times a thing must happen before it is an alert: "the third time today", "twice in a minute". */
import type { Terms } from "../rule/terms.ts";
import type { Draft } from "./draft.ts";
import { NUMBER, numberOf, ORDINAL } from "./numbers.ts";
import { DURATION, secondsOf, UNIT } from "./times.ts";
import { part, pattern, REQUEST } from "./words.ts";

/** After these verbs, "over" says where to, and not how many. */
const GOING = part`\b(?:fl(?:y|ies|ew)|(?:fall|tip|topple|roll|boil|knock|turn|flip|pull|come)(?:s|ed)?|fell|fallen)`;
const TIMES = pattern`(?<!\b(?:fewer than|less than|under|no more than|not more than|at most|up to|only) )
  (?:(?<more>\b(?:on (?=more than \S+ occasions))?(?:more than|(?<!${GOING} )over(?! \S+(?:\+| or more))) |> ?)|\b(?:on )?(?:at least|exactly) |\bon (?=\S+ (?:\w+ )?occasions)|\b)
  (?:(?<count>${NUMBER})(?:\+| or more)? ?(?:x\b|(?:separate |different )?(?:times|occasions)\b)|(?<word>twice|thrice|(?<=than )once)\b)(?: or more)?(?: in a row| running)?`;
const NTH_TIME = pattern`(?<!\b(?:every|each) )\b(?:(?:but )?only )?(?:(?:for|on|at|after) )?(?:(?:the|an?|its|his|her|their) )?(?<nth>${ORDINAL})
  \ (?:time(?: that| in a row| it happens)?|(?<=\b(?:on|at|after|for) \w+ \w+ )(?:visit|trip|attempt|try|occasion|appearance|sighting|occurrence)(?: of| by| from)?)\b(?: only)?`;
const NTH_COMER = pattern`\bthe (?!first|second)(?<nth>${ORDINAL}) (?=\w+(?: \w+)?(?: of the day)? (?:arrives|enters|visits|shows up|(?:comes|walks|goes|drives|pulls) (?:in|through|past|by)\b))`;
const ON_THE_NTH = pattern`(?<=${REQUEST} (?:only )?)on (?:the )?(?<nth>${ORDINAL}) (?!of |floor)(?=[a-z]+(?: [a-z]+){0,3}$)(?!(?:if|when) )`;
const ONE_DAY = pattern`\b(?:today|(?:(?:in|within|during|on) )?(?:a|one|a single|the same|any) day|(?:of|in) the day|(?:per|each|that) day)\b`;
const WITHIN = pattern`\b(?:(?:in|within|inside(?: of)?|over|during)(?: (?:under|less than|the (?:space|course|span) of|the (?:last|past|same)|any|a single|a))?|per|(?=an? ))
  \ ?(?<length>${DURATION}|${UNIT})(?: (?:window|period|span|or less|of each other))?`;

export function takeOccurrence(draft: Draft): Terms["occurrence"] {
  const nthOf = ({ nth = "" }) => (numberOf(nth) > 1 ? numberOf(nth) : undefined);
  draft.text = draft.text.replace(NTH_COMER, "$&a ");
  const count =
    draft.take(TIMES, ({ more, count, word }, { after }) =>
      /^ (?:as|the (?:size|usual|normal)|(?:higher|lower|bigger|faster|slower|more)\b)/i.test(after)
        ? undefined
        : numberOf(count ?? word ?? "") + (more ? 1 : 0),
    ) ??
    draft.take(NTH_TIME, nthOf) ??
    draft.take(pattern`\bthe (?<nth>${ORDINAL}) (?=a )`, nthOf) ??
    draft.take(ON_THE_NTH, nthOf);
  if (count === undefined || count === 1) return undefined;
  draft.text = draft.text.replace(
    /\b(?:(?:in|during) (?:a single|one|a|the same)|per|a) night\b/i,
    "at night",
  );
  if (/\bthis week\b/i.test(draft.text)) return { count, withinSeconds: secondsOf("week") ?? 0 };
  // Occurrences are counted by the day, unless a time is given.
  if (draft.drop(ONE_DAY)) return { count };
  const withinSeconds = draft.take(WITHIN, ({ length = "" }, { before }) =>
    /\b(?:for|than|least|every|next|half) $/i.test(before) ? undefined : secondsOf(length),
  );
  return withinSeconds ? { count, withinSeconds } : { count };
}
