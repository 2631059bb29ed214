/** What the engine knows of Home Assistant's entities, and what that means for a rule. */

import * as Context from "effect/Context";
import { inert } from "../../base/text/fence.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { type Entity, isKnown } from "./entity.ts";
import { faultOfTerm } from "./possible-states.ts";
import { holds, spellingOfTerms, termsOf } from "./terms.ts";

export interface Change {
  /** The last state that was known. */
  readonly from: string;
  readonly entity: Entity;
}

export const usesEntities = (rule: Rule): boolean => Boolean(rule.armedWhen || rule.lookWhen);

export class EntityStates {
  /** `connecting` lasts until the first connection has worked or failed. */
  #connection: "connecting" | "online" | "offline" = "connecting";
  #entities = new Map<string, Entity>();
  /**
   * Each entity's last known state. It is kept through `unavailable` and disconnections, so that neither fakes or hides
   * a change.
   */
  readonly #lastKnown = new Map<string, string>();
  readonly #arming = new Set<string>();

  readonly #isConfigured: () => boolean;

  constructor(isConfigured: () => boolean) {
    this.#isConfigured = isConfigured;
  }

  get #state(): "connecting" | "online" | "offline" {
    return this.#isConfigured() ? this.#connection : "offline";
  }

  /** The current entities. Undefined while Home Assistant is not connected. */
  get entities(): ReadonlyMap<string, Entity> | undefined {
    return this.#state === "online" ? this.#entities : undefined;
  }

  /** Takes the full list of entities, and returns what changed while disconnected. */
  onConnect(entities: ReadonlyArray<Entity>): Change[] {
    this.#connection = "online";
    this.#entities = new Map();
    return entities.flatMap((entity) => this.onState(entity) ?? []);
  }

  onState(entity: Entity): Change | undefined {
    // A doorbell's first ring ever is a change from `unknown`.
    const wasUnknown = this.#entities.get(entity.id)?.state === "unknown";
    const from = this.#lastKnown.get(entity.id) ?? (wasUnknown ? "unknown" : entity.state);
    this.#entities.set(entity.id, entity);
    if (!isKnown(entity)) return undefined;
    this.#lastKnown.set(entity.id, entity.state);
    return from === entity.state ? undefined : { from, entity };
  }

  onRemoved(id: string): void {
    this.#entities.delete(id);
  }

  onLost(): void {
    this.#connection = "offline";
  }

  /** Whether any rule's `armedWhen` has named the entity. */
  armsBy(id: string): boolean {
    return this.#arming.has(id);
  }

  /** Why the rule is not armed. Only a state that is known can disarm it. */
  disarms({ armedWhen }: Rule): string | undefined {
    if (!armedWhen || this.#state === "offline") return undefined;
    if (this.#state === "connecting") return "Home Assistant is being asked whether to arm it.";
    for (const term of termsOf(armedWhen)) {
      this.#arming.add(term.id);
      const entity = this.#entities.get(term.id);
      if (!entity || !isKnown(entity) || holds(term, entity)) continue;
      const fault = faultOfTerm(term, this.#entities) ?? "";
      return `${term.id} is ${inert(entity.state, 60)}, and the rule needs ${spellingOfTerms([term])}. ${fault}`.trim();
    }
    return undefined;
  }

  /** A warning if an entity that the rule names cannot be read, or cannot have the state that it names. */
  doubtOf(rule: Rule): string | undefined {
    if (!usesEntities(rule) || this.#state === "connecting") return undefined;
    if (this.#state === "offline") return "Home Assistant is not connected, so the rule stays armed.";
    for (const term of [...termsOf(rule.armedWhen), ...termsOf(rule.lookWhen)]) {
      const { id } = term;
      const entity = this.#entities.get(id);
      if (!entity) return `Home Assistant has no ${id}, so the rule goes on without it.`;
      if (entity.state === "unavailable") return `${id} is unavailable, so the rule goes on without it.`;
      const fault = faultOfTerm(term, this.#entities);
      if (fault) return fault;
    }
    return undefined;
  }
}

/** The engine's one `EntityStates`, which the listener keeps up to date. */
export const SharedEntityStates = Context.Reference<EntityStates>(
  "sentinel/home-assistant/SharedEntityStates",
  {
    defaultValue: () => new EntityStates(() => false),
  },
);
