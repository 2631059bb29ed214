import { createHmac, randomBytes } from "node:crypto";

const SALT = randomBytes(16);
const URL_PATH = /(?<=\b(?:rtsps?|rtmps?|https?|srt):\/\/[^\s/"]{1,300})\/[^\s"]*/gi;
const LONG_WORD = /(?<!\$\{\w{0,64})[A-Za-z0-9]{12,}/g;

const looksRandom = (word: string): boolean =>
  word.length >= 24 || (/\d[A-Za-z]/.test(word) && /[A-Za-z]\d/.test(word) && !/^h26[45]/i.test(word));

/** Masks keys in URL paths, where some cameras take them. A salted hash keeps two masked URLs distinguishable. */
export const withoutPathKeys = (text: string): string =>
  text.includes("://")
    ? text.replace(URL_PATH, (path) =>
        path.replace(LONG_WORD, (word) =>
          looksRandom(word)
            ? `***${createHmac("sha256", SALT).update(word).digest("hex").slice(0, 4)}`
            : word,
        ),
      )
    : text;
