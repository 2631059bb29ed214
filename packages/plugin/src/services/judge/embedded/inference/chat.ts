import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Runtime, Tokenizer } from "../../../inference/runtime.ts";
import type { Piece } from "./network.ts";

/** SmolVLM's chat format. Control tokens enter by id alone, so no text can spell one. */
export class Chat {
  readonly #tokenizer: Tokenizer;
  readonly #controls: ReadonlyMap<string, number>;
  readonly #controlIds: ReadonlySet<number>;

  constructor(runtime: Runtime, folder: string) {
    const definition = JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8"));
    const controls: Array<{ content: string; id: number }> = definition.added_tokens;
    this.#controls = new Map(controls.map(({ content, id }) => [content, id]));
    this.#controlIds = new Set(this.#controls.values());
    this.#tokenizer = new runtime.tokenizers.Tokenizer({ ...definition, added_tokens: [] }, {});
  }

  words(text: string): number[] {
    return this.#tokenizer.encode(text).ids;
  }

  /** The start of the user's turn, showing the pictures. */
  show(...pictures: Float32Array[]): Piece[] {
    const edge = this.control("<fake_token_around_image>");
    const whole = this.control("<global-img>");
    return [
      this.control("<|im_start|>"),
      ...this.words("User:"),
      ...pictures.flatMap((picture) => [edge, whole, picture, edge]),
    ];
  }

  /** The rest of the user's turn and the start of the reply. */
  request(text: string): Piece[] {
    return [...this.words(text), this.control("<end_of_utterance>"), ...this.words("\nAssistant:")];
  }

  endsReply(id: number): boolean {
    return this.#controlIds.has(id);
  }

  text(ids: number[]): string {
    return this.#tokenizer.decode(ids, { clean_up_tokenization_spaces: false });
  }

  control(name: string): number {
    const id = this.#controls.get(name);
    if (id === undefined) throw new Error(`the tokenizer lacks ${name}`);
    return id;
  }
}
