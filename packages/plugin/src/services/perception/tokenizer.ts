/** SigLIP 2's tokenizer has 256,000 tokens and takes seconds to build. So one is built from only those that a text can use. */
import type { Runtime } from "../inference/runtime.ts";
import { TEXT_TOKENS } from "./architecture.ts";

interface Definition<Vocabulary, Merges> {
  readonly model: { readonly vocab: Vocabulary; readonly merges: Merges };
}

type Published = Definition<Record<string, number>, Array<[string, string]>>;
/** Tokens in the order of their ids, and each merge as two ids in a row. It parses several times faster. */
export type CompactTokenizer = Definition<string[], number[]>;

const PADDING_ID = 0;
const END_ID = 1;
/** Control tokens, and those that spell a rare character by its bytes. */
const ALWAYS_KEPT = /^<(?:pad|eos|unk|0x..)>$/;

export function compactTokenizer(published: Published): CompactTokenizer {
  const { vocab: ids, merges } = published.model;
  const vocab: string[] = [];
  for (const [token, id] of Object.entries(ids)) vocab[id] = token;
  const model = { ...published.model, vocab, merges: merges.flat().map((token) => ids[token] as number) };
  return { ...published, model };
}

/** Exactly `TEXT_TOKENS` ids for each text. A longer text is cut short. */
export function tokenIdsOf(
  runtime: Runtime,
  compact: CompactTokenizer,
  texts: readonly string[],
): number[][] {
  const spelled = texts.join(" ").replaceAll(" ", "▁");
  const { vocab: tokens, merges: pairs } = compact.model;
  const kept = new Map<number, string>();
  for (const [id, token] of tokens.entries())
    if (spelled.includes(token) || ALWAYS_KEPT.test(token)) kept.set(id, token);
  const merges: string[][] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    const [left, right] = [kept.get(pairs[at] as number), kept.get(pairs[at + 1] as number)];
    if (left && right) merges.push([left, right]);
  }
  const vocab = Object.fromEntries([...kept].map(([id, token]) => [token, id]));
  // With no added tokens, a text cannot spell a control token.
  const definition = { ...compact, added_tokens: [], model: { ...compact.model, vocab, merges } };
  const tokenizer = new runtime.tokenizers.Tokenizer(definition, {});
  return texts.map((text) => {
    const ids = [
      ...tokenizer
        .encode(text)
        .ids.slice(0, -1)
        .slice(0, TEXT_TOKENS - 1),
      END_ID,
    ];
    return Array.from({ length: TEXT_TOKENS }, (_, index) => ids[index] ?? PADDING_ID);
  });
}
