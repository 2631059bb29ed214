import { SentinelError } from "../../base/errors.ts";
import { connect, openWithoutEngine, type Sentinel } from "../library/client.ts";
import type { ModelFlags } from "./flags.ts";
import { interruption } from "./interrupt.ts";
import { Terminal } from "./terminal.ts";

/** Runs a command against the data folder's engine, or against the folder itself if none runs or a flag names a model. */
export async function withEngine(
  flags: ModelFlags,
  work: (sentinel: Sentinel, terminal: Terminal) => Promise<void>,
): Promise<void> {
  const { json, provider, baseUrl, model } = flags;
  const terminal = new Terminal(json);
  const open = provider || baseUrl || model ? openWithoutEngine : connect;
  const sentinel = await open({ provider, baseUrl, model, onProgress: terminal.progress });
  const signal = interruption();
  signal.addEventListener("abort", () => void sentinel.close());
  try {
    await work(sentinel, terminal);
  } catch (error) {
    throw signal.aborted
      ? new SentinelError({ code: "engine", message: "Stopped before it was done." })
      : error;
  } finally {
    terminal.clearBar();
    await sentinel.close();
  }
}
