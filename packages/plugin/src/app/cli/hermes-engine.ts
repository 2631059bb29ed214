/** The engine that the Hermes plugin starts. */
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Hosts } from "../../integrations/hermes/hosts.ts";
import { layerJudge } from "../../services/judge/choose.ts";
import { Settings } from "../../settings/settings.ts";
import { openSqlite } from "../../store/database.ts";
import { runEngine } from "../engine.ts";
import { layerSourcesWith } from "../sources.ts";
import { runUntilInterrupted } from "./interrupt.ts";

export async function runHermesEngine({ check }: { readonly check?: boolean }): Promise<void> {
  // SQLite is the one native part that the imports above do not load.
  if (check) return void openSqlite(":memory:").close();
  const hosts = new Hosts(true);
  const layer = Layer.merge(
    layerSourcesWith((name) => hosts.secret(name)),
    layerJudge({ expectsLoan: true }),
  ).pipe(Layer.provideMerge(Settings.layer()));
  await runUntilInterrupted(
    Effect.provide(
      runEngine(() => undefined, hosts),
      layer,
    ),
  );
}
