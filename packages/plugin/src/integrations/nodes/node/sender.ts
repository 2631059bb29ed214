/** Sends a node's records in order, and again until its hub has confirmed them. */

import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { monotonicSeconds } from "../../../base/clocks.ts";
import type { SentinelError } from "../../../base/errors.ts";
import { keepRunning } from "../../../base/keep-running.ts";
import { orLog } from "../../../base/log.ts";
import { Database } from "../../../store/database.ts";
import { finishPurges, purgeHistory } from "../../../store/purges.ts";
import {
  confirmUnsent,
  lastUnsentNumber,
  numberUnsentAbove,
  renumberUnsent,
  rulesGoneBy,
  unsentAfter,
} from "../../../store/unsent.ts";
import type { PeerLink } from "../link.ts";
import { BEAT_SECONDS } from "../protocol.ts";
import { pack } from "../wire.ts";
import { batchAfter } from "./unsent-records.ts";

const STUCK =
  "Its events are kept, but do not reach the hub. See `sentinel doctor` and `sentinel logs` on both.";
const RETRY_MS = 5000;
/** A hub that answers, but has stored nothing new for this long, has lost a batch. */
const STALLED_SECONDS = 12;
const WORTH_A_NOTICE_SECONDS = 45;
/** Records are numbered from the clock at each start, which leaves room for this many a millisecond. */
const NUMBERS_PER_MS = 100;

export const startSending = Effect.fnUntraced(function* (link: PeerLink) {
  const database = yield* Database;
  const rewound = Latch.makeUnsafe();
  /** The number of the last record that the broker has taken. 0 to start from the oldest unconfirmed. */
  let sent = 0;
  let confirmed = 0;
  let stalledSince: number | undefined;
  /** The oldest unconfirmed record, and since when the hub has answered without confirming it. */
  let waiting: { readonly id: number; readonly since: number } | undefined;
  let lastAnswerAt = 0;
  let failure: string | undefined;

  const firstNumber = Math.round(yield* Clock.currentTimeMillis) * NUMBERS_PER_MS;
  yield* database
    .write((store) => numberUnsentAbove(store, firstNumber))
    .pipe(orLog("Records could not be numbered."));

  /** The records after this one are of this run. */
  let runStart = yield* Effect.orElseSucceed(database.read(lastUnsentNumber), () => firstNumber);

  function rewind(): void {
    [sent, stalledSince] = [0, undefined];
    rewound.openUnsafe();
  }

  const onFailure = Effect.fnUntraced(function* ({ message }: SentinelError) {
    if (message !== failure) yield* Effect.logWarning(`Records could not be sent to the hub. ${message}`);
    failure = message;
    yield* Effect.timeoutOption(link.connected, RETRY_MS);
  });

  /** The hub may know higher numbers than a folder from a backup does. This run's records would then pass for stored. */
  const passNumber = Effect.fnUntraced(function* (applied: number) {
    if (applied <= (yield* database.read(lastUnsentNumber))) return;
    yield* database.write((store) => renumberUnsent(store, runStart, applied));
    runStart = applied;
    rewind();
  });

  const sendNext = Effect.gen(function* () {
    rewound.closeUnsafe();
    const [revision, after] = [database.revision(), sent];
    const batch = yield* database.read((store) => batchAfter(store, after));
    const last = batch.records.at(-1)?.[0];
    if (last === undefined) return yield* Effect.raceFirst(database.written(revision), rewound.await);
    yield* link.send(pack(batch));
    failure = undefined;
    if (!rewound.isOpen()) sent = last;
  }).pipe(Effect.catch(onFailure));
  yield* Effect.forkScoped(sendNext.pipe(keepRunning("Sending records to the hub failed unexpectedly.")));

  /** Takes the number of the last record that the hub has stored. Returns a sentence if records do not get through. */
  return Effect.fnUntraced(function* (applied: number) {
    const now = yield* monotonicSeconds;
    yield* passNumber(applied);
    const [oldest] = yield* database.read((store) => unsentAfter(store, 0, 1));
    if (oldest && oldest.id <= applied) {
      const gone = yield* database.write((store) => {
        const ids = rulesGoneBy(store, applied);
        for (const id of ids) purgeHistory(store, id);
        confirmUnsent(store, applied);
        return ids;
      });
      if (gone.length > 0) yield* Effect.provideService(finishPurges, Database, database);
    }
    stalledSince = applied >= sent ? undefined : applied === confirmed ? (stalledSince ?? now) : now;
    confirmed = applied;
    if (now - (stalledSince ?? now) >= STALLED_SECONDS) rewind();
    const isSame = waiting?.id === oldest?.id && now - lastAnswerAt < 2 * BEAT_SECONDS;
    if (!isSame) waiting = oldest && { id: oldest.id, since: now };
    lastAnswerAt = now;
    return waiting && waiting.id > applied && now - waiting.since >= WORTH_A_NOTICE_SECONDS
      ? STUCK
      : undefined;
  });
});
