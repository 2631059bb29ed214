/** What the Hermes plugin asks of its watchdogs. */
import { refusalOf } from "@sentinel-vision/guard/policy";
import { type LedgerEntry, ToolGuard } from "@sentinel-vision/guard/tool";
import { inert } from "../../../base/text/fence.ts";
import type { JsonObject } from "../../../base/text/json.ts";
import { localTime } from "../../../base/text/local-time.ts";
import type { SettingValues } from "../../../settings/table.ts";
import { callerOf, chatOriginOf, type Who } from "../caller.ts";

const SHOWN_ENTRIES = 20;
const CONFINED =
  "A camera alert started this turn, so you may only read and do what the rule's action_tools allow. Do not try another way: tell the user what you would have done.";

/**
 * The guard's key for a conversation. It starts with the chat, so that a chat's command reaches all its sessions and no
 * others.
 */
const conversationOf = ({ route }: Who): string =>
  `${chatOriginOf(route)?.chat ?? ""}\n${route.session_id ?? ""}`;

function conversationFilterOf(who: Who): (conversation: string) => boolean {
  const { chat } = callerOf(who).origin;
  return (conversation) => chat === null || conversation.startsWith(`${chat}\n`);
}

type Method = (params: JsonObject, who: Who) => unknown;

export function guardMethods(values: SettingValues): Record<string, Method> {
  const {
    loop_guard,
    loop_threshold,
    bound_results,
    max_chars,
    max_lines,
    redact,
    guard_messages,
    audit_limit,
  } = values;
  const guard = new ToolGuard({
    ...{ loop_threshold, bound_results, max_chars, max_lines, redact, guard_messages, audit_limit },
    loop_guard: loop_guard && values.tool_guard,
  });
  const lineOf = ({ at_ms, kind, tool, detail }: LedgerEntry) =>
    inert(
      `${localTime(at_ms, values.time_zone).slice(11)} ${kind} ${tool}${detail ? `: ${detail}` : ""}`,
      200,
    );

  return {
    call({ name, args, grants }, who) {
      const call = { name: String(name), args };
      // No `cwd` is passed, so a relative path matches no grant: the agent may have changed folder since Hermes
      // started.
      const refusal = Array.isArray(grants) && refusalOf(call, { grants: grants.map(String) });
      if (!refusal) return guard.beforeCall(conversationOf(who), call);
      guard.note(conversationOf(who), "refusal", call.name, "not allowed in a turn that an alert started");
      return `${refusal} ${CONFINED}`;
    },
    result: ({ name, args, result }, who) =>
      guard.afterCall(conversationOf(who), { name: String(name), args }, String(result)),
    message: ({ text }, who) => guard.checkMessage(conversationOf(who), String(text)),
    redact: ({ texts }, who) =>
      (texts as string[]).map((text) => guard.redactMessage(conversationOf(who), text)),
    command({ name }, who) {
      const which = conversationFilterOf(who);
      if (name === "audit")
        return guard.entries(SHOWN_ENTRIES, which).map(lineOf).join("\n") || "The ledger is empty.";
      if (name === "clear") guard.clear(which);
      else guard.reset(which);
      return name === "clear" ? "The ledger is empty now." : "The loop trap has forgotten the calls so far.";
    },
  };
}
