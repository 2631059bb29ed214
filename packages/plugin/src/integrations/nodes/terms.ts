/** Carries the conditions of a rule between machines, when they are watched on another than the rule is. */
import type { Rule } from "../../domain/rule/rule.ts";
import { ALWAYS } from "../../domain/span.ts";
import { partsOf } from "../../domain/terms/conditions.ts";
import type { TermBoard } from "../../engine/board.ts";
import type { Terms } from "./protocol.ts";

/** The parts that cross one machine's link. */
export interface Crossing {
  /** It watches these, for rules elsewhere. */
  readonly watched: ReadonlyArray<string>;
  /** Its rules wait for these, which are watched elsewhere. */
  readonly awaited: ReadonlyArray<string>;
}

export function crossingOf(rules: ReadonlyArray<Rule>, isHere: (source: string) => boolean): Crossing {
  const idsOf = (isRuleHere: boolean) =>
    rules
      .filter(({ source }) => isHere(source) === isRuleHere)
      .flatMap(partsOf)
      .flatMap(({ id, source }) => (isHere(source) === isRuleHere ? [] : [id]));
  return { watched: idsOf(false), awaited: idsOf(true) };
}

/** The same parts, as the other end of the link sees them. */
export const reversed = ({ watched, awaited }: Crossing): Crossing => ({
  watched: awaited,
  awaited: watched,
});

export const termsToSend = (board: TermBoard, { watched, awaited }: Crossing): Terms => ({
  reports: watched.map((id) => [id, board.reportOf(id)]),
  wanted: awaited.map((id) => [id, board.wantedUntil(id)]),
});

export function takeTerms(
  board: TermBoard,
  { watched, awaited }: Crossing,
  { reports, wanted }: Terms,
): void {
  for (const [id, report] of reports) if (awaited.includes(id)) board.report(id, report);
  for (const [id, until] of wanted) if (watched.includes(id)) board.want(id, until);
}

/** While the link is down, the awaited answers are unknown, and no rule waits for them. */
export function loseTerms(board: TermBoard, { awaited }: Crossing, heardMs: number): void {
  for (const id of awaited) {
    const report = board.reportOf(id);
    const since = Math.min(report.unknownSince, report.unsettledSince, Math.floor(heardMs / 1000));
    board.report(id, { ...report, unknownSince: since, unsettledSince: ALWAYS.until });
  }
}
