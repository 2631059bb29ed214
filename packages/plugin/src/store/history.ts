/** What questions about the history read: events, facts and the decision log, over a span of time. */
import type { State } from "../domain/decision.ts";
import type { Fact } from "../domain/fact.ts";
import type { Store } from "./database.ts";
import type { EventRow } from "./events.ts";
import type { Span } from "./summaries.ts";

export type EventBrief = Pick<
  EventRow,
  | "id"
  | "rule_id"
  | "rule_text"
  | "chat"
  | "source"
  | "at_ms"
  | "caption"
  | "confidence"
  | "feedback"
  | "delivery"
>;

const BRIEF = "id, rule_id, rule_text, chat, source, at_ms, caption, confidence, feedback, delivery";

/** Oldest first. */
export const eventsOfRule = ({ sql }: Store, ruleId: string, span: Span): EventBrief[] =>
  sql<EventBrief>(`
    SELECT ${BRIEF} FROM events INDEXED BY events_by_rule
    WHERE rule_id = :ruleId AND kind = 'camera' AND at_ms >= :fromMs AND at_ms <= :untilMs ORDER BY at_ms, id
  `).all({ ...span, ruleId });

/** Each rule's latest event in a span. With `chat`, only that chat's. */
export const latestEvents = ({ sql }: Store, span: Span, chat: string | undefined): EventBrief[] =>
  sql<EventBrief>(`
    SELECT ${BRIEF}, max(at_ms) FROM events INDEXED BY events_by_kind
    WHERE kind = 'camera' AND at_ms >= :fromMs AND at_ms <= :untilMs AND (:chat IS NULL OR chat = :chat) GROUP BY rule_id
  `).all({ ...span, chat: chat ?? null });

export const countStateChanges = ({ sql }: Store, span: Span): number =>
  sql<number>("SELECT count(*) FROM events WHERE kind = 'state' AND at_ms >= :fromMs AND at_ms < :untilMs")
    .pluck()
    .get(span) ?? 0;

export const rulesWithFacts = ({ sql }: Store, span: Span): string[] =>
  sql<string>("SELECT DISTINCT +rule_id FROM facts WHERE at_ms >= :fromMs AND at_ms <= :untilMs")
    .pluck()
    .all(span);

export type FactBrief = Pick<Fact, "kind" | "question" | "source" | "atMs">;

/** From the last one before `fromMs`, which says how things stood then. */
export const factsOfRule = ({ sql }: Store, ruleId: string, fromMs: number): FactBrief[] =>
  sql<FactBrief>(`
    SELECT kind, question, source, at_ms AS atMs FROM facts WHERE rule_id = :ruleId
    AND at_ms >= coalesce((SELECT max(at_ms) FROM facts WHERE rule_id = :ruleId AND at_ms < :fromMs), 0) ORDER BY id
  `).all({ ruleId, fromMs });

export const createdAt = ({ sql }: Store, ruleId: string): number | undefined =>
  sql<number>("SELECT created_ms FROM rules WHERE id = ?").pluck().get(ruleId);

/** Whether the episode that began at `atMs` was one of noes, as under the mode `absence`. Facts do not record the mode. */
export const beganOnNo = ({ sql }: Store, ruleId: string, atMs: number): boolean =>
  sql<number>(`
    SELECT detail ->> 'match' FROM decisions INDEXED BY decisions_by_rule
    WHERE rule_id = ? AND until_ms >= ? AND kind = 'look' AND detail ->> 'outcome' NOT IN ('no', 'unsure')
    ORDER BY until_ms LIMIT 1
  `)
    .pluck()
    .get(ruleId, atMs - 1) === 0;

export interface LoggedState extends Span {
  readonly state: State;
  /** In a cooldown, the picture changed and got no look. */
  readonly missedChange: 0 | 1;
}

/** Oldest first. */
export const statesOfRule = ({ sql }: Store, ruleId: string, span: Span): LoggedState[] => {
  const during = (condition: string) => `EXISTS (
    SELECT 1 FROM decisions AS other INDEXED BY decisions_by_rule WHERE other.rule_id = :ruleId
    AND other.until_ms > decisions.from_ms AND other.until_ms <= decisions.until_ms AND ${condition})`;
  return sql<LoggedState>(`
    SELECT from_ms AS fromMs, until_ms AS untilMs, detail ->> 'state' AS state,
      CASE WHEN detail ->> 'state' = 'cooldown' THEN ${during("other.kind = 'change' AND other.from_ms > decisions.from_ms")}
        AND NOT ${during("other.kind = 'look' AND other.until_ms < decisions.until_ms")} ELSE 0 END AS missedChange
    FROM decisions INDEXED BY decisions_by_rule
    WHERE rule_id = :ruleId AND kind = 'state' AND until_ms >= :fromMs AND from_ms <= :untilMs ORDER BY from_ms, id
  `).all({ ...span, ruleId });
};

/** How often changes were dropped or passed over, other than in an episode. */
export const countUnjudged = ({ sql }: Store, ruleId: string, span: Span): number =>
  sql<number>(`
    SELECT count(*) FROM decisions INDEXED BY decisions_by_rule
    WHERE rule_id = :ruleId AND until_ms >= :fromMs AND from_ms < :untilMs
    AND (kind = 'dropped' OR kind = 'passed' AND detail ->> 'reason' != 'episode')
  `)
    .pluck()
    .get({ ...span, ruleId }) ?? 0;

/** The time before which the decision log has been pruned. 0 if it is whole. */
export const logBeginsAt = ({ sql }: Store): number =>
  sql<number>("SELECT iif((SELECT min(id) FROM decisions) > 1, (SELECT min(until_ms) FROM decisions), 0)")
    .pluck()
    .get() ?? 0;

export interface Pictured {
  readonly atMs: number;
  readonly photoId: number | null;
}

/** The last look in a span that was sure of the answer `match`. */
export const lastLook = ({ sql }: Store, ruleId: string, span: Span, match: boolean): Pictured | undefined =>
  sql<Pictured>(`
    SELECT until_ms AS atMs, photo_id AS photoId FROM decisions INDEXED BY decisions_by_rule
    WHERE rule_id = :ruleId AND until_ms >= :fromMs AND until_ms < :untilMs AND kind = 'look'
    AND detail ->> 'match' = :match AND detail ->> 'outcome' != 'unsure' ORDER BY until_ms DESC LIMIT 1
  `).get({ ...span, ruleId, match: Number(match) });
