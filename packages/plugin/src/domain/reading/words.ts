/** Whether a page has a phrase on it. Pure. */
import { distance } from "fastest-levenshtein";
import type { WordsCondition } from "./condition.ts";
import { type Answer, type Line, type Page, textOf } from "./page.ts";

/** A word that was read with more confidence than this is taken to be spelt as read. */
const SURE = 0.85;

interface Token {
  readonly text: string;
  readonly confidence: number;
  readonly line: Line;
}

/** Case, accents and punctuation do not count, and characters that look alike are made equal. */
const piecesOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[1l]/g, "i")
    .replaceAll("0", "o")
    .match(/[\p{L}\d]+/gu) ?? [];

/** Spaces are not compared, since they are misread often. The phrase must still begin and end with whole words. */
function find(tokens: ReadonlyArray<Token>, phrase: string): { line: Line; isExact: boolean } | undefined {
  const wanted = piecesOf(phrase).join("");
  const slack = Math.floor(wanted.length / 5);
  let near: Line | undefined;
  for (const [start, { line }] of tokens.entries()) {
    const previous = tokens[start - 1];
    if (previous?.line === line && /^not?$/.test(previous.text)) continue;
    let [text, confidence] = ["", 1];
    for (const token of tokens.slice(start, start + wanted.length)) {
      [text, confidence] = [text + token.text, Math.min(confidence, token.confidence)];
      if (text === wanted) return { line, isExact: true };
      if (text.length > wanted.length + slack) break;
      if (confidence < SURE && distance(text, wanted) <= slack) near = line;
    }
  }
  return near && { line: near, isExact: false };
}

export function answerWords({ phrases, isSoughtAbsent }: WordsCondition, { lines }: Page): Answer {
  const tokens = lines.flatMap((line) =>
    line.words.flatMap(({ text, confidence }) =>
      piecesOf(text).map((piece) => ({ text: piece, confidence, line })),
    ),
  );
  const found = phrases.flatMap((phrase) => find(tokens, phrase) ?? []);
  const exact = found.find(({ isExact }) => isExact);
  if (exact)
    return { is: isSoughtAbsent ? "no" : "yes", reason: "The words are there.", quote: textOf(exact.line) };
  if (found.length > 0) return { is: "unknown", reason: "Similar words are there, but are hard to read." };
  return { is: isSoughtAbsent ? "yes" : "no", reason: "The words are not there." };
}
