/** Undoes what editors, word processors and chat apps do to typed text. Pure. */

const QUOTED = /^(?:"([^"]*)"|'([^']*)'|[“„”]([^“”]*)[”“]|[‘‚]([^‘]*)[’‘]|«([^«»]*)»)$/;

/** Removes straight or curly quotes around the whole text, as when it did not pass through a shell. */
export const unquoted = (text: string): string => QUOTED.exec(text)?.slice(1).join("") ?? text;

/** Byte-order marks, zero-width spaces, soft hyphens and direction marks, which come along with a paste. */
export const withoutInvisibles = (text: string): string =>
  text.replace(/[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/g, "");

/** Normalises letters, quotes and dashes to one form each, for text that is about to be parsed. */
export const straightened = (text: string): string =>
  withoutInvisibles(text)
    .normalize("NFC")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");
