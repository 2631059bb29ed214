/** Hears the heartbeats of a hub's nodes, answers them with their orders, and finds those that have stopped. */
import { randomInt } from "node:crypto";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { MINUTE_MS, monotonicSeconds } from "../../../base/clocks.ts";
import { notFound } from "../../../base/errors.ts";
import { orLog } from "../../../base/log.ts";
import type { Offer } from "../../../domain/node.ts";
import { Scheduler } from "../../../engine/stored-rules.ts";
import { read, write } from "../../../store/database.ts";
import { findNode } from "../../../store/nodes.ts";
import { saveHeard } from "../../../store/offers.ts";
import { digestOf } from "../digest.ts";
import { BEAT, type Beat, type Orders, SILENT_SECONDS } from "../protocol.ts";
import { loseTerms, takeTerms } from "../terms.ts";
import { handle } from "../wire.ts";
import type { Member, Roster } from "./roster.ts";

/** A write for each heartbeat would keep the disk awake. */
const SAVE_HEARD_EVERY_MS = 10 * MINUTE_MS;

const notEnrolled = () =>
  notFound("The hub does not know this machine in this role. Join with a new invitation.");

/** Returns the peer's row as it was, and whether its offers have changed. */
export const noteHeard = Effect.fnUntraced(function* (
  name: string,
  role: "node" | "worker",
  news?: { readonly offers: ReadonlyArray<Offer>; readonly version: string },
) {
  const [row, nowMs] = [yield* read((store) => findNode(store, name)), yield* Clock.currentTimeMillis];
  if (row?.role !== role) return yield* notEnrolled();
  const hasNewOffers = news !== undefined && JSON.stringify(news.offers) !== row.offers;
  const isStale = Math.abs(nowMs - (row.heard_ms ?? 0)) > SAVE_HEARD_EVERY_MS;
  if (news && (hasNewOffers || isStale || news.version !== row.version))
    yield* write((store) => saveHeard(store, name, news, nowMs)).pipe(
      orLog("A heartbeat could not be stored."),
    );
  return { row, hasNewOffers };
});

/** What the rest of the hub does about heartbeats. */
interface Reactions {
  ordersOf(member: Member): Orders;
  readonly assign: Effect.Effect<void>;
  /** For a node that has fallen silent, or whose trouble has changed. */
  readonly review: Effect.Effect<void>;
  onReturn(member: Member): Effect.Effect<void>;
}

export const makeHeartbeats = Effect.fnUntraced(function* (
  roster: Roster,
  { ordersOf, assign, review, onReturn }: Reactions,
) {
  const [{ board }, run] = [yield* Scheduler, randomInt(2 ** 31)];

  const hear = Effect.fnUntraced(function* (member: Member, { report, reportDigest, frames }: Beat) {
    Object.assign(member, {
      frames,
      heardAt: yield* monotonicSeconds,
      heardMs: yield* Clock.currentTimeMillis,
    });
    if (!report) return;
    const before = member.report;
    Object.assign(member, { report, reportDigest, isSilent: false });
    takeTerms(board, member.crossing, report.terms);
    if (!before)
      yield* Effect.andThen(Effect.logInfo(`The node ${member.name} is online.`), onReturn(member));
    else if (report.trouble !== before.trouble) yield* review;
  });

  const beatOf = (name: string) =>
    handle(
      BEAT,
      Effect.fnUntraced(function* (beat) {
        const { row, hasNewOffers } = yield* noteHeard(name, "node", beat.report ?? roster.get(name)?.report);
        if (hasNewOffers || !roster.get(name)?.isEnrolled) yield* assign;
        const member = roster.get(name);
        if (!member) return yield* notEnrolled();
        yield* board.followClock;
        // A node that gets no answers gets no verdicts and no rules, which is as bad as silence.
        if (!beat.isUnanswered) yield* hear(member, beat);
        const orders = ordersOf(member);
        const digest = digestOf(orders);
        member.ordersDigest = digest;
        return {
          ...{ run, nowMs: yield* Clock.currentTimeMillis, applied: row.applied },
          ...{ reportDigest: member.reportDigest, tickets: [...member.tickets] },
          orders: digest === beat.ordersDigest ? undefined : ([digest, orders] as const),
        };
      }),
    );

  /** Returns the seconds until another node can have fallen silent. */
  const findSilent = Effect.gen(function* () {
    const now = yield* monotonicSeconds;
    const heard = () => [...roster.values()].filter(({ isSilent }) => !isSilent);
    const lost = heard().filter(({ heardAt }) => now - heardAt >= SILENT_SECONDS);
    for (const member of lost) {
      Object.assign(member, { isSilent: true, report: undefined, reportDigest: 0 });
      loseTerms(board, member.crossing, member.heardMs);
      yield* Effect.logWarning(`The node ${member.name} is not answering.`);
    }
    if (lost.length > 0) yield* review;
    return Math.min(now, ...heard().map(({ heardAt }) => heardAt)) + SILENT_SECONDS - now;
  });

  return { beatOf, findSilent };
});
