/** Keeps a source connected and knows its health. It is the one retry loop, for every kind of source. */
import type * as Native from "@sentinel-vision/native";
import * as Effect from "effect/Effect";
import { Backoff } from "../../base/backoff.ts";
import type { Box } from "../../base/box.ts";
import { oneLine } from "../../base/text/plain.ts";
import { Announcer } from "../../domain/announcer.ts";
import { framesOfWake, type Health, type Signal } from "../../domain/signal.ts";
import { errorOf, failureOf, isTransient, SourceFailure } from "./failure.ts";
import type { Feed, Overlay, Region } from "./feed.ts";
import { keyframesSuffice } from "./keyframes.ts";
import type { Attempt, Link } from "./link.ts";

/**
 * Which failures are tried again. With `transient`, a source that has never worked fails for good
 * unless it is merely unreachable or silent, so that a wrong password or number is reported at once.
 */
export type Retry = "never" | "transient" | "always";

export interface Supervision {
  readonly label: string;
  readonly realTime: boolean;
  readonly stillImages: boolean;
  readonly retry: Retry;
  readonly keyframes: "auto" | "always" | "never";
  readonly hardware: string | undefined;
  /** Notices to give first. */
  readonly warnings: ReadonlyArray<string>;
}

const HEALTH_OF_LENS: Record<"clear" | "frozen" | "covered", Health> = {
  clear: { state: "online" },
  frozen: { state: "frozen", reason: "It keeps sending the very same picture. Restart the camera." },
  covered: { state: "covered", reason: "The picture is blank. Uncover the lens, or put a light on." },
};

/** One connection that is retried: the source's own, or its main stream's. */
interface Line {
  readonly backoff: Backoff;
  attempt?: AbortController;
}

export class Supervisor implements Feed {
  readonly label: string;
  readonly realTime: boolean;
  readonly stillImages: boolean;
  readonly #native: Native.Feed;
  readonly #link: Link;
  readonly #options: Supervision;
  readonly #announcer: Announcer;
  readonly #line: Line = { backoff: new Backoff() };
  readonly #mainLine: Line = { backoff: new Backoff() };
  readonly #outbox: Signal[] = [];
  readonly #warned = new Set<string>();
  #waiting: Promise<void> | undefined;
  /** As the outbox's last entry has it, and as the caller has heard it. */
  #health: Health = { state: "connecting" };
  #heardHealth: Health = this.#health;
  #lens: keyof typeof HEALTH_OF_LENS = "clear";
  #wasEverOnline = false;
  #hardware: string | undefined;
  #keyframes: boolean;
  #keyGapSeconds: number | undefined;
  #shortestSeconds = 0;
  #isClosed = false;

  constructor(native: Native.Feed, link: Link, options: Supervision) {
    ({ label: this.label, realTime: this.realTime, stillImages: this.stillImages } = options);
    this.#native = native;
    this.#link = link;
    this.#options = options;
    this.#announcer = new Announcer(options.label);
    this.#hardware = options.hardware;
    this.#keyframes = options.keyframes === "always";
    for (const warning of options.warnings) this.#warn(warning);
    this.#connect();
    this.#connectMain();
  }

  next(until = Number.POSITIVE_INFINITY): Effect.Effect<Signal> {
    return Effect.suspend(() => {
      const signal = this.#outbox.shift();
      if (!signal) return Effect.promise(() => this.#wait(until)).pipe(Effect.andThen(this.next(until)));
      if (signal.type === "health") this.#heardHealth = signal.health;
      return Effect.succeed(signal);
    });
  }

  watch(regions: ReadonlyArray<Region>): void {
    this.#native.watch(regions.map(({ id, box }) => ({ id, box: [...box] })));
  }

  mask(boxes: ReadonlyArray<Box>): void {
    this.#native.mask(boxes.map((box) => [...box]));
  }

  ignoreBrieferThan(seconds: number): void {
    this.#shortestSeconds = seconds;
    this.#chooseDecoding();
  }

  readonly nudge = () => this.#native.nudge();
  readonly now = () => this.#native.now();
  readonly latest = () => this.#native.latest() ?? undefined;
  readonly recent = () => this.#native.recent();
  readonly holdClip = (t: number) => this.#native.holdClip(t) ?? undefined;
  readonly stats = () => ({ ...this.#native.stats(), keyframesOnly: this.#keyframes });
  readonly health = () => this.#heardHealth;
  readonly overlay = (): Overlay => this.#native.overlay();

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#line.attempt?.abort();
    this.#mainLine.attempt?.abort();
    await this.#native.close();
    for (const signal of this.#outbox.splice(0)) {
      if (signal.type === "wake") for (const frame of framesOfWake(signal)) frame.release();
    }
  }

  /** What a wait brings goes to the outbox, so nothing is lost when a call of `next` is interrupted. */
  #wait(until: number): Promise<void> {
    if (this.#waiting) this.#native.nudge();
    const deadline = Math.min(
      until,
      this.#line.backoff.dueAt,
      this.#mainLine.backoff.dueAt,
      this.#announcer.dueAt,
    );
    this.#waiting ??= this.#native.next(Number.isFinite(deadline) ? deadline : undefined).then((signal) => {
      this.#waiting = undefined;
      this.#absorb(signal);
      this.#doWhatIsDue(this.now());
    });
    return this.#waiting;
  }

  #absorb(signal: Native.Signal): void {
    const { t } = signal;
    // A link's failure can overtake the news of its last frame.
    const isConnected = !this.#line.attempt?.signal.aborted;
    switch (signal.type) {
      case "wake":
        this.#outbox.push({ ...signal, box: signal.box as unknown as Box });
        break;
      case "online":
        if (!isConnected) break;
        this.#wasEverOnline = true;
        this.#line.backoff.onOnline(t);
        this.#setHealth(t, HEALTH_OF_LENS[this.#lens]);
        break;
      case "lens":
        this.#lens = signal.state;
        if (isConnected) this.#setHealth(t, HEALTH_OF_LENS[this.#lens]);
        break;
      case "keygap":
        this.#keyGapSeconds = signal.seconds;
        this.#chooseDecoding();
        break;
      case "failed":
        this.#onFailure(new SourceFailure(signal.code, signal.message));
        break;
      case "mainonline":
        this.#mainLine.backoff.onOnline(t);
        break;
      case "mainfailed":
        this.#onMainFailure(new SourceFailure(signal.code, signal.message));
        break;
      default:
        this.#outbox.push(signal);
    }
  }

  #doWhatIsDue(t: number): void {
    if (this.#isClosed) return;
    if (t >= this.#line.backoff.dueAt) this.#connect();
    if (t >= this.#mainLine.backoff.dueAt) this.#connectMain();
    const message = this.#announcer.take(t);
    if (message) this.#outbox.push({ type: "notice", t, message });
  }

  #connect(): void {
    this.#attempt(this.#line, this.#link.connect, (failure) => this.#onFailure(failure));
  }

  #connectMain(): void {
    const { connectMain } = this.#link;
    if (connectMain) this.#attempt(this.#mainLine, connectMain, (failure) => this.#onMainFailure(failure));
  }

  #attempt(
    line: Line,
    connect: (attempt: Attempt) => Promise<void>,
    onFailure: (failure: SourceFailure) => void,
  ): void {
    line.attempt?.abort();
    line.attempt = new AbortController();
    line.backoff.onAttempt();
    const { signal } = line.attempt;
    const warn = (message: string) => this.#warn(message);
    connect({
      native: this.#native,
      signal,
      keyframes: this.#keyframes,
      hardware: this.#hardware,
      warn,
    }).catch((error: unknown) => {
      if (signal.aborted) return;
      onFailure(failureOf(error));
      this.nudge();
    });
  }

  #onFailure(failure: SourceFailure): void {
    const [t, reason] = [this.now(), this.#redacted(failure.message)];
    this.#line.attempt?.abort();
    this.#native.disconnect();
    const { retry } = this.#options;
    if (failure.code === "hardware" && this.#hardware) {
      this.#hardware = undefined;
      this.#warn(`${this.label} is decoded in software. ${reason}`);
      this.#connect();
    } else if (
      retry === "always" ||
      (retry === "transient" && (this.#wasEverOnline || isTransient(failure)))
    ) {
      if (this.#link.needsNoBackoff) this.#connect();
      else this.#line.backoff.onFailure(t, failure.code);
      this.#setHealth(t, { state: "offline", reason });
    } else {
      this.#outbox.push({ type: "failed", t, error: errorOf(new SourceFailure(failure.code, reason)) });
    }
  }

  #onMainFailure(failure: SourceFailure): void {
    this.#mainLine.backoff.onFailure(this.now(), failure.code);
    // When the whole camera is away, that has a notice of its own.
    if (isTransient(failure)) return;
    this.#warn(
      `Photos of ${this.label} come from its sub-stream while its main stream fails. ${failure.message}`,
    );
  }

  #setHealth(t: number, health: Health): void {
    if (JSON.stringify(health) === JSON.stringify(this.#health)) return;
    this.#health = health;
    this.#announcer.note(t, health);
    this.#outbox.push({ type: "health", t, health });
  }

  #chooseDecoding(): void {
    const keyframes = keyframesSuffice(this.#shortestSeconds, this.#keyGapSeconds);
    if (this.#options.keyframes !== "auto" || keyframes === this.#keyframes) return;
    this.#keyframes = keyframes;
    // Otherwise the next attempt picks it up.
    if (this.#line.attempt?.signal.aborted === false) this.#connect();
  }

  /** Each warning is given once. */
  #warn(message: string): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    this.#outbox.push({ type: "notice", t: this.now(), message: this.#redacted(message) });
    if (this.#waiting) this.nudge();
  }

  #redacted(message: string): string {
    return oneLine(this.#link.redact?.(message) ?? message);
  }
}
