import type { Example } from "../domain/example.ts";
import type { Store } from "./database.ts";

const KEPT_OF_EACH = 10;
/** Each is one more picture to pay for in every call. */
const SHOWN_OF_EACH = 2;

/** An example made from an event replaces any earlier one from the same event. */
export function addExample(
  { sql }: Store,
  ruleId: string,
  { answer, jpeg, note }: Example,
  eventId?: number,
  source = "",
): number {
  const { lastInsertRowid } = sql(
    `INSERT OR REPLACE INTO examples (rule_id, answer, event_id, note, jpeg, source)
    VALUES (:ruleId, :answer, :eventId, :note, :jpeg, coalesce((SELECT source FROM events WHERE id = :eventId), :source))`,
  ).run({ ruleId, answer, eventId: eventId ?? null, note, jpeg, source });
  sql(`
    DELETE FROM examples WHERE id IN
      (SELECT id FROM examples WHERE rule_id = ? AND answer = ? ORDER BY id DESC LIMIT -1 OFFSET ?)
  `).run(ruleId, answer, KEPT_OF_EACH);
  return Number(lastInsertRowid);
}

/** The examples that go with each of a rule's calls, as they were stored. `maskedExamplesOf` makes them fit to send. */
export const examplesToShow = ({ sql }: Store, ruleId: string) =>
  ["yes", "no"].flatMap((answer) =>
    sql<Example & { source: string }>(
      "SELECT answer, jpeg, note, source FROM examples WHERE rule_id = ? AND answer = ? ORDER BY id DESC LIMIT ?",
    ).all(ruleId, answer, SHOWN_OF_EACH),
  );

export const countExamples = ({ sql }: Store, ruleId: string) =>
  sql(`
    SELECT count(*) FILTER (WHERE answer = 'yes') AS yes, count(*) FILTER (WHERE answer = 'no') AS "no"
    FROM examples WHERE rule_id = ?
  `).get(ruleId) as { yes: number; no: number };

/** Without `eventId`, all of the rule's. */
export function deleteExamples({ sql }: Store, ruleId: string, eventId?: number): void {
  sql("DELETE FROM examples WHERE rule_id = :ruleId AND (:eventId IS NULL OR event_id = :eventId)").run({
    ruleId,
    eventId: eventId ?? null,
  });
}

/** Deletes the copies that any rule keeps of the photos of the events that `condition` selects. */
export function deleteExamplesOfEvents({ sql }: Store, condition: string, value: unknown): void {
  const ofEvents = `FROM examples WHERE event_id IN (SELECT id FROM events WHERE ${condition})`;
  sql(`UPDATE rules SET revision = revision + 1 WHERE id IN (SELECT rule_id ${ofEvents})`).run(value);
  sql(`DELETE ${ofEvents}`).run(value);
}
