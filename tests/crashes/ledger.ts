/** Gives an engine work, notes what it has acknowledged, and checks its data folders against that. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sentinel } from "sentinel-vision";
import { audit, PLANTED } from "./folder.ts";
import { countOn, deadlineOn, REMINDER_SECONDS, reminderOn, SINGLE_ALERT } from "./rules.ts";
import { ruleOn, type Surroundings } from "./surroundings.ts";

const MOST_UNALERTED_RULES = 3;

export class Ledger {
  readonly #world: Surroundings;
  readonly #count: (what: string) => void;
  /** The rules that owe one alert, with their sources. A rule whose deletion went unanswered is in no list. */
  readonly #added = new Map<string, string>();
  readonly #deleted = new Set<string>();
  readonly #permanent = new Set<string>();
  readonly #reminders = new Set<string>();
  readonly #counts = new Set<string>();
  /** Each one's question. */
  readonly #deadlines = new Map<string, string>();
  readonly #printed = new Set<number>();
  /** The events that a node had let go of, as its hub had confirmed them. */
  readonly #confirmed: Array<{ rule_id: string; at_ms: number }> = [];
  #made = 0;

  constructor(world: Surroundings, count: (what: string) => void) {
    this.#world = world;
    this.#count = count;
  }

  async addPermanent(client: Sentinel, rule: object): Promise<string> {
    const { rule_id } = (await client.call("watch", rule)).rule;
    this.#permanent.add(rule_id);
    return rule_id;
  }

  async addReminderAndCount(client: Sentinel, source: string): Promise<void> {
    this.#reminders.add(await this.addPermanent(client, reminderOn(source)));
    this.#counts.add(await this.addPermanent(client, countOn(source)));
  }

  async pauseReminders(client: Sentinel): Promise<void> {
    for (const rule_id of this.#reminders) await client.call("update", { rule_id, action: "pause" });
  }

  #hasAlerted = (id: string): boolean => this.#world.alerts.some(({ rule_id }) => rule_id === id);

  #isAnswered(id: string): boolean {
    const question = this.#deadlines.get(id);
    return (
      this.#hasAlerted(id) || (!!question && this.#world.notices.some((text) => text.includes(question)))
    );
  }

  /** The rules from which an alert is still to come. */
  owing = (): string[] =>
    [...this.#added.keys(), ...this.#deadlines.keys()].filter((id) => !this.#isAnswered(id));

  /** Adds one if none is open. */
  async keepDeadline(client: Sentinel, source: string): Promise<void> {
    if ([...this.#deadlines.keys()].some((id) => !this.#isAnswered(id))) return;
    const rule = deadlineOn(source, this.#made++);
    this.#deadlines.set(await this.addPermanent(client, rule), rule.question);
    this.#count("Rules: a deadline");
  }

  /** Adds rules that alert once, and deletes those that have, for as long as `goesOn` or until the engine is killed. */
  async load(client: Sentinel, source: string, goesOn: () => boolean): Promise<void> {
    const kinds = Object.entries(SINGLE_ALERT);
    for (; goesOn(); await sleep(100)) {
      if ([...this.#added.values()].filter((each) => each === source).length < MOST_UNALERTED_RULES) {
        const [kind, terms] = kinds[this.#made++ % kinds.length];
        this.#added.set((await client.call("watch", { ...ruleOn(source), ...terms })).rule.rule_id, source);
        this.#count(`Rules: ${kind}`);
      }
      for (const rule_id of [...this.#added.keys()].filter(this.#hasAlerted)) {
        this.#added.delete(rule_id);
        await client.call("update", { rule_id, action: "delete" });
        this.#deleted.add(rule_id);
      }
    }
  }

  notePrinted(stdout: string): void {
    for (const line of stdout.split("\n").slice(0, -1)) {
      const { event_id } = JSON.parse(line);
      if (event_id) this.#printed.add(event_id);
    }
  }

  /** Returns the events that the dead node has yet to hand over. */
  checkNode(home: string) {
    const { rows, unsent } = audit(home);
    this.#confirmed.push(...rows.filter(({ id }) => !unsent.has(id)));
    return rows.filter(({ id, isSilenced }) => unsent.has(id) && !isSilenced);
  }

  checkHub(home: string) {
    const found = audit(home);
    const received = new Set(this.#world.alerts.map(({ event_id }) => event_id));
    for (const id of [...this.#added.keys(), ...this.#permanent])
      assert.ok(found.rules.has(id), `rule ${id} was lost`);
    for (const id of this.#deleted) assert.ok(!found.rules.has(id), `rule ${id} came back`);
    for (const id of this.#printed) assert.ok(found.events.has(id), `event ${id} was lost`);
    for (const { event_id, rule_id, photo_base64 } of this.#world.alerts) {
      assert.equal(found.events.get(event_id), rule_id, `event ${event_id} was lost`);
      assert.ok(photo_base64, `alert ${event_id} had no photo`);
    }
    const own = found.rows.filter(({ rule_id }) => rule_id !== PLANTED);
    for (const { rule_id, at_ms } of this.#confirmed)
      assert.ok(
        own.some((row) => row.rule_id === rule_id && row.at_ms === at_ms),
        `the node's event of rule ${rule_id} was lost`,
      );
    const unsilenced = own.filter(({ isSilenced }) => !isSilenced);
    // Reminders that have piled up go out as one alert, which is the newest.
    const isMerged = ({ id, rule_id }: (typeof own)[number]) =>
      found.merged.has(id) &&
      !received.has(id) &&
      unsilenced.some((later) => later.rule_id === rule_id && later.id > id);
    const raised = unsilenced.filter((row) => !isMerged(row));
    for (const { id } of raised) assert.ok(received.has(id) || found.pending.has(id), `alert ${id} was lost`);
    const lastMs = new Map<string, number>();
    for (const { rule_id, at_ms } of unsilenced) {
      assert.ok(!this.#counts.has(rule_id), `rule ${rule_id} counted one episode twice`);
      // An event has its frame's time, which may be a little before the reminder's.
      const leastGapMs = this.#reminders.has(rule_id) ? (REMINDER_SECONDS * 1000) / 2 : Infinity;
      assert.ok(at_ms - (lastMs.get(rule_id) ?? -Infinity) >= leastGapMs, `rule ${rule_id} alerted twice`);
      lastMs.set(rule_id, at_ms);
    }
    // Whatever an unanswered call did, it stands from now on.
    for (const [id, source] of found.sources) if (!this.#permanent.has(id)) this.#added.set(id, source);
    return { ...found, own, raised, received };
  }
}
