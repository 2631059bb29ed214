import { existsSync } from "node:fs";
import { SentinelError } from "../../../base/errors.ts";
import { VIDEO_NAME } from "../../../base/video-name.ts";
import type { Message } from "../../../domain/messages.ts";
import type { ScanOptions } from "../../library/options.ts";
import { scan, watch } from "../../library/sessions.ts";
import { describeMessage, describeStart } from "../describe.ts";
import type { ModelFlags, RuleFlags } from "../flags.ts";
import { interruption } from "../interrupt.ts";
import { optionsOfFlags } from "../rule-flags.ts";
import { Terminal } from "../terminal.ts";
import { sayWarnings } from "../warnings.ts";

export interface WatchFlags extends ModelFlags, RuleFlags {
  readonly screen?: boolean;
  readonly sensitivity?: number;
  readonly duration?: number;
  readonly maxCalls?: number;
  readonly dryRun?: boolean;
  readonly sheet?: string;
}

/** Prints each message, and returns the last. */
async function follow(
  verb: string,
  flags: WatchFlags,
  run: (options: ScanOptions) => AsyncIterable<Message>,
): Promise<Message | undefined> {
  const { json, duration, sensitivity, maxCalls, ...same } = optionsOfFlags(flags);
  const terminal = new Terminal(json);
  const warnings = sayWarnings(terminal);
  const messages = run({
    ...same,
    durationSeconds: duration,
    settings: { sensitivity, scan_calls: maxCalls === Number.POSITIVE_INFINITY ? "unlimited" : maxCalls },
    signal: interruption(),
    onProgress: terminal.progress,
    onStart: (start) => terminal.aside(describeStart(verb, start)),
  });
  let last: Message | undefined;
  try {
    for await (last of messages) {
      const isSaid = !json && last.type === "notice" && warnings.includes(last.message);
      if (!isSaid) terminal.result(last, describeMessage(last));
    }
  } finally {
    terminal.clearBar();
  }
  return last;
}

export async function watchCommand(source: string, what: string[], flags: WatchFlags): Promise<void> {
  await follow("Watching", flags, (options) => watch(source, what.join(" "), options));
}

export async function scanCommand(file: string, words: string[], flags: WatchFlags): Promise<void> {
  const needsSentence = flags.question === undefined && flags.recipe === undefined;
  // The last word may be both a sentence and a folder, as in "cats".
  const isRecording = (word: string, index: number) =>
    VIDEO_NAME.test(word) || (existsSync(word) && !(needsSentence && index === words.length - 1));
  const sentenceAt = words.findIndex((word, index) => !isRecording(word, index));
  const [more, what] = sentenceAt < 0 ? [words, []] : [words.slice(0, sentenceAt), words.slice(sentenceAt)];
  const last = await follow("Scanning", flags, (options) => scan([file, ...more], what.join(" "), options));
  if (last?.type !== "summary")
    throw new SentinelError({ code: "engine", message: "The scan was stopped before the end." });
}
