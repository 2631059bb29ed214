import { CommanderError } from "commander";
import { messageOf, SentinelError, systemCodeOf } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { program } from "./program.ts";

const FAILED = 1;
const WRONG_USAGE = 2;

function explain(error: unknown): string {
  if (error instanceof SentinelError) return error.message;
  if (systemCodeOf(error) === "ERR_SENTINEL_NOT_BUILT") return messageOf(error);
  return `Unexpected failure: ${oneLine(messageOf(error), 300)}. Run it again with --verbose and report what it prints.`;
}

// `sentinel events | head` closes the pipe, which is no failure.
process.stdout.on("error", (error) => process.exit(systemCodeOf(error) === "EPIPE" ? 0 : FAILED));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else {
    console.error(`sentinel: ${oneLine(explain(error))}`);
    if (process.env.SENTINEL_DEBUG) console.error(error);
    process.exitCode =
      error instanceof SentinelError && ["input", "not-found"].includes(error.code) ? WRONG_USAGE : FAILED;
  }
});
