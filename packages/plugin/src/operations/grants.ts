import * as Effect from "effect/Effect";
import { badInput } from "../base/errors.ts";

/** A mistyped grant is refused now, and not when the action is due. The policy is loaded only if there is one. */
export const checkedGrants = Effect.fnUntraced(function* (typed: ReadonlyArray<string> | undefined) {
  if (!typed?.length) return typed;
  const { grantFault } = yield* Effect.promise(() => import("@sentinel-vision/guard/policy"));
  const grants = typed.map((each) => each.trim()).filter(Boolean);
  const problem = grants.map((each) => grantFault(each)).find(Boolean);
  return problem ? yield* badInput(`action_tools: ${problem}`) : grants;
});
