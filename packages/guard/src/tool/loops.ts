import type { ToolCall } from "../call.ts";
import { fingerprint } from "./fingerprint.ts";
import { remember } from "./recent.ts";

const LONGEST_CYCLE = 4;
const MAX_CONVERSATIONS = 1000;

/** A call that was allowed, as hashes. `result` is absent while it runs. */
interface Step {
  readonly call: string;
  result?: string;
}

export interface Loop {
  /** The calls in one round: 1 for A-A, 2 for A-B-A-B. */
  readonly length: number;
  readonly rounds: number;
}

interface History {
  readonly steps: Step[];
  /** The loop that was last refused, with all its calls, so that another call of the same loop is refused too. */
  stuck?: { readonly loop: Loop; readonly calls: ReadonlySet<string> };
}

function repeats(steps: readonly Step[], { length, rounds }: Loop): boolean {
  const window = steps.slice(-length * rounds);
  if (window.length < length * rounds) return false;
  const results: (string | undefined)[] = [];
  return window.every(({ call, result }, index) => {
    const place = index % length;
    results[place] ??= result;
    return call === window[place]?.call && (result === undefined || result === results[place]);
  });
}

export class LoopTrap {
  readonly #histories = new Map<string, History>();
  readonly #loops: readonly Loop[];
  readonly #mostSteps: number;

  constructor(threshold: number) {
    // One round of a longer cycle is not yet a repeat: A-B-A is ordinary work.
    const rounds = Math.max(2, threshold - 1);
    this.#loops = Array.from({ length: LONGEST_CYCLE }, (_, index) => ({
      length: index + 1,
      rounds: index === 0 ? threshold - 1 : rounds,
    }));
    this.#mostSteps = LONGEST_CYCLE * rounds;
  }

  /** The loop that this call would continue. If there is none, the call is counted as made. */
  enter(conversation: string, { name, args }: ToolCall): Loop | undefined {
    const call = fingerprint([name, args]);
    const history = this.#histories.get(conversation) ?? { steps: [] };
    remember(this.#histories, conversation, history, MAX_CONVERSATIONS);
    if (history.stuck?.calls.has(call)) return history.stuck.loop;
    const { steps } = history;
    const loop = this.#loops.find((loop) => steps.at(-loop.length)?.call === call && repeats(steps, loop));
    history.stuck = loop && { loop, calls: new Set(steps.slice(-loop.length).map((step) => step.call)) };
    if (!loop && steps.push({ call }) > this.#mostSteps) steps.shift();
    return loop;
  }

  leave(conversation: string, { name, args }: ToolCall, result: string): void {
    const history = this.#histories.get(conversation);
    if (!history) return;
    const call = fingerprint([name, args]);
    // Match the newest unfinished call, since an older one may have been blocked elsewhere and never finish.
    const step = history.steps.findLast((step) => step.call === call && step.result === undefined);
    if (!step) return;
    step.result = fingerprint(result);
    if (history.stuck && !repeats(history.steps, history.stuck.loop)) history.stuck = undefined;
  }

  reset(which: (conversation: string) => boolean): void {
    for (const conversation of this.#histories.keys()) {
      if (which(conversation)) this.#histories.delete(conversation);
    }
  }
}
