/** One thing that a call does which the policy may report, such as writing a file. */
import type { EffectClass } from "./policy.ts";

export interface SideEffect {
  /** "unknown" is for what the policy cannot judge. */
  readonly effect: EffectClass | "unknown";
  readonly capability: string;
  /** The resolved path of a write. It crosses no line inside a workspace. */
  readonly place?: string;
}

export const writeTo = (place: string | undefined, doing: string): SideEffect => ({
  effect: "write",
  capability: `${doing} ${place === undefined ? "in a place that cannot be told" : "outside the workspace"}`,
  place,
});
