/** The models and the carriers of a story. They misbehave when it says so, and note all that reaches them. */
import * as Effect from "effect/Effect";
import type { ChatRequest } from "../../packages/plugin/src/services/judge/chat/chat-model.ts";
import { JudgeError } from "../../packages/plugin/src/services/judge/judge-error.ts";
import type { Carrier } from "../../packages/plugin/src/services/outbox/outbox.ts";
import { type Asking, Oracle } from "../../packages/plugin/src/testing/oracle.ts";
import type { Picture } from "../../packages/plugin/src/testing/stage.ts";
import { Chance } from "../bench/engine/chance.ts";
import { HUB } from "./nodes-story.ts";
import { type Answer, type Arrival, type Call, type Record, tagsIn, thingOf } from "./record.ts";
import { holds } from "./spans.ts";
import { OWNER, type Spell, type Story } from "./story.ts";

export interface World {
  readonly story: Story;
  readonly record: Record;
  now(): number;
  elapsed(): number;
  isAlive(machine: string): boolean;
  photoAt(path: string | null): Picture | undefined;
}

/** When a call to a silent server is given up, by default. */
const TIMEOUT_SECONDS = 60;

export const faultOf = <Kind>(spells: Array<Spell<Kind>>, target: string, at: number, chance: Chance) =>
  spells.find((spell) => spell.target === target && holds(spell, at) && chance.happens(spell.share))?.kind;

export class UnreliableModel extends Oracle {
  readonly #machine: string;
  readonly #world: World;
  readonly #chance: Chance;

  constructor(name: string, machine: string, world: World) {
    super(name);
    this.#machine = machine;
    this.#world = world;
    this.#chance = new Chance(`model ${name} ${world.story.seed}`);
    this.script = (asking) => this.#reply(asking);
  }

  #reply({ schema, text, pictures }: Asking): string | JudgeError | undefined {
    const [{ story, record, now, elapsed }, chance] = [this.#world, this.#chance];
    const [tags, answers] = [tagsIn(text), [] as Answer[]];
    const isSecondOpinion = schema === "sentinel_verification";
    const machine = this.#machine;
    record.calls.push({ machine, at: now(), elapsed: elapsed(), isSecondOpinion, tags, pictures, answers });
    const fault = faultOf(story.modelSpells, this.name, now(), chance);
    this.seconds = fault === "slow" ? chance.between(10, TIMEOUT_SECONDS) : chance.skewed(0.3, 4);
    if (fault === "hanging") this.seconds = TIMEOUT_SECONDS;
    if (fault === "hanging" || fault === "busy" || fault === "setup") {
      const retryAfterSeconds = chance.happens(0.2) ? 120 : undefined;
      const kind = fault === "setup" ? fault : "busy";
      return new JudgeError({ kind, message: `${this.name} is ${fault}.`, retryAfterSeconds });
    }
    if (fault === "garbled") return "I would rather not say.";
    if (tags.length === 0) return undefined;

    const shown = pictures.at(-1)?.shows.split(" ") ?? [];
    const ids = [...text.matchAll(/^Question (\w+):/gm)].map(([, id]) => id);
    const verdicts = tags.map((tag, index) => {
      const isLie = fault === "lying";
      const match = shown.includes(thingOf(tag)) !== isLie;
      const confidence = fault === "doubtful" ? chance.between(0.4, 0.85) : 0.95;
      answers.push({ tag, match, confidence, isLie });
      return { rule_id: ids[index], match, confidence, reason: `For ${tag}.`, caption: `Seen for ${tag}.` };
    });
    return JSON.stringify(schema === "sentinel_batch" ? { verdicts } : verdicts[0]);
  }

  override complete(request: ChatRequest) {
    const { record, now, isAlive } = this.#world;
    const reply = super.complete(request);
    const call = record.calls.at(-1) as Call;
    return Effect.tap(reply, () =>
      Effect.sync(() => {
        if (isAlive(this.#machine)) call.answeredAt = now();
      }),
    );
  }
}

export function unreliableCarrier({ story, record, now, elapsed, isAlive, photoAt }: World): Carrier {
  const chance = new Chance(`carrier ${story.seed}`);
  return {
    send: Effect.fnUntraced(function* (envelope) {
      const { origin, message } = envelope;
      const person = origin.route.chat_id ?? OWNER;
      const fault = faultOf(story.carrierSpells, person, now(), chance);
      if (fault === "refusing") {
        record.refusals += 1;
        const retryAfterSeconds = chance.happens(0.2) ? 600 : undefined;
        return { delivered: false, reason: `The phone of ${person} is off.`, retryAfterSeconds };
      }
      const photo = message.type === "event" ? photoAt(message.photo) : undefined;
      const arrival: Arrival = { at: now(), person, channel: origin.channel, envelope, photo };
      record.arrivals.push(arrival);
      if (fault === "unacknowledged") return yield* Effect.never;
      yield* Effect.sleep(1000 * (fault === "slow" ? chance.between(5, 80) : 0.3));
      if (isAlive(HUB)) arrival.acknowledged = { at: now(), elapsed: elapsed() };
      return { delivered: true };
    }),
  };
}
