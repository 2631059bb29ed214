/** Tells every rule's recipients when the source or the storage fails, and when that is over. */
import * as Effect from "effect/Effect";
import { Delivery } from "../../services/outbox/delivery.ts";
import { newRecipients } from "../../services/outbox/routes.ts";
import { Settings } from "../../settings/settings.ts";
import { allRuns, rulesOf, type SourceState } from "./state.ts";

const topicOf = ({ feed }: SourceState): string => `source:${feed.label}`;

/** Passes on a notice of the feed. One that comes while it is blind says so, and the first after that says that it sees. */
export const tellOfSource = Effect.fnUntraced(function* (state: SourceState, message: string) {
  const [delivery, { values }] = [yield* Delivery, yield* Settings];
  const isBlind = "reason" in state.health;
  const urgency = isBlind ? "blind" : state.outage ? "clear" : undefined;
  state.outage = isBlind ? { message, told: new Map() } : undefined;
  const recipients = state.outage ? newRecipients(state.outage.told, rulesOf(state), values) : rulesOf(state);
  yield* delivery.notice(recipients, topicOf(state), message, urgency);
});

/** A rule that joins a blind source, or is given another channel, has not heard of it. */
export const tellNewcomers = Effect.fnUntraced(function* (state: SourceState) {
  const { outage } = state;
  if (!outage) return;
  const untold = newRecipients(outage.told, rulesOf(state), (yield* Settings).values);
  if (untold.length > 0) yield* (yield* Delivery).notice(untold, topicOf(state), outage.message, "blind");
});

/** The feed knows nothing of what was said before it was opened. */
export const onFirstSight = Effect.fnUntraced(function* (state: SourceState) {
  if (state.hasSeen || state.health.state !== "online") return;
  state.hasSeen = true;
  const { clearEarlier } = yield* Delivery;
  if (clearEarlier && !state.outage)
    yield* clearEarlier(topicOf(state), `${state.feed.label} can be seen again.`);
});

export const tellOfStorage = Effect.fnUntraced(function* (state: SourceState) {
  const failure = allRuns(state).find(({ delay }) => delay?.kind === "storage")?.delay?.message;
  if ((failure !== undefined) === state.isStorageFailing) return;
  state.isStorageFailing = failure !== undefined;
  const message = failure
    ? `No alerts can be raised. ${failure}`
    : `Alerts from ${state.feed.label} can be stored again.`;
  // On a full disk the outbox cannot remember who was told, so the end goes to all.
  yield* (yield* Delivery).notice(rulesOf(state), `storage:${state.feed.label}`, message, "urgent");
});
