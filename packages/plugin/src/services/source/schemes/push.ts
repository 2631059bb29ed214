/** `push:NAME`: frames that a program brings. It is passed as an object, and only an engine that has that knows the name. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { badInput } from "../../../base/errors.ts";
import { quoted } from "../../../base/text/plain.ts";
import { PushedFrames } from "../pushed.ts";
import type { PushedQueue } from "../pushed-queue.ts";
import type { Scheme } from "../scheme.ts";

export interface PushedSource {
  readonly kind: "push";
  readonly frames: PushedFrames;
  /** The queue of a watch that joined before it opened the source. */
  readonly queue?: PushedQueue | undefined;
}

const labelOf = ({ name }: PushedFrames) => `push:${name}`;

export const pushScheme: Scheme<PushedSource> = {
  kind: "push",
  fromObject: (input) => (input instanceof PushedFrames ? { kind: "push", frames: input } : undefined),
  label: ({ frames }) => labelOf(frames),
  key: ({ frames }) => `${labelOf(frames)}#${frames.id}`,
  views: ({ frames }) => [labelOf(frames)],
  traits: ({ frames }) => ({ stillImages: frames.stillImages, canReopen: false, mayStartEmpty: true }),

  link: Effect.fnUntraced(function* ({ frames, queue: joined }, { settings, once }) {
    if (once && frames.lacksStill) return yield* badInput(`${labelOf(frames)} has no picture yet. Push one.`);
    const queue = yield* Effect.acquireRelease(
      Effect.sync(() => joined ?? frames.join(once)),
      (each) => Effect.sync(() => frames.leave(each)),
    );
    if (!once) frames.forgetEarly();
    const patienceSeconds = settings.values.source_timeout_seconds;
    return queue.link(frames.stillImages ? { repeats: true } : { patienceSeconds });
  }),
};

/** The pushed sources that an engine has been given, which its rules name as `push:NAME`. */
export class PushedSources {
  readonly #byLabel = new Map<string, PushedFrames>();

  /** Returns its label. Throws a `SentinelError` if it is no pushed source, or another has its name. */
  add(frames: unknown): string {
    if (!(frames instanceof PushedFrames)) throw badInput("Give a source that pushSource() made.");
    const label = labelOf(frames);
    const other = this.#byLabel.get(label);
    if (other && other !== frames && !other.isOver)
      throw badInput(`Two pushed sources are called ${quoted(frames.name)}. Give each a name of its own.`);
    this.#byLabel.set(label, frames);
    return label;
  }

  /** The source that `typed` names. Anything but `push:NAME` is returned as it is. Throws a `SentinelError`. */
  resolve<Source>(typed: Source): Source | PushedFrames {
    const name =
      typeof typed === "string" ? /^\s*push *:(?!\/\/)(.*)$/is.exec(typed)?.[1]?.trim() : undefined;
    if (name === undefined) return typed;
    const frames = this.#byLabel.get(`push:${name}`);
    if (frames) return frames;
    throw badInput(
      `This engine has no pushed source called ${quoted(name)}. Start it from your program, with serve({ sources: [frames] }).`,
    );
  }
}

export const ServedPushes = Context.Reference<PushedSources>("sentinel/source/ServedPushes", {
  defaultValue: () => new PushedSources(),
});
