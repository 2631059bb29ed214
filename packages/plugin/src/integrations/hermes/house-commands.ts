/** The port for the subcommands that tell the agent about the house. The application provides them. */
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import { badInput, type SentinelError } from "../../base/errors.ts";
import type { Services } from "../../operations/operation.ts";

type Reply = Effect.Effect<{ readonly message: string }, SentinelError, Services>;

interface HouseCommands {
  writeHouseMap(options: { readonly force: boolean }): Reply;
  readonly readDigest: Reply;
  scheduleDigest(chat: string | undefined): Reply;
}

export const LoadHouseCommands = Context.Reference<Effect.Effect<HouseCommands, SentinelError>>(
  "sentinel/hermes/LoadHouseCommands",
  { defaultValue: () => badInput("This engine knows nothing of a house.") },
);
