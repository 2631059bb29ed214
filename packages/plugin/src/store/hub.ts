/** What a node remembers of its hub, so that it can start while the link is down. */
import type { Store } from "./database.ts";
import { purgeHistory } from "./purges.ts";
import { rulesGoneBy } from "./unsent.ts";

/** How far the hub's wall clock is ahead of this machine's. */
export const hubLead = ({ sql }: Store): number =>
  sql<{ lead_ms: number }>("SELECT lead_ms FROM hub").get()?.lead_ms ?? 0;

export function saveHubLead({ sql }: Store, leadMs: number): void {
  sql("INSERT INTO hub (id, lead_ms) VALUES (1, ?) ON CONFLICT DO UPDATE SET lead_ms = excluded.lead_ms").run(
    leadMs,
  );
}

/** JSON. Undefined until the hub has said. */
export const hubModel = ({ sql }: Store): string | undefined =>
  sql<{ model: string | null }>("SELECT model FROM hub").get()?.model ?? undefined;

export function saveHubModel({ sql }: Store, model: string): void {
  sql("INSERT INTO hub (id, model) VALUES (1, ?) ON CONFLICT DO UPDATE SET model = excluded.model").run(
    model,
  );
}

/** The versions of the rules that the hub has assigned, by their ids. */
export const assignedVersions = ({ sql }: Store): Map<string, number> =>
  new Map(
    sql<[string, number]>("SELECT id, hub_version FROM rules WHERE hub_version IS NOT NULL").raw().all(),
  );

export function saveAssignedVersion({ sql }: Store, id: string, version: number | null): void {
  sql("UPDATE rules SET hub_version = ? WHERE id = ?").run(version, id);
}

/** Deletes all that came from the hub or was owed to it. Follow it with `finishPurges`. */
export function forgetHub(store: Store): void {
  for (const id of [...assignedVersions(store).keys(), ...rulesGoneBy(store, Number.MAX_SAFE_INTEGER)])
    purgeHistory(store, id);
  for (const rows of ["rules WHERE hub_version IS NOT NULL", "unsent", "hub"])
    store.sql(`DELETE FROM ${rows}`).run();
}
