/** Tells the user when a rule's judge keeps answering "I can't tell", since the rule would otherwise stay silent. */
import * as Effect from "effect/Effect";
import type { Verdict } from "../../domain/verdict.ts";
import { Delivery } from "../../services/outbox/delivery.ts";
import type { RuleRun } from "./rule-run.ts";

/** One or two such answers are usual while something comes into view. */
const DOUBTS_IN_A_ROW = 3;
const NOTICE_GAP_SECONDS = 7 * 24 * 3600;

/** The last verdict was "I can't tell", but too few in a row were for a notice. */
export const isDoubtUnconfirmed = ({ doubts }: RuleRun): boolean =>
  doubts !== undefined && doubts.inARow > 0 && doubts.inARow < DOUBTS_IN_A_ROW;

export const countDoubt = Effect.fnUntraced(function* (run: RuleRun, verdict: Verdict, now: number) {
  const { inARow = 0, toldAt = Number.NEGATIVE_INFINITY } = run.doubts ?? {};
  run.doubts = { inARow: verdict.cannot_tell ? inARow + 1 : 0, toldAt };
  if (run.doubts.inARow < DOUBTS_IN_A_ROW || now - toldAt < NOTICE_GAP_SECONDS) return;
  run.doubts = { ...run.doubts, toldAt: now };
  const { rule } = run.plan;
  const message =
    run.neededJudge === false
      ? `Sentinel cannot read the answer, so this rule may miss events. ${verdict.reason} Use the words that are shown, narrow its region to the text, or make the text larger.`
      : `the embedded model could not tell in its last ${DOUBTS_IN_A_ROW} looks, so this rule may miss events. Narrow its region, teach it a yes and a no example, or use a larger model.`;
  yield* (yield* Delivery).notice([rule], `doubt:${rule.id}`, `"${rule.text}": ${message}`);
});
