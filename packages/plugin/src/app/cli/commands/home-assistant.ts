import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { SentinelError } from "../../../base/errors.ts";
import type { Sources } from "../../../services/source/sources.ts";
import { Settings } from "../../../settings/settings.ts";
import { Database } from "../../../store/database.ts";
import { readDigest, scheduleDigest, writeHouseMap } from "../../hermes-home-assistant/commands.ts";
import { layerSources } from "../../sources.ts";
import type { Flags } from "../flags.ts";
import { runUntilInterrupted } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

const tell = (
  { json }: Flags,
  work: Effect.Effect<{ message: string }, SentinelError, Settings | Sources | Database>,
): Promise<void> =>
  runUntilInterrupted(
    work.pipe(
      Effect.map((reply) => new Terminal(json).result(reply, reply.message)),
      Effect.provide(Layer.merge(layerSources, Database.layer).pipe(Layer.provideMerge(Settings.layer()))),
    ),
  );

export const houseMapCommand = (flags: Flags & { readonly out?: string; readonly force?: boolean }) =>
  tell(flags, writeHouseMap(flags));

export const digestCommand = ({ nightly, ...flags }: Flags & { readonly nightly?: string | true }) =>
  tell(flags, nightly ? scheduleDigest(nightly === true ? undefined : nightly) : readDigest);
