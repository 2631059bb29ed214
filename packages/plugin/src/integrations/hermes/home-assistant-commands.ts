/**
 * The port for the subcommands that need Home Assistant. The application provides them, since integrations do not
 * import each other.
 */
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import { badInput, type SentinelError } from "../../base/errors.ts";
import type { Services } from "../../operations/operation.ts";

type Reply = Effect.Effect<{ readonly message: string }, SentinelError, Services>;

interface HomeAssistantCommands {
  writeHouseMap(options: { readonly force: boolean }): Reply;
  readonly readDigest: Reply;
  scheduleDigest(chat: string | undefined): Reply;
}

export const LoadHomeAssistantCommands = Context.Reference<
  Effect.Effect<HomeAssistantCommands, SentinelError>
>("sentinel/hermes/LoadHomeAssistantCommands", {
  defaultValue: () => badInput("This engine knows nothing of a house."),
});
