/** Reads a sentence offline, on a fixed day. */
import type { SentenceContext } from "../domain/sentence/parsed.ts";
import { readSentence } from "../domain/sentence/read.ts";

/** A Wednesday. */
export const CONTEXT: SentenceContext = {
  nowMs: Date.parse("2027-03-10T14:00Z"),
  zone: "UTC",
  streams: ["garage", "porch"],
  source: "camera:0",
};

export const readOffline = (sentence: string, context: Partial<SentenceContext> = {}) =>
  readSentence(sentence, { ...CONTEXT, ...context });
