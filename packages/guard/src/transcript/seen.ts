/** Tells a new call from the copy that Hermes stores when it compresses or rewrites a conversation. */
import { type Cursor, digestOf } from "./cursor.ts";
import type { Row, StoredCall, Transcript } from "./database.ts";

const MAX_CALLS = 10_000;
/** Compression cuts long arguments short, and ends them with this. */
const SHORTENED = "...[truncated]";

export class SeenCalls {
  readonly #transcript: Transcript;
  readonly #rows: Map<string, number>;
  /** The latest key of each call id. */
  readonly #latest = new Map<string, string>();

  constructor(transcript: Transcript, seen: Cursor["seen"]) {
    this.#transcript = transcript;
    this.#rows = new Map(seen);
    for (const [key] of seen) this.#latest.set(key.slice(0, key.indexOf(".")), key);
  }

  /**
   * Whether a call has not been seen before. Its id alone is not enough, since some providers give many calls the same
   * one.
   */
  isNew(row: Row, { id, call, text }: StoredCall): boolean {
    const conversation = this.#transcript.lineage(row.session).at(-1)?.id ?? "";
    const identity = digestOf(conversation, id, call?.name ?? "");
    const whole = `${identity}.${digestOf(text)}`;
    const original = text.includes(SHORTENED) && !this.#rows.has(whole) && this.#latest.get(identity);
    const key = original || whole;
    const earlier = this.#rows.get(key);
    this.#rows.delete(key);
    this.#rows.set(key, row.id);
    this.#latest.set(identity, key);
    if (earlier === undefined) return true;
    if (earlier === row.id) return key !== whole;
    return earlier < row.id && this.#transcript.isActive(earlier, row.session);
  }

  toCursor(): Cursor["seen"] {
    return [...this.#rows].slice(-MAX_CALLS);
  }
}
