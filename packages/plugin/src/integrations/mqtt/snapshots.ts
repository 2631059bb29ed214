/** How each of the owner's rules stands at this moment. */
import * as Effect from "effect/Effect";
import type { State } from "../../domain/decision.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import type { Health } from "../../domain/signal.ts";
import { stateOfEntry } from "../../engine/rule-run.ts";
import { type ActiveSource, healthOf, Scheduler } from "../../engine/scheduler.ts";
import { Journal } from "../../services/journal/journal.ts";
import { read, type Store } from "../../store/database.ts";
import type { EventRow } from "../../store/events.ts";
import { listRules } from "../../store/rules.ts";
import { isFollowed } from "../../transport/socket/connection.ts";
import { lastEventOf } from "./ledger.ts";

export interface RuleSnapshot {
  readonly rule: Rule;
  readonly state: State;
  readonly detail: string;
  /** Absent while nothing needs the rule's source to be open. */
  readonly health: Health | undefined;
  readonly lastEvent: EventRow | undefined;
}

/** A chat's rules are that chat's business, and a rule of `sentinel watch` is gone in a moment. */
export const publicRules = (store: Store): Rule[] =>
  listRules(store).flatMap(({ rule }) => (rule.origin.chat === null && !isFollowed(rule) ? [rule] : []));

/** The log calls a rule watching from its first frame, which is before it can say that nothing is there. */
function stateAtPost({ id }: Rule, post: Readonly<ActiveSource> | undefined): [State, string] {
  const entry = post?.watcher?.entryOf(id);
  if (!post?.watcher || !entry) return ["starting", ""];
  const [state, detail] = stateOfEntry(entry, healthOf(post), post.watcher.feed.now());
  const { judged, startLook } = entry.plan.policy;
  const { votes, episode } = entry.plan.belief;
  const isFirstAnswerDue = judged && startLook && entry.looks <= votes.length && !episode;
  return state === "watching" && isFirstAnswerDue ? ["starting", ""] : [state, detail];
}

const SEEING: ReadonlyArray<State> = ["watching", "latched", "cooldown"];

export const takeSnapshots = Effect.gen(function* () {
  const [journal, patrol] = [yield* Journal, yield* Scheduler];
  return yield* read((store) =>
    publicRules(store).map((rule): RuleSnapshot => {
      const post = patrol
        .activeSources()
        .find(({ rules }) => rules.some((stored) => stored.rule.id === rule.id));
      const logged = journal.stateOf(rule.id) ?? { state: "starting", detail: patrol.standby?.() ?? "" };
      const [state, detail] = SEEING.includes(logged.state)
        ? stateAtPost(rule, post)
        : [logged.state, logged.detail];
      return { rule, state, detail, health: post && healthOf(post), lastEvent: lastEventOf(store, rule.id) };
    }),
  );
});
