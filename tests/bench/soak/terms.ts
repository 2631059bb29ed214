/** Rules with terms, each once on the hub and once on the node, and how many alerts each may give in a round. */
import { SIGN } from "../../soak/cameras.ts";
import type { Site } from "../../soak/site.ts";

const BOX = "Is there a red box?";
/** The model never sees one. */
const ZEBRA = "Is there a zebra?";
const MINUTE_MS = 60_000;
/** The box stays for less than this, and is away for longer. */
const VISIT_MS = 30_000;
/** For a deadline's alert to come from the node. */
const GRACE_MS = 20_000;

/** By machine, a drawn room with a sign. The box comes to one half a period after the other. */
export const ROOMS = { hub: 1, node: 5 };

export interface Term {
  readonly kind: string;
  readonly machine: string;
  readonly ruleId: string;
  readonly least: number;
  readonly most: number;
}

type Kinds = Record<string, [rule: object, least?: number, most?: number]>;

const when = (relation: string, question: string, more = {}) => ({
  conditions: [{ relation, question, ...more }],
});

const lasting = (other: string): Kinds => ({
  Reminder: [{ remind_seconds: 10 }],
  Count: [{ count: 2, count_within_seconds: 200 }],
  Stillness: [{ stillness: true, hold_seconds: 20 }],
  Reading: [{ question: `Does the sign say "${SIGN}"?` }],
  "And, with a yes": [when("and", "Is anything red?")],
  "And, with a no": [when("and", ZEBRA), 0, 0],
  "Unless, with a no on the other machine": [when("unless", ZEBRA, { source: other })],
  "After a yes on the other machine": [when("after", BOX, { source: other, within_seconds: 60 })],
});

const clockTime = (ms: number) => new Date(ms).toISOString().slice(11, 16);

function passing(fromMs: number): Kinds {
  const schedule = { start: clockTime(fromMs), end: clockTime(fromMs + MINUTE_MS), time_zone: "UTC" };
  return {
    Deadline: [{ question: ZEBRA, deadline: "missed", schedule }, 1, 1],
    "Just once": [{ max_alerts: 1 }, 1, 1],
  };
}

async function add(site: Site, kindsFor: (other: string) => Kinds): Promise<Term[]> {
  const terms = [];
  for (const [machine, camera] of Object.entries(ROOMS)) {
    const other = site.sources[machine === "hub" ? ROOMS.node : ROOMS.hub];
    for (const [kind, [rule, least = 1, most = Infinity]] of Object.entries(kindsFor(other))) {
      const ruleId = await site.watch({ question: BOX, source: site.sources[camera], ...rule });
      terms.push({ kind, machine, ruleId, least, most });
    }
  }
  return terms;
}

/** Of a reminder's alerts, only those count that follow another in the same visit of the box. */
export function countAlerts({ kind, ruleId }: Term, alerts: Site["hub"]["alerts"]): number {
  const times = alerts.flatMap(({ rule_id, ts_utc }) => (rule_id === ruleId ? [Date.parse(ts_utc)] : []));
  return times.filter((ms, at) => kind !== "Reminder" || ms - times[at - 1] < VISIT_MS).length;
}

export const addLastingRules = (site: Site) => add(site, lasting);

/** These are spent by `spentMs` on the wall clock, so each round has its own. */
export async function addPassingRules(site: Site) {
  const fromMs = Math.ceil((Date.now() + 5000) / MINUTE_MS) * MINUTE_MS;
  const terms = await add(site, () => passing(fromMs));
  const purge = async () => {
    for (const { ruleId } of terms)
      await site.hub.client.call("update", { rule_id: ruleId, action: "delete", purge_events: true });
  };
  return { terms, spentMs: fromMs + MINUTE_MS + GRACE_MS, purge };
}
