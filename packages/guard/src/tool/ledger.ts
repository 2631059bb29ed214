import { redactSecrets } from "./redact.ts";

export interface LedgerEntry {
  readonly at_ms: number;
  readonly conversation: string;
  readonly kind: "dispatch" | "refusal" | "redaction" | "truncation" | "failure";
  /** Empty for an entry about a message. */
  readonly tool: string;
  readonly detail: string;
}

const LONGEST_LABEL = 300;

/** Text from a model or a host as one short, harmless line. Joining makes a copy, so a huge original is freed. */
export function label(text: string): string {
  const start = redactSecrets(text)
    .slice(0, 2 * LONGEST_LABEL)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  return [...start].slice(0, LONGEST_LABEL).join("");
}

export class Ledger {
  #oldestFirst: LedgerEntry[] = [];
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  record(entry: LedgerEntry): void {
    this.#oldestFirst.push(Object.freeze({ ...entry, tool: label(entry.tool), detail: label(entry.detail) }));
    if (this.#oldestFirst.length > this.#limit) this.#oldestFirst.shift();
  }

  newest(limit: number, which: (conversation: string) => boolean): LedgerEntry[] {
    const entries = this.#oldestFirst.filter((entry) => which(entry.conversation));
    return entries.reverse().slice(0, Math.max(0, limit));
  }

  clear(which: (conversation: string) => boolean): void {
    this.#oldestFirst = this.#oldestFirst.filter((entry) => !which(entry.conversation));
  }
}
