/**
 * A scripted scene behind a simulated gate that behaves as the real one does. A picture is a word, such as "parcel".
 * It sends no samples of a movement, since all the frames of one leg are the same.
 */
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import type { Box } from "../base/box.ts";
import type { Frame } from "../domain/frame.ts";
import type { Health, Signal } from "../domain/signal.ts";
import type { Feed, Region } from "../services/source/feed.ts";
import type { Panels } from "../services/source/panels.ts";
import type { Reencode } from "../services/source/saved-frame.ts";
import { CUT_SETTLES_SECONDS, FPS, type Leg, wakesOf } from "./gate-pace.ts";
import { makeAppearances } from "./stage-appearance.ts";
import type { VirtualTime } from "./virtual-time.ts";

const SCENES_RECOGNISED = 16;
const MIDDLE: Box = [0.4, 0.4, 0.2, 0.2];
/** A one-pixel GIF, so that a staged picture can be decoded. Its description follows as JSON. */
const PIXEL = Buffer.from("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==", "base64");

/** What a covered lens shows. */
export const BLANK = "blank";

export interface Picture {
  readonly shows: string;
  readonly id: number;
  readonly t: number;
  /** The monotonic second at which it was taken. */
  readonly at: number;
  readonly source: string;
  readonly crop?: number[] | undefined;
  /** Present if it was made from a saved frame. */
  readonly masks?: ReadonlyArray<Box>;
  /** Present if it has several, of which it is the last. */
  readonly panels?: ReadonlyArray<Picture>;
}

export const pictureIn = (bytes: Uint8Array): Picture =>
  bytes[0] === PIXEL[0]
    ? JSON.parse(Buffer.from(bytes.subarray(PIXEL.length)).toString())
    : { shows: "re-encoded", id: 0, t: 0, at: 0, source: "" };

const bytesOf = (picture: Picture): Uint8Array =>
  Buffer.concat([PIXEL, Buffer.from(JSON.stringify(picture))]);

/** A staged picture has no pixels to black out, so it notes its masks. */
export const reencodeStaged: Reencode = async (jpeg, { crop }, masks) =>
  bytesOf({ ...pictureIn(jpeg), ...(crop ? { crop } : {}), masks });

/** The act is the last picture that is like neither the first nor the judged one. Only an absence gets panels. */
export const stagedPanels: (typeof Panels)["Service"] = {
  choose: async (moments, { seeksAbsence }) => {
    const shown = moments.map(({ jpeg }) => pictureIn(jpeg).shows);
    const act = shown.findLastIndex((shows) => shows !== shown[0] && shows !== shown.at(-1));
    const chosen = seeksAbsence ? [0, act, shown.length - 1] : [];
    return chosen.filter((moment) => moment >= 0).map((moment) => ({ moment, marks: [] }));
  },
  compose: async (given) => {
    const panels = given.map(({ jpeg }) => pictureIn(jpeg));
    return Buffer.from(bytesOf({ ...(panels.at(-1) as Picture), panels }));
  },
};

/** Times are monotonic seconds. */
type Cue = { readonly at: number } & (
  | { readonly signal: Omit<Signal, "t"> }
  | {
      readonly phase: "start" | "moving" | "settled";
      readonly began: number;
      readonly peaks: number[];
      readonly box: Box;
      readonly strength: number;
      readonly region?: number;
    }
);

const frameIdAt = (t: number): number => Math.floor(Math.max(0, t) * FPS + 1e-6);

const overlaps = (a: Box, b: Box) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

export class Stage {
  /** Handles that have not been released. */
  framesHeld = 0;
  openings = 0;
  briefest = 0;
  /** How long its pictures have waited for their turn, as a folder's may. */
  lagSeconds = 0;
  /** How long a busy machine takes to read each signal. */
  readSeconds = 0;
  /** What perception would score each picture. One that is not listed has no score. */
  scores: Readonly<Record<string, number>> = {};
  readonly #time: VirtualTime;
  readonly #source: string;
  readonly #appearanceOf = makeAppearances();
  readonly #pictures: Array<{ from: number; shows: string; leg?: Leg }> = [
    { from: Number.NEGATIVE_INFINITY, shows: "empty" },
  ];
  readonly #feeds = new Set<(cue: Cue) => void>();
  #scenes = new Map<string, number>();
  #scenesIssued = 0;
  #cues: Cue[] = [];
  #health: Health = { state: "online" };

  constructor(time: VirtualTime, source = "") {
    this.#source = source;
    this.#time = time;
  }

  get isOpen(): boolean {
    return this.#feeds.size > 0;
  }

  get #now(): number {
    return this.#time.monotonicMs / 1000;
  }

  #showsAt(at: number): string {
    return this.#pictures.findLast(({ from }) => from <= at)?.shows ?? "empty";
  }

  #cue(cue: Cue): void {
    this.#cues = [...this.#cues.filter(({ at }) => at > this.#now), cue];
    for (const hand of this.#feeds) hand(cue);
  }

  /** The scene becomes `shows` from one frame to the next. */
  cut(shows: string, box = MIDDLE, strength = box[2] * box[3]): void {
    const began = this.#now;
    this.#pictures.push({ from: began, shows });
    // Frames are rounded down, and the first must not fall before the cut.
    const at = began + CUT_SETTLES_SECONDS + 1 / FPS;
    this.#cue({ at, phase: "settled", began, peaks: [began + 0.2, began + 0.4], box, strength });
  }

  /** `shows` moves about for `seconds`, and leaves the scene as it was unless it `leaves` another. */
  move(shows: string, seconds: number, { leaves = this.#showsAt(this.#now), box = MIDDLE } = {}): void {
    this.moveAlong(shows, [{ seconds, box, strength: box[2] * box[3] }], leaves);
  }

  moveAlong(shows: string, legs: ReadonlyArray<Leg>, leaves: string): void {
    const began = this.#now;
    let from = began;
    for (const leg of legs) {
      this.#pictures.push({ from, shows, leg });
      from += leg.seconds;
    }
    this.#pictures.push({ from, shows: leaves });
    for (const wake of wakesOf(legs))
      this.#cue({ ...wake, began, at: began + wake.at, peaks: wake.peaks.map((peak) => began + peak) });
  }

  setHealth(health: Health): void {
    this.#health = health;
    this.signal({ type: "health", health });
  }

  signal(signal: Omit<Signal, "t"> & Record<string, unknown>): void {
    this.#cue({ at: this.#now, signal });
  }

  #frame(at: number, openedAt: number): Frame {
    const id = frameIdAt(at - openedAt);
    const t = id / FPS;
    const { shows = "empty", leg } = this.#pictures.findLast(({ from }) => from <= openedAt + t + 1e-6) ?? {};
    let held = true;
    this.framesHeld += 1;
    const encode = async ({ crop }: { crop?: number[] } = {}) => {
      if (!held) throw new Error("The frame was released");
      const picture = { shows, id, t, at: openedAt + t, source: this.#source, crop };
      return bytesOf(picture);
    };
    const release = () => {
      if (held) this.framesHeld -= 1;
      held = false;
    };
    const appearance = () => this.#appearanceOf(shows, leg);
    return { id, t, width: 640, height: 360, jpeg: encode, png: encode, tensor: encode, appearance, release };
  }

  #sceneOf(shows: string): number {
    const scene = this.#scenes.get(shows) ?? this.#scenesIssued++;
    this.#scenes.delete(shows);
    this.#scenes = new Map([...this.#scenes, [shows, scene] as const].slice(-SCENES_RECOGNISED));
    return scene;
  }

  #wake(cue: Extract<Cue, { phase: string }>, region: number, openedAt: number): Signal {
    const { at, phase, began, peaks, box, strength } = cue;
    const scores = [at, ...peaks, began - 0.2].flatMap((taken) => {
      const id = frameIdAt(taken - openedAt);
      const score = this.scores[this.#showsAt(openedAt + id / FPS + 1e-6)];
      return score === undefined ? [] : [[id, score] as const];
    });
    return {
      scores: new Map(scores),
      ...{ type: "wake", region, phase, box, peak: strength },
      t: at - openedAt,
      began: began - openedAt,
      scene: phase === "moving" ? undefined : this.#sceneOf(this.#showsAt(at)),
      frame: this.#frame(at, openedAt),
      peaks: peaks.map((peak) => this.#frame(peak, openedAt)),
      before: phase === "start" ? undefined : this.#frame(began - 0.2, openedAt),
    };
  }

  open(label: string) {
    const openedAt = this.#now;
    const now = () => this.#now - openedAt;
    const changed = Latch.makeUnsafe();
    let cues: Cue[] = [];
    let regions: ReadonlyArray<Region> = [];
    let health: Health = { state: "connecting" };
    let nudged = false;
    /** Regions that have yet to get their first frame. */
    const unstarted: Cue[] = [];
    const hand = (cue: Cue) => {
      cues = [...cues, cue].sort((a, b) => a.at - b.at);
      changed.openUnsafe();
    };

    const take = (): Signal | undefined => {
      for (let cue = cues[0]; cue && cue.at <= this.#now + 1e-6; cue = cues[0]) {
        cues.shift();
        if ("signal" in cue) {
          const signal = { ...cue.signal, t: now() } as Signal;
          if (signal.type === "health") health = signal.health;
          if (health.state !== "offline")
            for (const start of unstarted.splice(0)) hand({ ...start, at: this.#now + 0.4 });
          return signal;
        }
        const wake = cue;
        if (health.state === "offline" && wake.phase === "start") unstarted.push(wake);
        else if (wake.region !== undefined) return this.#wake(wake, wake.region, openedAt);
        else if (health.state !== "offline")
          cues.unshift(
            ...regions
              .filter(({ box }) => overlaps(box, wake.box))
              .map(({ id }) => ({ ...wake, region: id })),
          );
      }
      return undefined;
    };

    const next = Effect.fnUntraced(function* (until = Number.POSITIVE_INFINITY) {
      for (;;) {
        const signal =
          take() ?? (nudged || now() >= until - 1e-6 ? ({ type: "tick", t: now() } as const) : undefined);
        if (signal?.type === "tick") nudged = false;
        if (signal) return signal;
        changed.closeUnsafe();
        const dueIn = Math.min(until, (cues[0]?.at ?? Number.POSITIVE_INFINITY) - openedAt) - now();
        yield* Effect.timeoutOption(changed.await, dueIn * 1000 + 0.001);
      }
    });

    const feed: Feed = {
      label,
      realTime: true,
      stillImages: false,
      next: (until) => (this.readSeconds ? Effect.delay(next(until), this.readSeconds * 1000) : next(until)),
      now,
      arrivalOf: (t) => t - this.lagSeconds,
      watch: (wanted) => {
        const at = this.#now + 0.4;
        for (const { id, box } of wanted)
          if (!regions.some((known) => known.id === id))
            hand({ at, phase: "start", began: at, peaks: [], box, strength: 0, region: id });
        regions = wanted;
      },
      nudge: () => {
        nudged = true;
        changed.openUnsafe();
      },
      latest: () => (health.state === "connecting" ? undefined : this.#frame(this.#now, openedAt)),
      recent: () => [1, 0.8, 0.6, 0.4, 0.2, 0].map((back) => this.#frame(this.#now - back, openedAt)),
      stats: () => ({
        frames: Math.floor(now() * FPS),
        keyframesOnly: false,
        blank: this.#showsAt(this.#now) === BLANK,
      }),
      health: () => health,
      ignoreBrieferThan: (seconds) => {
        this.briefest = seconds;
      },
      mask: () => undefined,
      overlay: () => ({ columns: 0, rows: 0, cells: new Uint8Array() }),
    };

    return Effect.acquireRelease(
      Effect.sync(() => {
        this.openings += 1;
        this.#feeds.add(hand);
        for (const cue of [
          { at: openedAt, signal: { type: "health", health: this.#health } },
          ...this.#cues.filter(({ at }) => at > openedAt),
        ])
          hand(cue);
        return feed;
      }),
      () => Effect.sync(() => this.#feeds.delete(hand)),
    );
  }
}
