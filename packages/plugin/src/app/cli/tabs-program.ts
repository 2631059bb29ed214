import { type Command, Option } from "commander";
import { decimal, duration, whole } from "../../settings/kinds.ts";
import { reader } from "./arguments.ts";
import { commandOf, examples } from "./flags.ts";

export function addTabsCommands(program: Command): void {
  const parent = program
    .command("tabs")
    .description("close the browser tabs that an agent has forgotten")
    .addHelpText(
      "after",
      examples(
        "tabs serve --upstream http://127.0.0.1:9222 --port 9223",
        "tabs --health",
        "tabs --dry-run",
        "tabs schedule",
      ),
    );
  const load = () => import("./commands/tabs.ts");
  const amount = reader(decimal(0.001, 100_000));

  commandOf(parent, "tick", "close the tabs whose time is up, and print nothing if there are none", true)
    .option("--dry-run", "only say which would close")
    .addOption(new Option("--health", "only show the watchdog's state").conflicts("dryRun"))
    .option("--hermes", "first check that Hermes' browser goes through the forwarder")
    .action(async (flags) => (await load()).tickCommand(flags));
  commandOf(parent, "serve", "observe a browser, and forward an agent's commands to it, until stopped")
    .requiredOption("--upstream <url>", "the browser's debugging endpoint on this machine")
    .requiredOption("--port <n>", "the forwarder's port on 127.0.0.1", reader(whole(0, 65_535)))
    .option("--idle-hours <n>", "close a page unused for this long (default 6)", amount)
    .option(
      "--duplicate-hours <n>",
      "close an unused copy of another page after this long (default 2)",
      amount,
    )
    .option("--blank-minutes <n>", "close an unused about:blank after this long (default 30)", amount)
    .option("--close-unsaved", "close pages that hold typed text too")
    .option("--every <time>", "tick this often, such as 15m, with no cron job", reader(duration(1, 86_400)))
    .action(async (flags) => (await load()).serveCommand(flags));
  commandOf(parent, "lease", "keep every tab open for a while")
    .argument("<time>", "such as 10m, and at most 1h", reader(duration(1, 3600)))
    .action(async (seconds, flags) => (await load()).leaseCommand(seconds, flags));
  commandOf(parent, "schedule", "have Hermes' cron tick every 15 minutes, with no agent and no model")
    .argument("[chat]", "where closures and failures are reported, such as telegram (default: local)")
    .action(async (chat, flags) => (await load()).scheduleCommand(chat, flags));
}
