/** Works out a source's health from its connection and its lens, and what to tell the user. */
import { Announcer } from "../../domain/announcer.ts";
import type { Health, Signal } from "../../domain/signal.ts";

type Lens = "clear" | "frozen" | "covered";

const HEALTH_OF_LENS: Record<Lens, Health> = {
  clear: { state: "online" },
  frozen: { state: "frozen", reason: "It keeps sending the very same picture. Restart the camera." },
  covered: { state: "covered", reason: "The picture is blank. Uncover the lens, or put a light on." },
};

/** Times are seconds on the feed's timeline. */
export class HealthReporter {
  readonly #announcer: Announcer;
  readonly #emit: (signal: Signal) => void;
  #health: Health = { state: "connecting" };
  #lens: Lens = "clear";
  #wasEverOnline = false;

  constructor(label: string, emit: (signal: Signal) => void) {
    this.#announcer = new Announcer(label);
    this.#emit = emit;
  }

  get wasEverOnline(): boolean {
    return this.#wasEverOnline;
  }

  get noticeDueAt(): number {
    return this.#announcer.dueAt;
  }

  onOnline(t: number): void {
    this.#wasEverOnline = true;
    this.#set(t, HEALTH_OF_LENS[this.#lens]);
  }

  onOffline(t: number, reason: string, lastFrameAt: number): void {
    this.#set(t, { state: "offline", reason }, { lastFrameAt });
  }

  /** While the source is not connected, the lens counts only from when it is online again. */
  onLens(t: number, lens: Lens, isConnected: boolean): void {
    this.#lens = lens;
    if (isConnected) this.#set(t, HEALTH_OF_LENS[lens]);
  }

  emitDueNotice(t: number): void {
    const message = this.#announcer.take(t);
    if (message) this.#emit({ type: "notice", t, message });
  }

  #set(t: number, health: Health, more: { lastFrameAt?: number } = {}): void {
    if (JSON.stringify(health) === JSON.stringify(this.#health)) return;
    this.#health = health;
    this.#announcer.note(t, health);
    this.#emit({ type: "health", t, health, ...more });
  }
}
