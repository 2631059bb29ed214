import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { Clip, Message, SentinelEvent } from "../../domain/messages.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Urgency } from "../../domain/urgency.ts";
import type { Store } from "../../store/database.ts";

/** Where alerts and notices go: straight to a waiting caller, or through the outbox. */
export class Delivery extends Context.Service<
  Delivery,
  {
    /** Called inside the transaction that stores the event. */
    enqueue(store: Store, rule: Rule, eventId: number): void;
    /** Called once that transaction has committed. */
    alert(event: SentinelEvent): Effect.Effect<void>;
    /** Announces a finished clip to a waiting caller. Other callers find the clip on its event. */
    clip?(clip: Clip): Effect.Effect<void>;
    /**
     * Sends a notice wherever the alerts of `rules` go. A newer notice on a `topic` replaces an older one that still
     * waits.
     */
    notice(
      rules: ReadonlyArray<Pick<Rule, "origin" | "notify">>,
      topic: string,
      message: string,
      urgency?: Urgency,
    ): Effect.Effect<void>;
    /** Ends a blindness that an earlier run may have told of. Only the outbox remembers those. */
    clearEarlier?(topic: string, message: string): Effect.Effect<void>;
  }
>()("sentinel/deliver/Delivery") {}

export const directDelivery = (send: (message: Message) => Effect.Effect<void>): Delivery["Service"] => ({
  enqueue: () => undefined,
  alert: send,
  clip: send,
  notice: (_rules, _topic, message) => send({ type: "notice", message }),
});
