/** A rule as its form holds it. An empty field is left to the engine. Pure. */
import type { Box, InputOf, Rule } from "../api.ts";

export interface Draft {
  readonly watching_for: string;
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
  readonly armed_when: string;
  readonly look_when: string;
  readonly notify: ReadonlyArray<string>;
  readonly motion: boolean | undefined;
  readonly roi: Box | null;
  readonly schedule: Rule["schedule"];
}

export const BLANK: Draft = {
  ...{ watching_for: "", recipe: "", source: "", question: "", mode: "", action_prompt: "" },
  ...{ hold_seconds: "", cooldown_seconds: "", confidence_threshold: "", confirm_k: "", confirm_n: "" },
  ...{ armed_when: "", look_when: "" },
  ...{ notify: ["default"], motion: undefined, roi: null, schedule: null },
};

const NUMBERS = [
  "hold_seconds",
  "cooldown_seconds",
  "confidence_threshold",
  "confirm_k",
  "confirm_n",
] as const;

export function draftOf(rule: Rule): Draft {
  const { watching_for, source, question, mode, motion, roi, schedule } = rule;
  return {
    ...{ ...BLANK, watching_for, source, question, mode, motion, roi, schedule },
    ...Object.fromEntries(NUMBERS.map((name) => [name, String(rule[name])])),
    action_prompt: rule.action_prompt ?? "",
    notify: rule.notify,
    armed_when: rule.armed_when ?? "",
    look_when: rule.look_when ?? "",
  };
}

type Changes = NonNullable<InputOf<"update">["changes"]>;

/** The fields that differ, and no others, so that an edit made elsewhere in the meantime survives. */
export function changesOf(before: Draft, after: Draft): Changes {
  const entries = (Object.keys(after) as Array<keyof Draft>)
    .filter((name) => name !== "recipe" && JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .filter(
      (name) =>
        after[name] !== "" ||
        name === "action_prompt" ||
        name === "armed_when" ||
        name === "look_when" ||
        name === "source",
    )
    .map((name) => [name, NUMBERS.some((each) => each === name) ? Number(after[name]) : after[name]]);
  return Object.fromEntries(entries);
}

export function newRuleOf(draft: Draft): InputOf<"watch"> {
  const { watching_for, roi, schedule, ...same } = changesOf(BLANK, draft);
  return {
    ...same,
    what: watching_for,
    recipe: draft.recipe || undefined,
    roi: roi ?? undefined,
    schedule: schedule ?? undefined,
  };
}
