/** The confirmed starts and ends of episodes, in the order in which they were confirmed. */
import type { Fact } from "../domain/fact.ts";
import type { Store } from "./database.ts";

/** Ids only go up, so a reader resumes from the last one that it saw. */
export type StoredFact = Fact & { readonly id: number };

export function addFact({ sql }: Store, fact: Fact): void {
  sql(`
    INSERT INTO facts (kind, rule_id, question, source, at_ms, confirmed_ms)
    VALUES (:kind, :ruleId, :question, :source, round(:atMs), round(:confirmedMs))
  `).run(fact);
}

export const factsAfter = ({ sql }: Store, id: number, limit: number): StoredFact[] =>
  sql<StoredFact>(`
    SELECT id, kind, rule_id AS ruleId, question, source, at_ms AS atMs, confirmed_ms AS confirmedMs
    FROM facts WHERE id > ? ORDER BY id LIMIT ?
  `).all(id, limit);
