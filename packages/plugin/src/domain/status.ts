/** A rule's current status. The decision log and every front end derive their wording from it. */
import type { Scores, State } from "./decision.ts";
import type { Stage } from "./plan/belief.ts";
import type { Health } from "./signal.ts";

export interface RuleStatus {
  /** `stopped` means that no engine is watching anything. */
  readonly state: State | "stopped";
  /** The cause and the fix, for a state in which the rule cannot alert. */
  readonly detail: string;
  /** Absent while the rule does not need its source to be open. */
  readonly health?: Health | undefined;
  /** Present while the rule sees its source. */
  readonly progress?: RuleProgress | undefined;
  /** A problem that does not stop the rule from watching, such as a condition that cannot be read. */
  readonly warning?: string | undefined;
}

interface RuleProgress {
  readonly stage: Stage;
  /** True until the first verdict. Before it, the rule cannot claim that nothing is there. */
  readonly awaitsFirstVerdict: boolean;
  /** The number of looks since its source was opened. */
  readonly looks: number;
  readonly lastLookMs?: number | undefined;
  /** Of the latest frame that perception saw. */
  readonly scores?: Scores | undefined;
}

/** Whether the rule sees its source, but its looks or alerts are held up. */
export const isDelayed = ({ state }: RuleStatus): boolean =>
  state === "budget" || state === "model" || state === "storage";

/** The status of any rule on a source that gives no usable pictures. Undefined when it does. */
export function statusOfBlindSource(health: Health): RuleStatus | undefined {
  if ("reason" in health) return { state: "source", detail: health.reason, health };
  return health.state === "connecting" ? { state: "starting", detail: "", health } : undefined;
}
