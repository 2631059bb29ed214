/** A row in the set-up check for each MCP client that has rules. */

import * as Effect from "effect/Effect";
import { orLogAnd } from "../../base/log.ts";
import { counted } from "../../base/text/plain.ts";
import { check, ok, TEST_NOTICE } from "../../domain/check.ts";
import type { Origin } from "../../domain/rule/origin.ts";
import type { Extension } from "../../operations/extension.ts";
import { Outbox } from "../../services/outbox/outbox.ts";
import { enqueueNotice } from "../../services/outbox/queue.ts";
import { read, write } from "../../store/database.ts";
import { listRules } from "../../store/rules.ts";
import { MCP_CHANNEL } from "./channel.ts";

const postTest = (origin: Origin) =>
  write((store) => enqueueNotice(store, origin, "test", TEST_NOTICE)).pipe(
    Effect.andThen(Outbox.use(({ recheck }) => recheck)),
    Effect.as("; a test notice waits for its next sentinel_wait"),
  );

export const extension: Extension = {
  start: Effect.void,
  adviceForWaitingAlerts: (channel) =>
    channel.startsWith(MCP_CHANNEL) ? "The MCP client gets them by calling sentinel_wait." : undefined,
  checks: Effect.fnUntraced(function* (test) {
    const stored = yield* read(listRules).pipe(orLogAnd("The rules could not be read.", []));
    const origins = stored
      .map(({ rule }) => rule.origin)
      .filter(({ channel }) => channel.startsWith(MCP_CHANNEL));
    return yield* Effect.forEach(
      new Map(origins.map((origin) => [origin.channel, origin])),
      ([channel, origin]) => {
        const rules = counted(origins.filter((each) => each.channel === channel).length, "rule");
        const tested = test ? postTest(origin) : Effect.succeed("");
        const detail = (more: string) =>
          ok(`the client "${channel.slice(MCP_CHANNEL.length)}" has ${rules}${more}`);
        return check(channel, "MCP", "warn", Effect.map(tested, detail));
      },
    );
  }),
};
