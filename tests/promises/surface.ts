/** All that a program can be written against, as one line for each thing. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { program } from "../../packages/plugin/src/app/cli/program.ts";
import { SUBCOMMANDS } from "../../packages/plugin/src/integrations/hermes/command.ts";
import { TOOLS as HERMES_TOOLS, nameOf } from "../../packages/plugin/src/integrations/hermes/tools.ts";
import { TOOLS as MCP_TOOLS } from "../../packages/plugin/src/integrations/mcp/tools.ts";
import { parametersOf } from "../../packages/plugin/src/operations/parameters.ts";
import { OPERATIONS } from "../../packages/plugin/src/operations/table.ts";
import { SETTING_NAMES } from "../../packages/plugin/src/settings/table.ts";
import { REST_ROUTES } from "../../packages/plugin/src/transport/http/rest.ts";
import { declarationsOf, exportsOf } from "./declarations.ts";

const MANIFEST = fileURLToPath(new URL("../../package.json", import.meta.url));

function library(): string[] {
  const { exports } = JSON.parse(readFileSync(MANIFEST, "utf8"));
  return Object.entries(exports).flatMap(([entry, target]) =>
    exportsOf(declarationsOf(target.default, MANIFEST)).map(
      (name) => `export sentinel-vision${entry.slice(1)} ${name}`,
    ),
  );
}

function commands(command: Command, parent = "command"): string[] {
  const name = `${parent} ${command.name()}`;
  return [
    name,
    ...command.registeredArguments.map(
      (each, index) => `${name} argument ${index + 1}${each.required ? "" : "?"}`,
    ),
    ...command.options.map(
      ({ long, required, mandatory }) => `${name} ${long}${required ? " VALUE" : ""}${mandatory ? "" : "?"}`,
    ),
    ...command
      .createHelp()
      .visibleCommands(command)
      .flatMap((each) => (each.name() === "help" ? [] : commands(each, name))),
  ];
}

const fields = (path: string, { properties = {}, required = [] }): string[] =>
  Object.entries(properties).flatMap(([name, field]) => [
    `${path}.${name} ${field.type}${required.includes(name) ? "" : "?"}`,
    ...(field.enum ?? []).map((choice) => `${path}.${name} = ${choice}`),
    ...fields(`${path}.${name}`, field),
  ]);

export const surface = (): string[] => [
  ...library(),
  ...commands(program),
  ...Object.entries(OPERATIONS).flatMap(([name, { input }]) => [
    `operation ${name}`,
    ...fields(`operation ${name}`, parametersOf(input)),
  ]),
  ...HERMES_TOOLS.map((tool) => `hermes tool ${nameOf(tool)}`),
  ...SUBCOMMANDS.flatMap(({ names }) => names.map((name) => `hermes /sentinel ${name}`)),
  ...MCP_TOOLS.map(({ name }) => `mcp tool ${name}`),
  ...REST_ROUTES.map(
    ([{ source }]) => `route ${source.replace(/\([^)]*\)/g, "NAME").replace(/[\\^$]/g, "")}`,
  ),
  ...SETTING_NAMES.map((name) => `setting ${name}`),
];
