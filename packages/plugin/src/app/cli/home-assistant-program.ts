import type { Command } from "commander";
import { commandOf, examples } from "./flags.ts";

export function addHomeAssistantCommands(program: Command): void {
  const parent = program
    .command("home-assistant")
    .description("tell Hermes' agent about the house: its entities, and its patterns")
    .addHelpText("after", examples("home-assistant house-map", "home-assistant digest --nightly telegram"));
  const load = () => import("./commands/home-assistant.ts");

  commandOf(parent, "house-map", "write a skill that maps everyday names to entity ids")
    .option("--out <file>", "where to save it (default: skills/house-map/SKILL.md in Hermes' home)")
    .option("--force", "replace a map that was edited, and keep a copy of it")
    .action(async (flags) => (await load()).houseMapCommand(flags));
  commandOf(parent, "digest", "list the events that recur, by time and place")
    .option(
      "--nightly [chat]",
      "instead, have Hermes' cron offer it to the agent, whose reply goes to this chat",
    )
    .action(async (flags) => (await load()).digestCommand(flags));
}
