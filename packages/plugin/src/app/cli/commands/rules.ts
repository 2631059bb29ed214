import type { Box } from "../../../base/box.ts";
import { formatDuration } from "../../../base/text/duration.ts";
import { counted, oneLine } from "../../../base/text/plain.ts";
import { describeSchedule, splitSchedule } from "../../../domain/rule/schedule.ts";
import type { InputOf, OutputOf } from "../../../operations/table.ts";
import { describePhoto } from "../describe.ts";
import type { Flags, RuleFlags } from "../flags.ts";
import { styled } from "../terminal.ts";
import { sayWarnings } from "../warnings.ts";
import { withEngine } from "../with-engine.ts";

interface AddFlags extends RuleFlags {
  readonly action?: string;
  readonly actionTool?: string[] | false;
  readonly armedWhen?: string | false;
  readonly lookWhen?: string | false;
}

interface EditFlags extends Omit<AddFlags, "roi" | "schedule"> {
  readonly roi?: Box | false;
  readonly schedule?: string | false;
  readonly source?: string;
  readonly name?: string;
  readonly threshold?: number;
}

function describeRule(rule: OutputOf<"rules">["rules"][number]): string {
  const terms = [
    oneLine(rule.source),
    rule.hold_seconds > 0 ? `${rule.mode} for ${formatDuration(rule.hold_seconds)}` : rule.mode,
    `cooldown ${formatDuration(rule.cooldown_seconds)}`,
    rule.roi && `region ${rule.roi.join(",")}`,
    rule.schedule && describeSchedule(rule.schedule),
    rule.armed_when && `armed when ${rule.armed_when}`,
    rule.look_when && `looks on ${rule.look_when}`,
    rule.notify[0] !== "default" && `notifies ${rule.notify.join(" and ")}`,
  ];
  const last = rule.last_event ? `, the last at ${rule.last_event.time}` : "";
  return [
    `${rule.rule_id}  ${styled("bold", rule.watching_for)}  [${oneLine(rule.status)}]`,
    `  "${rule.question}" ${styled("dim", `(${terms.filter(Boolean).join(", ")})`)}`,
    `  ${counted(rule.events_total, "event")}${last}; ${counted(rule.vision_checks.last_24h, "vision call")} in 24 hours`,
    ...(rule.last_error ? [`  ${styled("yellow", oneLine(rule.last_error))}`] : []),
  ].join("\n");
}

export const listCommand = (flags: Flags): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const { rules, delivery_blocked } = await sentinel.call("rules");
    for (const rule of rules) terminal.result(rule, describeRule(rule));
    const hints =
      rules.length === 0 ? ["No rules yet. `sentinel rules add` stores one."] : rules.map(({ hint }) => hint);
    for (const hint of new Set([...hints, delivery_blocked])) if (hint) terminal.aside(oneLine(hint));
  });

const tell = <Name extends "watch" | "update" | "teach" | "forget">(
  flags: Flags,
  name: Name,
  input: InputOf<Name>,
): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    if (name === "watch") sayWarnings(terminal);
    const reply: { message: string } = await sentinel.call(name, input);
    terminal.result(reply, oneLine(reply.message));
  });

const termsOf = ({
  question,
  mode,
  hold,
  cooldown,
  motion,
  armedWhen,
  lookWhen,
  action,
  actionTool,
  notify,
}: EditFlags) => ({
  ...{ question, mode, motion, notify },
  hold_seconds: hold,
  cooldown_seconds: cooldown,
  action_prompt: action,
  action_tools: actionTool === false ? [] : actionTool,
  armed_when: armedWhen === false ? "" : armedWhen,
  look_when: lookWhen === false ? "" : lookWhen,
});

export const addCommand = (source: string, what: string[], flags: AddFlags): Promise<void> =>
  tell(flags, "watch", {
    ...termsOf(flags),
    source,
    what: what.join(" "),
    recipe: flags.recipe,
    roi: flags.roi,
    schedule: flags.schedule === undefined ? undefined : splitSchedule(flags.schedule),
  });

export function editCommand(rule_id: string, flags: EditFlags): Promise<void> {
  const { roi, schedule, source, name, threshold } = flags;
  const changes = {
    ...termsOf(flags),
    source,
    watching_for: name,
    confidence_threshold: threshold,
    roi: roi === false ? null : roi,
    schedule: schedule === false ? null : schedule === undefined ? undefined : splitSchedule(schedule),
  };
  return tell(flags, "update", { rule_id, action: "edit", changes });
}

export const updateCommand = (
  rule_id: string,
  action: "pause" | "resume" | "delete",
  flags: Flags & { readonly purge?: boolean },
): Promise<void> => tell(flags, "update", { rule_id, action, purge_events: flags.purge });

export const teachCommand = (
  rule_id: string,
  kind: string,
  image_path: string | undefined,
  flags: Flags & { readonly event?: number; readonly note?: string },
): Promise<void> =>
  tell(flags, "teach", {
    rule_id,
    kind,
    image_path,
    event_id: flags.event,
    from_source: !image_path && !flags.event,
    note: flags.note,
  });

export const forgetCommand = (rule_id: string, flags: Flags): Promise<void> =>
  tell(flags, "forget", { rule_id });

export const testCommand = (rule_id: string, flags: Flags): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const reply = await sentinel.call("test", { rule_id });
    terminal.result(
      reply,
      [reply.message, reply.reason, describePhoto(reply.photo)].filter(Boolean).join("\n"),
    );
  });
