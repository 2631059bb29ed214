/** What cannot work in a rule as things are set up now. Pure. */
import { textConditionOf } from "../reading/condition.ts";
import type { Circumstances } from "../reading/verdict.ts";
import { ANY_CHANGE } from "./question.ts";
import { isStillness, type Rule } from "./rule.ts";
import { allHours } from "./schedule.ts";

export interface SetUp {
  readonly judge: Circumstances["judge"];
  readonly hasLocation: boolean;
  readonly isScreen: boolean;
}

const NUMBER = "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)";

/** What `docs/reference/embedded-model.md` lists as unreliable, where the words show it. */
const BEYOND_EMBEDDED: ReadonlyArray<readonly [words: RegExp, what: string]> = [
  [
    new RegExp(
      `\\b(?:(?:more|fewer|less) than|at (?:least|most)|exactly|only) ${NUMBER}\\b|\\b(?:two|three|four|five|six|\\d+) (?:or more |or fewer )?(?:people|[a-z]+s)\\b`,
      "i",
    ),
    "counts and measures poorly",
  ],
  [
    /\b(?:towards?|away from|(?:left|right|up|down|back)wards?|mov(?:es?|ing)|ris(?:es|ing)|growing|shrinking|draining|spinning|shaking|blinking|flashing|too fast|speeding|wrong way)\b/i,
    "sees one picture at a time, so it cannot judge a movement",
  ],
];

const A_LARGER_MODEL = "Use a larger model, with the base_url and model settings.";

function judgeWarnings(rule: Rule, judge: SetUp["judge"]): string[] {
  const questions = [...(isStillness(rule) ? [] : [rule]), ...(rule.conditions ?? [])]
    .map(({ question }) => question)
    .filter((question) => question !== ANY_CHANGE && !textConditionOf(question));
  if (judge === "chat" || questions.length === 0) return [];
  if (judge === "none")
    return ["There is no vision model, so every change counts as a yes. Remove the setting model: none."];
  return questions.flatMap((question) =>
    BEYOND_EMBEDDED.filter(([words]) => words.test(question)).map(
      ([, what]) => `The embedded model ${what}, and may answer "${question}" wrongly. ${A_LARGER_MODEL}`,
    ),
  );
}

/** Those of its sentence, and those of the set-up. */
export function warningsOf(rule: Rule, { judge, hasLocation, isScreen }: SetUp): string[] {
  const followsSun =
    rule.schedule && allHours(rule.schedule).some(({ sun_start, sun_end }) => sun_start ?? sun_end);
  const hasSubject = isStillness(rule) && rule.question !== ANY_CHANGE && !rule.roi && !isScreen;
  return [
    ...(rule.warnings ?? []),
    ...judgeWarnings(rule, judge),
    ...(followsSun && !hasLocation
      ? [
          "Sunrise is taken to be 07:00 and sunset 19:00. Set location to your latitude and longitude for the real times.",
        ]
      : []),
    ...(hasSubject
      ? [
          "Anything that moves in the picture starts the time again. If other things move there, give the rule a region.",
        ]
      : []),
  ];
}
