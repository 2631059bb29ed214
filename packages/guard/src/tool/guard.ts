import type { ToolCall } from "../call.ts";
import { bound } from "./bound.ts";
import { fingerprint } from "./fingerprint.ts";
import { Ledger, type LedgerEntry, label } from "./ledger.ts";
import { LoopTrap } from "./loops.ts";
import { remember } from "./recent.ts";
import { redact } from "./redact.ts";
import { settingsFrom, type ToolGuardSettings } from "./settings.ts";

type Which = (conversation: string) => boolean;

const every: Which = () => true;
const MAX_FILED_MESSAGES = 10_000;

const tally = (found: ReadonlyMap<string, number>) =>
  [...found].map(([kind, count]) => (count > 1 ? `${kind} (${count})` : kind)).join(", ");

/** Stops loops, keeps credentials from the model and bounds results. It holds its state in memory only. */
export class ToolGuard {
  readonly #settings: ToolGuardSettings;
  readonly #now: () => number;
  readonly #loops: LoopTrap;
  readonly #ledger: Ledger;
  readonly #recordedMessages = new Map<string, true>();

  constructor({ now = Date.now, ...settings }: Partial<ToolGuardSettings> & { now?: () => number } = {}) {
    if (typeof now !== "function") {
      throw new TypeError("The tool guard's now is not a function. Use one that returns milliseconds.");
    }
    this.#settings = settingsFrom(settings);
    this.#now = now;
    this.#loops = new LoopTrap(this.#settings.loop_threshold);
    this.#ledger = new Ledger(this.#settings.audit_limit);
  }

  /** A refusal to give the model in place of a result, or `undefined` if the call may run. */
  beforeCall(conversation: string, call: ToolCall): string | undefined {
    const loop = this.#settings.loop_guard ? this.#loops.enter(conversation, call) : undefined;
    if (!loop) {
      this.#record(conversation, "dispatch", call.name, "");
      return undefined;
    }
    const times = loop.rounds === 1 ? "once already" : `${loop.rounds} times in a row`;
    const cause = `the same ${loop.length === 1 ? "call" : `${loop.length} calls`} ran ${times} with nothing new`;
    this.#record(conversation, "refusal", call.name, `loop: ${cause}`);
    return (
      `Sentinel refused this call to ${label(call.name)} as a loop: ${cause}. ` +
      "Use the result you have, or try something else. If it must be repeated, ask the user to send /sentinel reset."
    );
  }

  /** The result as the model should read it: redacted, then bounded. */
  afterCall(conversation: string, call: ToolCall, result: string): string {
    const { loop_guard, bound_results, max_chars, max_lines } = this.#settings;
    if (loop_guard) this.#loops.leave(conversation, call, result);
    const found = new Map<string, number>();
    const redacted = this.#settings.redact ? redact(result, found) : result;
    if (found.size > 0) this.#record(conversation, "redaction", call.name, tally(found));
    const bounded = bound_results ? bound(redacted, { max_chars, max_lines }, call) : redacted;
    if (bounded !== redacted) {
      this.#record(
        conversation,
        "truncation",
        call.name,
        `${redacted.length} characters to ${bounded.length}`,
      );
    }
    return bounded;
  }

  /** A refusal to show the person who wrote the message, or `undefined` if it may be sent. */
  checkMessage(conversation: string, text: string): string | undefined {
    if (!this.#settings.guard_messages) return undefined;
    const found = new Map<string, number>();
    redact(text, found);
    if (found.size === 0) return undefined;
    this.#record(conversation, "refusal", "", `message: ${tally(found)}`);
    return (
      `Sentinel did not send this message, because it seems to hold a credential: ${tally(found)}. ` +
      "Take it out and send the message again. If it is not one, turn off guard_messages."
    );
  }

  /** Redacts a message, for a host that cannot refuse one. It is recorded once, however many requests carry it. */
  redactMessage(conversation: string, text: string): string {
    if (!this.#settings.guard_messages) return text;
    const found = new Map<string, number>();
    const redacted = redact(text, found);
    if (found.size === 0) return text;
    const key = fingerprint([conversation, text]);
    if (!this.#recordedMessages.has(key))
      this.#record(conversation, "redaction", "", `message: ${tally(found)}`);
    remember(this.#recordedMessages, key, true, MAX_FILED_MESSAGES);
    return redacted;
  }

  /** Adds an entry of the host's own to the ledger. */
  note(conversation: string, kind: "refusal" | "failure", tool: string, detail: string): void {
    this.#record(conversation, kind, tool, detail);
  }

  /** Newest first. */
  entries(limit = Number.POSITIVE_INFINITY, which: Which = every): LedgerEntry[] {
    return this.#ledger.newest(limit, which);
  }

  /** Empties the ledger. */
  clear(which: Which = every): void {
    this.#ledger.clear(which);
  }

  /** Makes the loop trap forget the calls so far. */
  reset(which: Which = every): void {
    this.#loops.reset(which);
  }

  #record(conversation: string, kind: LedgerEntry["kind"], tool: string, detail: string): void {
    this.#ledger.record({ at_ms: this.#now(), conversation, kind, tool, detail });
  }
}
