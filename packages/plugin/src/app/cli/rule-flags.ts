import { splitSchedule } from "../../domain/rule/schedule.ts";
import type { RuleOptions } from "../../services/compiler/options.ts";
import type { RuleFlags } from "./flags.ts";

/** The flags whose names or forms differ from the library's options, and the others as they are. */
export function optionsOfFlags<Flags extends RuleFlags>(flags: Flags) {
  const { hold, cooldown, schedule, count, condition, remind, ...same } = flags;
  const options = {
    ...{ holdSeconds: hold, cooldownSeconds: cooldown, remindSeconds: remind },
    ...{ occurrence: count, conditions: condition },
    schedule: schedule === undefined ? undefined : splitSchedule(schedule),
  } satisfies RuleOptions;
  return { ...same, ...options };
}
