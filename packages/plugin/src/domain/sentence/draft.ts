/** A sentence while it is read. Each step takes out the words that it understands, and notes those that it does not. */
import { oneLine, quoted } from "../../base/text/plain.ts";
import type { Unread } from "./parsed.ts";
import { FIRST_MARK, REQUEST } from "./words.ts";

export type Groups = Partial<Record<string, string>>;

export interface Found {
  readonly words: string;
  readonly before: string;
  readonly after: string;
}

const REQUESTS = new RegExp(REQUEST, "g");
const MARKS = /[\ue000-\uefff]/g;

/** Closes the gaps that taken words leave. */
export const tidy = (text: string): string =>
  text
    .replace(/\([ ,]*\)/g, " ")
    .replace(/ +/g, " ")
    .replace(/ (?=[,;?!)]|[.:](?: |$))/g, "")
    .replace(/[,;:]+(?=[,;:.?!])/g, "")
    .replace(/^[ ,;:.!]+(?!\d)|[ ,;:-]+$/g, "")
    .trim();

/** Without the punctuation and joining words at either end. */
export const trimmed = (text: string): string =>
  tidy(text)
    .replace(/^(?:[ ,;:!?]|[.-] |(?:and|but|then|so|please)\b(?!-))+/i, "")
    .replace(
      /(?:[ ,;:.!?(-]|\b(?:and|but|then|(?<!or )so|only|just|also|please|too|(?:many )?thanks(?: a lot| so much| in advance)?|thank you(?: (?:very|so) much)?|thx|ty|cheers|ok)\b){1,30}$/i,
      "",
    );

export class Draft {
  text = "";
  readonly warnings: string[] = [];
  readonly questionWarnings: string[] = [];
  readonly unread: Unread[] = [];
  readonly #marked = new Map<string, string>();
  readonly #next = { ...FIRST_MARK };

  /** The character that stands for `words` from now on. */
  mark(kind: keyof typeof FIRST_MARK, words: string): string {
    const mark = String.fromCharCode(this.#next[kind]++);
    this.#marked.set(mark, this.restore(words));
    return mark;
  }

  restore(text: string): string {
    return text.replace(MARKS, (mark) => this.#marked.get(mark) ?? mark);
  }

  quote(words: string): string {
    return quoted(this.restore(tidy(words)));
  }

  /** Takes out the first match for which `read` gives a value. A request among its words stays. */
  take<A>(form: RegExp, read: (groups: Groups, found: Found) => A | undefined): A | undefined {
    for (const { 0: words, index, groups = {} } of this.text.matchAll(new RegExp(form, "gi"))) {
      const [before, after] = [this.text.slice(0, index), this.text.slice(index + words.length)];
      const value = read(groups, { words, before, after });
      if (value === undefined) continue;
      this.text = tidy(`${before} ${words.match(REQUESTS)?.[0] ?? ""} ${after}`);
      return value;
    }
    return undefined;
  }

  /** Takes out the first match, and tells whether there was one. */
  drop(form: RegExp): boolean {
    return this.take(form, () => true) ?? false;
  }

  /** Warns of words that were not understood. `advice` follows their quotation. */
  giveUp(words: string, advice: string, about: "term" | "question" = "term"): void {
    const warning = `${this.quote(words)} ${advice}`;
    (about === "term" ? this.warnings : this.questionWarnings).push(warning);
    this.unread.push({ words: oneLine(this.restore(tidy(words))), warning, isTerm: about === "term" });
  }
}
