/** The flags and help that several commands share. */
import type { Command } from "commander";
import type { Box } from "../../base/box.ts";
import { RECIPE_NAMES } from "../../domain/rule/recipes.ts";
import type { Mode } from "../../domain/rule/rule.ts";
import type { Terms } from "../../domain/rule/terms.ts";
import { duration, fraction, whole, oneOf as word } from "../../settings/kinds.ts";
import { PROVIDER_NAMES } from "../../settings/providers.ts";
import { box, condition, occurrence, oneOf, reader, seconds } from "./arguments.ts";

export const SOURCES = `
Sources:
  clip.mp4, file:clip.mp4?loop=true&speed=2   a recording
  camera:0                                    a webcam
  screen, screen:2, screen:1@0,0,800,600      a monitor, or an area of it in pixels
  window:Firefox                              a window, by its title or application
  rtsp://admin:\${PASSWORD}@10.0.0.5/live     a network camera; in single quotes, with the secret in the environment
  stream:door                                 one named in the stream_urls setting
  page:https://example.com/status             a web page; may end in element=SELECTOR and refresh=30s, in quotes
  page:build                                  one named in the page_urls setting
  ha:camera.porch                             a camera of Home Assistant's
  folder:~/snapshots                          each new image in a folder`;

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  sentinel ${line}`).join("\n")}`;

export const commandOf = (parent: Command, name: string, summary: string, isDefault = false): Command =>
  parent
    .command(name, { isDefault })
    .description(summary)
    .option("--json", "print JSON lines, and nothing else, on standard output");

export interface Flags {
  readonly json?: boolean;
}

export interface ModelFlags extends Flags {
  readonly provider?: string;
  readonly baseUrl?: string;
  readonly model?: string;
}

export const withModel = (target: Command): Command =>
  target
    .option("--provider <name>", PROVIDER_NAMES.join(", "), reader(word(PROVIDER_NAMES)))
    .option("--base-url <url>", "any OpenAI-compatible endpoint; its key is read from SENTINEL_API_KEY")
    .option("--model <name>", 'the model there, "embedded" (the default), or "none"');

export const withPage = (target: Command): Command =>
  target
    .option(
      "--port <n>",
      "the page's port on 127.0.0.1 (default 7368, or any free one)",
      reader(whole(0, 65_535)),
    )
    .option("--no-open", "do not open the page in a browser");

const withRoi = (target: Command): Command =>
  target.option("--roi <x,y,w,h>", "watch only this part, in fractions of the frame", box);

/** For a command that opens its source itself. */
export const withGate = (target: Command): Command =>
  target
    .option("--screen", "treat the source as a computer screen")
    .option("--sensitivity <0-1>", "how faint a change wakes the gate (default 0.5)", reader(fraction))
    .option("--duration <time>", "stop after this long", reader(duration(0.001, 31_536_000)));

export const withGateAndRoi = (target: Command): Command => withRoi(withGate(target));

export interface RuleFlags extends Flags {
  readonly question?: string;
  readonly recipe?: string;
  readonly mode?: Mode;
  readonly hold?: number;
  readonly cooldown?: number;
  readonly roi?: Box;
  readonly schedule?: string;
  readonly motion?: boolean;
  readonly deadline?: Terms["deadline"];
  readonly stillness?: boolean;
  readonly count?: Terms["occurrence"];
  readonly condition?: Terms["conditions"];
  readonly remind?: number;
  readonly maxAlerts?: number;
  readonly from?: string;
  readonly until?: string;
  readonly notify?: string[];
}

export const withTerms = (target: Command): Command =>
  withRoi(target)
    .option("--question <text>", "ask the model exactly this yes/no question")
    .option(
      "--mode <mode>",
      "trigger (becomes true), condition (stays true) or absence (stays false)",
      oneOf(["trigger", "condition", "absence"]),
    )
    .option("--hold <time>", "how long it must last, such as 90 or 5m", seconds)
    .option("--cooldown <time>", "quiet time after an alert (default 5m)", seconds)
    .option("--schedule <hours>", 'watch only then, such as "22:00-06:00 mon-fri Europe/Paris"')
    .option(
      "--deadline <kind>",
      "alert when the schedule's hours end without a yes (missed), or begin with one (still)",
      oneOf(["missed", "still"]),
    )
    .option("--stillness", "alert when nothing has moved for the hold time")
    .option("--count <n[/time]>", "alert at the nth time in a day, or within a time, as in 3/1h", occurrence)
    .option(
      "--condition <text>",
      'a further question, led by "and", "unless" or "after", as in "unless on stream:hall within 2m: Is there a person?"; repeatable',
      condition,
    )
    .option("--remind <time>", "alert again at this interval while it lasts", seconds)
    .option("--max-alerts <n>", "stop after this many alerts", reader(whole(1, 1000)))
    .option("--from <time>", 'begin then, such as 2h, 17:00 or "tomorrow 9am"')
    .option("--until <time>", "end then")
    .option("--motion", "the question is about movement: show the model a few frames in order")
    .option("--no-motion", "show it one frame, whatever the question's words");

export const withNotify = (target: Command): Command =>
  target.option(
    "--notify <channels>",
    'send alerts to these channels of config.yaml, or to "all", "none" or "default"',
    (typed: string, earlier: string[] = []) => [...earlier, typed],
  );

export const withRule = (target: Command): Command =>
  withTerms(target.argument("[what...]", "what to watch for, in plain English")).option(
    "--recipe <name>",
    `a ready-made rule: ${RECIPE_NAMES.join(", ")}`,
  );
