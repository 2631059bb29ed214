/** Where a model last ran on this machine, kept in its folder for the set-up check, and so that a vain trial is not repeated. */
import { readFile, writeFile } from "node:fs/promises";
import { hostname, release } from "node:os";
import { join } from "node:path";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { SettingValues } from "../../settings/table.ts";
import type { Folders } from "./install.ts";

const Choice = Schema.Struct({
  provider: Schema.Literals(["cpu", "coreml", "directml", "webgpu"]),
  /** Why it is the CPU, as a clause. */
  problem: Schema.optionalKey(Schema.String),
  /** A provider passed its trial and failed later, so it is worth another. */
  failedInUse: Schema.optionalKey(Schema.Boolean),
});
export type Choice = typeof Choice.Type;

const decode = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ conditions: Schema.String, choice: Choice })),
);

const fileOf = ({ model }: Folders) => join(model, "accelerator.json");

/** A cache may be copied to another machine, and a new system or runtime may bring a better driver. */
const conditionsOf = ({ runtime }: Folders, setting: SettingValues["accelerator"]) =>
  [hostname(), release(), runtime, setting].join(" ");

export async function lastChoice(
  folders: Folders,
  setting: SettingValues["accelerator"],
): Promise<Choice | undefined> {
  const kept = Option.getOrUndefined(decode(await readFile(fileOf(folders), "utf8").catch(() => "")));
  return kept?.conditions === conditionsOf(folders, setting) ? kept.choice : undefined;
}

/** A cache may be read-only, which only means that the trial is repeated. */
export const keepChoice = (
  folders: Folders,
  setting: SettingValues["accelerator"],
  choice: Choice,
): Promise<void> =>
  writeFile(fileOf(folders), JSON.stringify({ conditions: conditionsOf(folders, setting), choice })).catch(
    () => undefined,
  );
