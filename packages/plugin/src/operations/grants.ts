import * as Effect from "effect/Effect";
import { badInput } from "../base/errors.ts";

/**
 * Checks `action_tools` when a rule is saved, rather than when its action runs. The policy is loaded only if there are
 * any.
 */
export const checkedGrants = Effect.fnUntraced(function* (typed: ReadonlyArray<string> | undefined) {
  if (!typed?.length) return typed;
  const { grantFault } = yield* Effect.promise(() => import("@sentinel-vision/guard/policy"));
  const grants = typed.map((each) => each.trim()).filter(Boolean);
  const problem = grants.map((each) => grantFault(each)).find(Boolean);
  return problem ? yield* badInput(`action_tools: ${problem}`) : grants;
});
