import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { badInput, messageOf, systemCodeOf } from "../../../base/errors.ts";
import type { OutputOf } from "../../../operations/table.ts";
import { Sources } from "../../../services/source/sources.ts";
import { labelOf, type SourceSpec, traitsOf } from "../../../services/source/spec.ts";
import { takeStill } from "../../../services/source/still.ts";
import { absolutePath } from "../../../settings/paths.ts";
import { homeOf, Settings } from "../../../settings/settings.ts";
import { attach } from "../../../transport/socket/attach.ts";
import { layerSources } from "../../sources.ts";
import { runUntilInterrupted } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

interface SnapFlags {
  readonly json?: boolean;
  readonly out: string;
}

/** Asks a running engine for the frame, since a webcam that it has open cannot be opened again. */
async function fromEngine(spec: SourceSpec, format: "png" | "jpeg"): Promise<Uint8Array | undefined> {
  const peer = traitsOf(spec).isExclusive ? (await attach(homeOf({})))?.peer : undefined;
  try {
    const reply = await peer?.ask("call", { operation: "frame", input: { source: labelOf(spec), format } });
    return peer && Buffer.from((reply as OutputOf<"frame">).base64, "base64");
  } finally {
    await peer?.close();
  }
}

const snap = Effect.fnUntraced(function* (source: string, { json, out }: SnapFlags) {
  const photo = absolutePath(out);
  const extension = extname(photo).toLowerCase();
  if (![".jpg", ".jpeg", ".png"].includes(extension))
    return yield* badInput("--out must name a .jpg or .png file.");
  const terminal = new Terminal(json);
  for (const warning of (yield* Settings).warnings) terminal.aside(warning);
  const spec = yield* (yield* Sources).parse(source, "owner");
  const format = extension === ".png" ? "png" : "jpeg";
  const bytes =
    (yield* Effect.tryPromise({ try: () => fromEngine(spec, format), catch: (error) => error })) ??
    (yield* Effect.flatMap(takeStill(spec), (frame) => Effect.promise(() => frame[format]({ quality: 92 }))));
  yield* Effect.tryPromise({
    try: () => writeFile(photo, bytes),
    catch: (error) => {
      const cause = systemCodeOf(error) === "ENOENT" ? "its folder does not exist" : messageOf(error);
      return badInput(`Cannot write ${photo}: ${cause}. Choose another --out.`);
    },
  });
  terminal.result({ photo }, photo);
}, Effect.scoped);

export const snapCommand = (source: string, flags: SnapFlags): Promise<void> =>
  runUntilInterrupted(
    snap(source, flags).pipe(Effect.provide(layerSources.pipe(Layer.provideMerge(Settings.layer())))),
  );
