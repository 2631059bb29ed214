/** A rule as its form holds it. An empty field is left to the engine. Pure. */
import type { Box, InputOf, Rule } from "../api.ts";

export interface Draft {
  readonly watching_for: string;
  /** Only for a rule that was not compiled from its sentence, which is then just its name. */
  readonly name: string;
  readonly recipe: string;
  readonly source: string;
  readonly question: string;
  readonly mode: Rule["mode"] | "";
  readonly hold_seconds: string;
  readonly cooldown_seconds: string;
  readonly confidence_threshold: string;
  readonly confirm_k: string;
  readonly confirm_n: string;
  readonly action_prompt: string;
  readonly deadline: NonNullable<Rule["deadline"]> | "none";
  readonly stillness: boolean;
  readonly count: string;
  readonly count_within_seconds: string;
  readonly remind_seconds: string;
  readonly max_alerts: string;
  readonly from: string;
  readonly until: string;
  readonly conditions: Rule["conditions"];
  readonly armed_when: string;
  readonly look_when: string;
  readonly notify: ReadonlyArray<string>;
  readonly motion: boolean | undefined;
  readonly roi: Box | null;
  readonly schedule: Rule["schedule"];
}

export const BLANK: Draft = {
  ...{ watching_for: "", name: "", recipe: "", source: "", question: "", mode: "", action_prompt: "" },
  ...{ hold_seconds: "", cooldown_seconds: "", confidence_threshold: "", confirm_k: "", confirm_n: "" },
  ...{ armed_when: "", look_when: "", deadline: "none", stillness: false, conditions: [] },
  ...{ count: "", count_within_seconds: "", remind_seconds: "", max_alerts: "", from: "", until: "" },
  ...{ notify: ["default"], motion: undefined, roi: null, schedule: null },
};

/** Emptying one of these removes it, where an empty hold or cooldown is only left as it was. */
const REMOVABLE_NUMBERS = ["count", "count_within_seconds", "remind_seconds", "max_alerts"] as const;
const REMOVABLE: ReadonlyArray<keyof Draft> = [
  ...REMOVABLE_NUMBERS,
  "from",
  "until",
  "action_prompt",
  "armed_when",
  "look_when",
  "source",
];

const NUMBERS = [
  ...REMOVABLE_NUMBERS,
  "hold_seconds",
  "cooldown_seconds",
  "confidence_threshold",
  "confirm_k",
  "confirm_n",
] as const;

export function draftOf(rule: Rule): Draft {
  const { watching_for, source, question, mode, motion, roi, schedule, stillness, conditions } = rule;
  return {
    ...{ ...BLANK, watching_for, source, question, mode, motion, roi, schedule, stillness, conditions },
    ...{ deadline: rule.deadline ?? "none", from: rule.from ?? "", until: rule.until ?? "" },
    ...Object.fromEntries(NUMBERS.map((name) => [name, String(rule[name] ?? "")])),
    name: watching_for,
    action_prompt: rule.action_prompt ?? "",
    notify: rule.notify,
    armed_when: rule.armed_when ?? "",
    look_when: rule.look_when ?? "",
  };
}

type Changes = NonNullable<InputOf<"update">["changes"]>;

type Hours = Omit<NonNullable<Rule["schedule"]>, "also">;

const typedHours = ({ start, end, days, sun_start, sun_end, time_zone }: Hours) => ({
  ...{ start: sun_start ?? start, end: sun_end ?? end, days },
  ...(time_zone ? { time_zone } : {}),
});

/** The fields that differ, and no others, so that an edit made elsewhere in the meantime survives. */
export function changesOf(before: Draft, after: Draft): Changes {
  const entries = (Object.keys(after) as Array<keyof Draft>)
    .filter((name) => name !== "recipe" && JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .filter((name) => after[name] !== "" || REMOVABLE.includes(name))
    .map((name) => [name, NUMBERS.some((each) => each === name) ? Number(after[name]) : after[name]]);
  const { watching_for, schedule, ...same }: Changes & Partial<Pick<Draft, "schedule">> =
    Object.fromEntries(entries);
  return {
    ...same,
    ...(watching_for === undefined ? {} : { what: watching_for }),
    ...(schedule === undefined
      ? {}
      : { schedule: schedule && { ...typedHours(schedule), also: schedule.also?.map(typedHours) } }),
  };
}

export function newRuleOf(draft: Draft): InputOf<"watch"> {
  const { roi, schedule, ...same } = changesOf(BLANK, draft);
  return {
    ...same,
    recipe: draft.recipe || undefined,
    roi: roi ?? undefined,
    schedule: schedule ?? undefined,
  };
}

export const savedMessage = ({ read_back, warnings }: Pick<Rule, "read_back" | "warnings">): string =>
  warnings.length > 0
    ? "The rule is saved, with a warning. Read it on the rule's card."
    : `Saved. ${read_back}`;
