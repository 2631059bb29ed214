/** The capture program, which reads webcams, screens and windows. It is a child process, so a driver cannot hang the engine. */
import { execFile } from "node:child_process";
import { BUILD_CAPTURE, captureProgram } from "@sentinel-vision/native/capture";
import * as Effect from "effect/Effect";
import { attempt, SentinelError } from "../../../base/errors.ts";
import type { ListEntry } from "../scheme.ts";

const LIST_TIMEOUT_MS = 5000;

/** Throws if the program was not built. */
export function findCapture(): string {
  if (captureProgram) return captureProgram;
  const message = `Webcam and screen capture is not built. ${BUILD_CAPTURE}`;
  throw new SentinelError({ code: "source", message });
}

/** The columns of each device that the program finds. */
export const listDevices = Effect.fnUntraced(function* (what: "cameras" | "screens" | "windows") {
  const program = yield* attempt("source", findCapture);
  const output = yield* Effect.callback<string, SentinelError>((resume) => {
    // The `timeout` option would wait for the child's end, and one that is stuck in a driver survives being killed.
    const options = { signal: AbortSignal.timeout(LIST_TIMEOUT_MS), killSignal: "SIGKILL" } as const;
    execFile(program, ["list", what], options, (error, stdout) => {
      if (!error) return resume(Effect.succeed(stdout));
      const message =
        /^failed \S+ (.*)/.exec(stdout)?.[1] ?? `The system did not list its ${what}. Try again.`;
      resume(Effect.fail(new SentinelError({ code: "source", message })));
    });
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
});

export const availableAt = (width?: string, height?: string) =>
  ({ available: true, width: Number(width), height: Number(height) }) satisfies Partial<ListEntry>;
