/** The commands that list and change the settings, and that back the data folder up. */
import type { Command } from "commander";
import { BRAND_NAMES } from "../../services/cameras/brands.ts";
import { oneOf } from "./arguments.ts";
import { commandOf, examples, SOURCES } from "./flags.ts";

const NO_TEST = ["--no-test", "save it without trying it"] as const;
const REPLACE = ["--replace", "change the one that has this name"] as const;

function addSourceCommands(program: Command): void {
  const sources = commandOf(
    program,
    "sources",
    "list webcams, monitors, windows, and named streams and pages; or add one",
  )
    .option("--no-probe", "do not open the webcams and streams to try them")
    .addHelpText("after", SOURCES)
    .action(async (flags) => (await import("./commands/sources.ts")).sourcesCommand(flags));
  const load = () => import("./commands/cameras.ts");
  // `sources` itself takes the --json that follows one of these.
  commandOf(sources, "discover", "ask the local network for its ONVIF cameras").action(async () =>
    (await load()).discoverCommand(sources.opts()),
  );
  commandOf(sources, "add", "try a network camera or a web page, and save it under a name")
    .argument("<name>", "what to call it")
    .argument("<address>", "a stream's URL, page:URL, or a camera's host")
    .option(
      "--brand <brand>",
      `for a host: ${BRAND_NAMES.join(", ")}, or onvif (the default)`,
      oneOf(["onvif", ...BRAND_NAMES]),
    )
    .option("--user <name>", "its user; the password is asked for, or read from standard input")
    .option("--substream <url>", "the same camera's small stream")
    .option("--no-substream", "do not use the brand's usual small stream")
    .option(...REPLACE)
    .option(...NO_TEST)
    .addHelpText(
      "after",
      examples(
        "sources add door 192.168.1.20 --user admin",
        "sources add yard rtsp://192.168.1.21/stream1 --user admin",
        'sources add build "page:https://example.com/status refresh=5m"',
      ),
    )
    .action(async (name, address, flags) =>
      (await load()).addCommand(name, address, { ...flags, ...sources.opts() }),
    );
  commandOf(sources, "remove", "remove a camera or a page that no rule watches")
    .argument("<name>", "its name")
    .action(async (name) => (await load()).removeCommand(name, sources.opts()));
}

function addChannelCommands(program: Command): void {
  const channels = program
    .command("channels")
    .description("list, add, test and remove notification channels");
  const load = () => import("./commands/channels.ts");
  const named = (name: string, summary: string) =>
    commandOf(channels, name, summary).argument("<name>", "the channel's name");
  commandOf(channels, "list", "list them", true).action(async (flags) => (await load()).listCommand(flags));
  named("add", "send a test through a channel, and save it; its secrets are asked for")
    .argument("<type>", "ntfy, telegram, discord, slack, slack-app or webhook")
    .argument("[fields...]", "each as KEY=VALUE; a secret as KEY alone")
    .option(...REPLACE)
    .option(...NO_TEST)
    .addHelpText("after", examples("channels add phone ntfy", "channels add family telegram chat_id=-100123"))
    .action(async (name, type, fields, flags) => (await load()).addCommand(name, type, fields, flags));
  named("test", "send a test through one").action(async (name, flags) =>
    (await load()).testCommand(name, flags),
  );
  named("remove", "remove one that no rule names").action(async (name, flags) =>
    (await load()).removeCommand(name, flags),
  );
}

function addConfigCommands(program: Command): void {
  const config = program.command("config").description("show and change settings");
  const load = () => import("./commands/config.ts");
  commandOf(config, "get", "show one setting, or all", true)
    .argument("[name]", "its name")
    .action(async (name, flags) => (await load()).getCommand(name, flags));
  commandOf(config, "set", "write settings to the config file, and keep its comments")
    .argument("<name-and-value...>", "a name and its value; more pairs may follow")
    .option(
      "--secret <variable>",
      "also ask for this secret, such as SENTINEL_API_KEY; an empty one is removed",
    )
    .option("--keep-secret", "send the stored key or password to the new address")
    .addHelpText(
      "after",
      examples(
        "config set retention_days 30",
        "config set provider openai model MODEL --secret SENTINEL_API_KEY",
      ),
    )
    .action(async (words, flags) => (await load()).setCommand(words, flags));
  commandOf(config, "unset", "bring back the defaults of settings")
    .argument("<names...>", "their names")
    .action(async (names: string[], flags) =>
      (await load()).setCommand(
        names.flatMap((name) => [name, ""]),
        flags,
      ),
    );
  commandOf(config, "secret", "ask for a key or a password, and write it to .env; an empty one is removed")
    .argument("<variable>", "such as SENTINEL_API_KEY")
    .action(async (secret, flags) => (await load()).setCommand([], { ...flags, secret }));
}

export function addSetupCommands(program: Command): void {
  program
    .command("init")
    .description("set up a camera, the model and your phone, by answering questions")
    .action(async () => (await import("./commands/init.ts")).initCommand());
  addSourceCommands(program);
  addChannelCommands(program);
  addConfigCommands(program);
  const load = () => import("./commands/backup.ts");
  commandOf(program, "backup", "save the settings, rules, events, photos and masks as one file")
    .argument("<file>", "a new .tar.gz file")
    .option("--with-secrets", "also save .env and a hub's or a node's key, all unencrypted")
    .action(async (file, flags) => (await load()).backupCommand(file, flags));
  commandOf(program, "restore", "bring a backup back, while no engine runs")
    .argument("<file>", "a file that backup made")
    .option("--replace", "move what the data folder holds now aside")
    .action(async (file, flags) => (await load()).restoreCommand(file, flags));
}
