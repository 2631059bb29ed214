/** The commands that are views of the engine's operations. */
import type { Command } from "commander";
import { fraction, whole } from "../../settings/kinds.ts";
import { clientName, oneOf, reader } from "./arguments.ts";
import {
  commandOf,
  examples,
  SOURCES,
  withModel,
  withNotify,
  withPage,
  withRule,
  withTerms,
} from "./flags.ts";

const eventId = (typed: string) => reader(whole(1, Number.MAX_SAFE_INTEGER))(typed.replace(/^#/, ""));
const deviceId = (typed: string) => (/^all$/i.test(typed) ? "all" : eventId(typed));
const NOTE = ["--note <text>", "a remark for the model, shown with the picture"] as const;
const ACTION = ["--action <text>", "what an agent should do when it alerts"] as const;
const ACTION_TOOL = [
  "--action-tool <grant>",
  "a tool that the action needs, as TOOL or TOOL:DETAIL; repeatable",
] as const;
const gathered = (typed: string, earlier: string[] | false | undefined) => [...(earlier || []), typed];
const ARMED_WHEN = [
  "--armed-when <states>",
  'watch only while these Home Assistant states hold: "nobody is home", person.ann!=home',
] as const;
const LOOK_WHEN = [
  "--look-when <entities>",
  "look at once when one of these changes: binary_sensor.doorbell=on",
] as const;

function addRuleCommands(program: Command): void {
  const rules = program
    .command("rules")
    .description("list, add and change the rules that the engine keeps")
    .addHelpText(
      "after",
      examples(
        'rules add camera:0 "tell me if someone takes my mug"',
        'rules add stream:door --recipe package-at-door --schedule "8:00-20:00 mon-sat"',
        "rules edit r1a2b3c4d --cooldown 1h",
      ),
    );
  const load = () => import("./commands/rules.ts");
  const onRule = (name: string, summary: string) =>
    commandOf(rules, name, summary).argument("<rule>", "its id");

  commandOf(rules, "list", "list them, with their states", true).action(async (flags) =>
    (await load()).listCommand(flags),
  );
  withRule(
    withNotify(commandOf(rules, "add", "store a rule")).argument("<source>", 'what to look at, or "default"'),
  )
    .option(...ACTION)
    .option(...ACTION_TOOL, gathered)
    .option(...ARMED_WHEN)
    .option(...LOOK_WHEN)
    .addHelpText("after", SOURCES)
    .action(async (source, what, flags) => (await load()).addCommand(source, what, flags));
  withNotify(withTerms(onRule("edit", "change a rule")))
    .argument("[what...]", "a new sentence, from which it is compiled again")
    .option("--source <source>", "watch another source")
    .option("--name <text>", "what to call it")
    .option("--threshold <0-1>", "the least confidence that counts", reader(fraction))
    .option(...ACTION)
    .option(...ACTION_TOOL, gathered)
    .option(...ARMED_WHEN)
    .option(...LOOK_WHEN)
    .option("--no-armed-when", "watch whatever the states are")
    .option("--no-look-when", "look only when the picture changes")
    .option("--no-action-tool", "let the action only read")
    .option("--no-roi", "watch the whole frame")
    .option("--no-schedule", "watch at all hours")
    .option("--no-deadline", "remove its deadline, and keep its schedule")
    .option("--no-stillness", "alert on its question's answer, and not on stillness")
    .option("--no-count", "alert each time")
    .option("--no-condition", "remove its conditions")
    .option("--no-remind", "alert once for each episode")
    .option("--no-max-alerts", "go on after any number of alerts")
    .option("--no-from", "begin now")
    .option("--no-until", "never end")
    .action(async (rule, what, flags) => (await load()).editCommand(rule, what, flags));
  onRule("pause", "stop watching for a rule").action(async (rule, flags) =>
    (await load()).updateCommand(rule, "pause", flags),
  );
  onRule("resume", "start again").action(async (rule, flags) =>
    (await load()).updateCommand(rule, "resume", flags),
  );
  onRule("delete", "delete a rule")
    .option("--purge", "delete its events and photos too")
    .action(async (rule, flags) => (await load()).updateCommand(rule, "delete", flags));
  onRule("test", "ask a rule's question once, now").action(async (rule, flags) =>
    (await load()).testCommand(rule, flags),
  );
  onRule("teach", "give a rule an example: by default, what its source shows now")
    .argument("<answer>", "yes or no: the right answer to its question")
    .argument("[image]", "an image file")
    .option("--event <id>", "use this event's photo", eventId)
    .option(...NOTE)
    .action(async (rule, answer, image, flags) => (await load()).teachCommand(rule, answer, image, flags));
  onRule("forget", "delete a rule's examples").action(async (rule, flags) =>
    (await load()).forgetCommand(rule, flags),
  );
}

function addDeviceCommands(program: Command): void {
  const load = () => import("./commands/devices.ts");
  commandOf(program, "pair", "show a QR code that signs a phone in to the page").action(async (flags) =>
    (await load()).pairCommand(flags),
  );
  const devices = program
    .command("devices")
    .description("list the devices that are signed in, or sign one out");
  commandOf(devices, "list", "list them", true).action(async (flags) => (await load()).devicesCommand(flags));
  commandOf(devices, "revoke", "sign a device out")
    .argument("<device>", 'its id, or "all"', deviceId)
    .action(async (device, flags) => (await load()).revokeCommand(device, flags));
}

export function addEngineCommands(program: Command): void {
  const command = (name: string, summary: string) => commandOf(program, name, summary);
  const engine = () => import("./commands/engine.ts");
  const history = () => import("./commands/history.ts");

  withModel(command("look", "describe what a source shows now, or answer a question about it"))
    .argument("[source]", "what to look at")
    .argument("[question...]", "what to find out")
    .addHelpText("after", examples('look camera:0 "is the door shut?"'))
    .action(async (source, question, flags) =>
      (await import("./commands/look.ts")).lookCommand(source, question, flags),
    );

  withModel(
    withPage(command("serve", "run the stored rules and the page until stopped, and print alerts")),
  ).action(async (flags) => (await engine()).serveCommand(flags));
  withPage(command("page", "open the running engine's page, and print its link")).action(async (flags) =>
    (await engine()).pageCommand(flags),
  );
  addDeviceCommands(program);
  command("stop", "stop the running engine").action(async (flags) => (await engine()).stopCommand(flags));
  command("status", "show the engine, its sources and its budget").action(async (flags) =>
    (await engine()).statusCommand(flags),
  );
  command("logs", "show the log: what the engine did, and what failed")
    .option(
      "--level <level>",
      "only this and worse: debug, info, warn or error",
      oneOf(["debug", "info", "warn", "error"]),
    )
    .option("--source <name>", "only lines about a source with this in its name")
    .option("--rule <id>", "only lines about this rule")
    .option("--limit <n>", "how many of the newest (default 100)", reader(whole(1, 1_000_000)))
    .option("--follow", "go on printing new lines")
    .addHelpText("after", examples("logs --level warn", "logs --source door --follow"))
    .action(async (flags) => (await import("./commands/logs.ts")).logsCommand(flags));
  addRuleCommands(program);
  command("snooze", "silence a rule's alerts for a time, while it goes on watching")
    .argument("<rule>", 'its id, or "all"')
    .argument("[time...]", "a length, an end, or off (default 1h)")
    .addHelpText("after", examples("snooze all 30m", "snooze r1a2b3c4d until 17:00", "snooze all off"))
    .action(async (rule, time, flags) =>
      (await import("./commands/rules.ts")).snoozeCommand(rule, time, flags),
    );

  command("events", "list, search or export stored events, newest first")
    .argument("[words...]", "what to find in captions and photos")
    .option("--rule <id>", "only this rule's")
    .option(
      "--kind <kind>",
      "only camera events, or only state changes from Home Assistant",
      oneOf(["camera", "state"]),
    )
    .option("--since <time>", "from this time: 14:03, today, yesterday, 2h or ISO 8601")
    .option("--until <time>", "before this time")
    .option(
      "--feedback <verdict>",
      "only those marked correct or false_alarm",
      oneOf(["correct", "false_alarm"]),
    )
    .option("--limit <n>", "how many (default 20, and all in an export)", reader(whole(1, 1_000_000)))
    .option("--format <csv|json>", "export them as a table, or as one JSON array", oneOf(["csv", "json"]))
    .option("--out <file>", "export them to this .csv or .json file")
    .option("--delete <event>", "instead, delete this event with all its pictures", eventId)
    .option("--follow", "instead, print the engine's alerts as they come")
    .addHelpText("after", examples("events parcel --since yesterday", "events --since 7d --out week.csv"))
    .action(async (words, flags) => (await history()).eventsCommand(words, flags));
  command("feedback", "mark an event as correct or a false alarm, which tunes its rule")
    .argument("<event>", "its id", eventId)
    .argument("<verdict...>", "correct, false_alarm or clear")
    .option(...NOTE)
    .action(async (event, verdict, flags) => (await history()).feedbackCommand(event, verdict, flags));
  command("why", "say what a rule did at some time, and why it did or did not alert")
    .argument("[rule...]", "its id, or some of its words")
    .option("--at <time>", "14:03, yesterday 9pm, 2h ago or ISO 8601 (default now)")
    .addHelpText("after", examples("why r1a2b3c4d --at 14:03", 'why mug --at "yesterday 9pm"'))
    .action(async (rule, flags) => (await history()).whyCommand(rule, flags));
  command("ask", "answer a question about the history, from the database")
    .argument("<question...>", "in plain English")
    .addHelpText(
      "after",
      examples(
        'ask "what happened today?"',
        'ask "how many people came this week?"',
        'ask "when did you last see my mug?"',
      ),
    )
    .action(async (question, flags) => (await history()).askCommand(question, flags));
  withNotify(command("summary", "sum up a period with a contact sheet, now or once a day"))
    .argument("[period...]", 'such as yesterday or "the last 12 hours" (default today)')
    .option("--daily [time]", "send one each day at this time, or off; alone, list those that are sent")
    .addHelpText("after", examples("summary yesterday", "summary --daily 20:00 --notify phone"))
    .action(async (period, flags) => (await history()).summaryCommand(period, flags));

  withModel(program.command("mcp").description("serve an MCP client on standard input and output"))
    .option("--name <name>", "whose rules and events it sees (default: default)", clientName)
    .action(async (flags) => (await import("./commands/mcp.ts")).mcpCommand(flags));

  withModel(command("doctor", "check that everything is ready, and say how to fix what is not"))
    .option("--test-delivery", "also send a test message, with a picture, to each channel")
    .action(async (flags) => (await import("./commands/doctor.ts")).doctorCommand(flags));
}
