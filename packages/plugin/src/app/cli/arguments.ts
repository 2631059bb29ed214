/** Readers for the values of flags. */
import { InvalidArgumentError } from "commander";
import type { Box } from "../../base/box.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import type { Condition, Terms } from "../../domain/rule/terms.ts";
import { duration, type Kind, whole } from "../../settings/kinds.ts";

export const reader =
  <A>(kind: Kind<A>) =>
  (typed: string): A => {
    const value = kind.read(typed);
    if (value === undefined) throw new InvalidArgumentError(`It must be ${kind.expected}.`);
    return value;
  };

export const seconds = reader(duration(0, 604_800));

export const oneOf =
  <Word extends string>(words: ReadonlyArray<Word>) =>
  (typed: string): Word => {
    const word = words.find((each) => each === typed.trim().toLowerCase());
    if (word === undefined)
      throw new InvalidArgumentError(`It must be one of ${words.join(", ")}.${didYouMean(typed, words)}`);
    return word;
  };

export function clientName(typed: string): string {
  const name = typed.trim().toLowerCase();
  if (/^[\p{L}\p{N}_-]{1,40}$/u.test(name)) return name;
  throw new InvalidArgumentError("It must be up to 40 letters, digits, hyphens or underscores.");
}

/** Reads `unless on stream:hall within 2m: Is there a person?`, in which the source and the time may be left out. */
export function condition(typed: string, earlier: Condition[] | false | undefined): Condition[] {
  const [, relation, source, within, question] =
    /^\s*(and|unless|after)(?: on (.+?))?(?: within ([^:]+))?:\s+(\S.*)$/is.exec(typed) ?? [];
  if (!relation || !question)
    throw new InvalidArgumentError(
      'It must be and, unless or after, a colon and a question, as in "unless: Is there a person?".',
    );
  const withinSeconds = within === undefined ? undefined : seconds(within);
  return [
    ...(earlier || []),
    { relation: relation.toLowerCase() as Condition["relation"], question, source, withinSeconds },
  ];
}

/** Reads `3`, or `3/1h` for three within an hour. */
export function occurrence(typed: string): NonNullable<Terms["occurrence"]> {
  const [count = "", within] = typed.split(/\/| within | in /);
  return {
    count: reader(whole(2, 1000))(count),
    withinSeconds: within === undefined ? undefined : seconds(within),
  };
}

export function box(typed: string): Box {
  const parts = typed
    .replace(/^\s*[[(]|[\])]\s*$/g, "")
    .trim()
    .split(/\s*,\s*|\s+/);
  const [x, y, width, height, extra] = parts.map((part) =>
    part.endsWith("%") ? Number(part.slice(0, -1)) / 100 : Number(part || Number.NaN),
  );
  if (
    x === undefined ||
    y === undefined ||
    width === undefined ||
    height === undefined ||
    extra !== undefined ||
    Number.isNaN(x + y + width + height)
  ) {
    throw new InvalidArgumentError(
      "It must be x,y,w,h in fractions of the frame. The right half is 0.5,0,0.5,1.",
    );
  }
  return [x, y, width, height];
}
