import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type Box, isInsideFrame, ROI_MESSAGE, WHOLE_FRAME } from "../../../base/box.ts";
import { attempt, badInput } from "../../../base/errors.ts";
import { formatDuration, formatPosition } from "../../../base/text/duration.ts";
import { counted } from "../../../base/text/plain.ts";
import { framesOfWake, type Wake } from "../../../domain/signal.ts";
import { debugVideoPath } from "../../../services/source/debug-video.ts";
import { Sources } from "../../../services/source/sources.ts";
import { Settings } from "../../../settings/settings.ts";
import { layerSources } from "../../sources.ts";
import { runUntilInterrupted } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

interface GateFlags {
  readonly json?: boolean;
  readonly screen?: boolean;
  readonly keyframes?: boolean;
  readonly sensitivity?: number;
  readonly roi?: Box;
  readonly duration?: number;
  readonly debugVideo?: string;
}

/** In the recording's own seconds. */
const PROGRESS_STEP_SECONDS = 5;

const rounded = (value: number): number => Number(value.toFixed(4));

function printWake(terminal: Terminal, { t, box, phase, began, peak, scene }: Wake): void {
  const record = {
    t: rounded(t),
    box: box.map(rounded),
    phase,
    began: rounded(began),
    peak: rounded(peak),
    scene,
  };
  const where = box.map((value) => value.toFixed(2)).join(",");
  terminal.result(
    record,
    `${formatPosition(t)}  ${phase.padEnd(7)}  box ${where}${scene === undefined ? "" : `  scene ${scene}`}`,
  );
}

const printWakes = Effect.fnUntraced(function* (source: string, flags: GateFlags, terminal: Terminal) {
  const { screen, keyframes, roi = WHOLE_FRAME, duration = Number.POSITIVE_INFINITY } = flags;
  if (!isInsideFrame(roi)) return yield* badInput(ROI_MESSAGE);
  for (const warning of (yield* Settings).warnings) terminal.aside(warning);
  const spec = yield* (yield* Sources).parse(source, "owner");
  const debugVideo = yield* attempt("input", () => debugVideoPath(flags.debugVideo, spec));
  const feed = yield* (yield* Sources).open(spec, { flatOut: true, screen, keyframes, debugVideo });
  feed.watch([{ id: 0, box: roi }]);
  let wakes = 0;
  for (;;) {
    const signal = yield* feed.next(
      feed.realTime ? duration : Math.min(duration, feed.now() + PROGRESS_STEP_SECONDS),
    );
    if (signal.type === "failed") return yield* signal.error;
    if (signal.type === "notice") terminal.aside(signal.message);
    if (signal.type === "wake") {
      for (const frame of framesOfWake(signal)) frame.release();
      if (signal.phase !== "start") {
        wakes += 1;
        printWake(terminal, signal);
      }
    }
    const { frames, durationSeconds: total } = feed.stats();
    if (!feed.realTime) terminal.progress({ label: "Gating", unit: "seconds", done: signal.t, total });
    if (signal.type === "ended" || signal.t >= duration) {
      return terminal.aside(
        `${counted(wakes, "wake")} in ${formatDuration(signal.t)}: ${counted(frames, "frame")}.`,
      );
    }
  }
}, Effect.scoped);

export function gateCommand(source: string, flags: GateFlags): Promise<void> {
  const terminal = new Terminal(flags.json);
  const settings = Settings.layer({ settings: { sensitivity: flags.sensitivity } });
  return runUntilInterrupted(
    printWakes(source, flags, terminal).pipe(
      Effect.provide(layerSources.pipe(Layer.provideMerge(settings))),
      Effect.ensuring(Effect.sync(() => terminal.clearBar())),
    ),
  );
}
