/** The rules that work on one source, as they come, change and go. */
import { WHOLE_FRAME } from "../base/box.ts";
import * as Planner from "../domain/plan/plan.ts";
import { asksTheSame } from "../domain/rule/rule.ts";
import type { Feed } from "../services/source/feed.ts";
import type { StoredRule } from "../store/rules.ts";
import type { RuleRun } from "./rule-run.ts";

export class RuleSet {
  readonly #feed: Feed;
  #entries = new Map<string, RuleRun>();
  #regions = 0;

  constructor(feed: Feed) {
    this.#feed = feed;
  }

  get all(): RuleRun[] {
    return [...this.#entries.values()];
  }

  get active(): RuleRun[] {
    return this.all.filter(({ leaving }) => !leaving);
  }

  find(ruleId: string): RuleRun | undefined {
    return this.#entries.get(ruleId);
  }

  has(entry: RuleRun): boolean {
    return this.find(entry.plan.rule.id) === entry;
  }

  remove(entry: RuleRun): void {
    if (this.has(entry)) this.#entries.delete(entry.plan.rule.id);
  }

  /** Of those that are not in `rules`, the ones in `leaving` may settle what they owe, and the others go at once. */
  assign(
    rules: ReadonlyArray<StoredRule>,
    leaving: ReadonlySet<string>,
    policy: Planner.Policy,
    nowMs: number,
  ): void {
    const regionsOf = () =>
      this.active.map(({ region, plan }) => ({ id: region, box: plan.rule.roi ?? WHOLE_FRAME }));
    const watched = JSON.stringify(regionsOf());
    const entries = new Map(
      [...this.#entries].filter(([id]) => leaving.has(id) && !rules.some(({ rule }) => rule.id === id)),
    );
    for (const entry of entries.values()) entry.leaving = true;
    for (const stored of rules) entries.set(stored.rule.id, this.#entryFor(stored, policy, nowMs));
    this.#entries = entries;

    if (JSON.stringify(regionsOf()) !== watched) this.#feed.watch(regionsOf());
    const holds = rules.map(({ rule }) => (rule.mode === "trigger" || rule.motion ? 0 : rule.holdSeconds));
    if (holds.length > 0) this.#feed.ignoreBrieferThan(Math.min(...holds));
  }

  #entryFor(
    { rule, revision, latched, cooldownUntilMs }: StoredRule,
    policy: Planner.Policy,
    nowMs: number,
  ): RuleRun {
    const now = this.#feed.now();
    const known = this.find(rule.id);
    if (known && !known.leaving && asksTheSame(known.plan.rule, rule)) {
      if (known.revision !== revision) known.plan = Planner.onEdit(known.plan, rule, now);
      known.revision = revision;
      return known;
    }
    // A clock that was set back must not lengthen a cooldown.
    const cooling = Math.min((cooldownUntilMs - nowMs) / 1000, rule.cooldownSeconds);
    const plan = Planner.newPlan(rule, policy, {
      latched,
      cooldownUntil: cooling > 0 ? now + cooling : Number.NEGATIVE_INFINITY,
    });
    const blind = this.#feed.health().state !== "online";
    this.#regions += 1;
    return {
      region: this.#regions,
      plan: { ...plan, blind },
      revision,
      latched,
      busy: false,
      leaving: false,
      alone: false,
      looks: 0,
    };
  }
}
