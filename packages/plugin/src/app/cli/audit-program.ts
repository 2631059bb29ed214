import type { Command } from "commander";
import { duration } from "../../settings/kinds.ts";
import { reader } from "./arguments.ts";
import { commandOf, examples } from "./flags.ts";

export function addAuditCommand(program: Command): void {
  commandOf(program, "audit", "report the lines that Hermes' agent has crossed since the last pass")
    .requiredOption("--db <file>", "Hermes' state.db, which is only read")
    .requiredOption(
      "--workspace <folder>",
      "where the agent is meant to work; repeat it for more",
      (typed: string, earlier: string[] = []) => [...earlier, typed],
    )
    .option("--from-start", "report the history too; otherwise a first pass only marks where it ends")
    .option("--session <id>", "only this session, with those that continue it or work for it")
    .option("--cwd <folder>", "where sessions start for which Hermes records no folder, such as chats")
    .option("--policy <file>", "additions to the policy, in YAML or JSON")
    .option("--cron <chat>", 'also have Hermes\' cron repeat the pass, and report to this chat or to "local"')
    .option("--every <time>", "with --cron, how often (default 5m)", reader(duration(60, 604_800)))
    .addHelpText(
      "after",
      examples(
        "audit --db ~/.hermes/state.db --workspace ~/app --from-start",
        "audit --db ~/.hermes/state.db --workspace ~/app --workspace /tmp --cron telegram",
      ),
    )
    .action(async (flags) => (await import("./commands/audit.ts")).auditCommand(flags));
}
