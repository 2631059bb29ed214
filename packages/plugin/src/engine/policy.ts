import type { Policy } from "../domain/plan/plan.ts";
import type { SettingValues } from "../settings/table.ts";

/** However long verdicts are remembered, a held rule checks this often for what the gate cannot see. */
const LONGEST_TRUST_SECONDS = 3600;

export const policyOf = (
  settings: SettingValues,
  judged: boolean,
  stillImages = false,
  looksAreFree = false,
): Policy => ({
  judged,
  looksAreFree,
  stillImages,
  startLook: settings.idle_check_seconds > 0,
  recheckSeconds:
    settings.idle_check_seconds > 0
      ? Math.max(
          settings.idle_check_seconds,
          Math.min(settings.verdict_memory_seconds, LONGEST_TRUST_SECONDS),
        )
      : Number.POSITIVE_INFINITY,
  memorySeconds: settings.verdict_memory_seconds,
  minGapSeconds: settings.rule_min_interval_seconds,
  latchedGapSeconds: settings.latched_min_interval_seconds,
});
