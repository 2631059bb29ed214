/** The watchdogs' rows in the set-up check. */
import type { Health } from "@sentinel-vision/tabs";
import * as Effect from "effect/Effect";
import { type Finding, ok, rowOf, warning } from "../../../domain/check.ts";
import { type Caller, rulesFor } from "../../../operations/caller.ts";
import { Settings } from "../../../settings/settings.ts";
import { read } from "../../../store/database.ts";
import type { Hosts } from "../hosts.ts";

const CONFINE =
  "To allow only reading and what the rule's action needs, run `hermes config set plugins.entries.sentinel-vision.settings.confine_alert_turns true` and restart Hermes.";

function alertTurns(isConfined: boolean, ungranted: string[]): Finding {
  if (!isConfined)
    return warning(
      "A turn that an alert starts may use every tool, so a sign shown to a camera could steer it.",
      CONFINE,
    );
  return ungranted.length === 0
    ? ok("They may only read, and use their rule's action_tools.")
    : warning(
        `The actions of these rules may only read: ${ungranted.join(", ")}.`,
        "If one needs more, ask the agent to set its action_tools.",
      );
}

const tabWatchdog = (home: string) =>
  Effect.promise(async () => {
    const { askWatchdog } = await import("@sentinel-vision/tabs");
    const health = await askWatchdog<Health>(home, "health").catch(() => undefined);

    if (!health)
      return warning(
        "It is not running.",
        "Set tabs_port to a free port, and keep a Hermes running. Hermes' log has the cause.",
      );
    return health.ok
      ? ok(`forwarding ${health.url}`)
      : warning("It can close nothing.", "Run `hermes sentinel tabs --health`.");
  });

export const guardChecks = Effect.fnUntraced(function* (hosts: Hosts, caller: Caller) {
  const { home, values } = yield* Settings;
  const ungranted = (yield* read((store) => rulesFor(store, caller))).flatMap(({ rule }) =>
    rule.actionPrompt && !rule.actionTools?.length ? [rule.id] : [],
  );
  const leaksByTitle =
    values.guard_messages && [...hosts.attached.values()].some((each) => each.makes_titles);
  const toolGuard = leaksByTitle
    ? warning(
        "It is on, but Hermes sends a terminal's first messages to a model for a title, unguarded.",
        "Run `hermes config set auxiliary.title_generation.enabled false`.",
      )
    : ok("on");
  return [
    ...(values.alert_delivery === "direct"
      ? []
      : [rowOf("alert-turns", "Alert turns", alertTurns(values.confine_alert_turns, ungranted))]),
    ...(values.tool_guard ? [rowOf("tool-guard", "Tool guard", toolGuard)] : []),
    ...(values.tabs_upstream && caller.trust !== "chat"
      ? [rowOf("tabs", "Tab watchdog", yield* tabWatchdog(home))]
      : []),
  ];
});
