/** Finds the number that belongs to a label, and compares it with a limit. Pure. */
import type { Comparison, NumberCondition } from "./condition.ts";
import {
  type Answer,
  gapBetween,
  heightOf,
  type Line,
  names,
  type Page,
  rightOf,
  stackedWith,
  stemOf,
  textOf,
} from "./page.ts";
import { haveSameUnit, type Quantity, quantitiesIn } from "./quantity.ts";

interface Found {
  readonly quantity: Quantity;
  readonly line: Line;
  readonly quote: string;
}

/** A dotted zero that is misread as an 8 has up to 0.6. */
const LEAST_CONFIDENCE = 0.65;
/** A shop prints the price of the page's own product this much larger than any other. */
const STANDS_OUT = 1.25;

/** Labels that a page seldom spells out, and the units by which their numbers are known. */
const IMPLIED_UNITS: ReadonlyArray<readonly [label: RegExp, unit: RegExp]> = [
  [/^(?:pric|cost)$/, /[$€£¥]/],
  [/^progre?s$/, /%/],
  [/^(?:temp|temperatur|thermometer|thermostat)$/, /°/],
  [/^(?:|counter|meter|scal)$/, /^/],
];
/** Words before a label that make it another number's. */
const SUPERSEDED = /\b(?:old|was|list|regular|original|previous|min|max|average|avg|target)\b/i;

const COMPARE: Record<Comparison, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "=": (a, b) => a === b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
};

/** "loss=0.3" and "CPU:45%" are a label and a number. */
const spaced = (line: Line): Line => ({
  ...line,
  words: line.words.flatMap((word) =>
    word.text.split(/(?<=\p{L}[:=])(?=.)/u).map((text) => ({ ...word, text })),
  ),
});

/** Those in the limit's unit. A number with no unit will do only when the line has none of those. */
function fitting(line: Line, { limit }: NumberCondition): Quantity[] {
  const all = quantitiesIn(textOf(line));
  const same = all.filter(({ unit }) => limit.unit === "" || haveSameUnit(unit, limit.unit));
  return same.length > 0 || limit.unit === "%" ? same : all.filter(({ unit }) => unit === "");
}

function inOwnLine(line: Line, condition: NumberCondition): Quantity | undefined {
  const text = textOf(line);
  const last = Math.max(
    ...condition.label.map((stem) => line.words.findIndex((word) => stemOf(word.text) === stem)),
  );
  const end = textOf({ words: line.words.slice(0, last + 1) }).length;
  const numbers = fitting(line, condition);
  const [before, after] = [
    numbers.findLast((each) => each.end < end),
    numbers.find(({ start }) => start >= end),
  ];
  const wordsBetween = (from: number, to: number) => text.slice(from, to).match(/\p{L}{2,}/gu)?.length ?? 0;
  const leads = before && wordsBetween(before.end, end) <= condition.label.length ? before : undefined;
  // In "3 passed, 2 failed" each number comes before its label.
  const countsFirst =
    /[,;]/.test(text[end - 1] ?? "") || (numbers[0]?.start === 0 && !/[:=]/.test(text[end - 1] ?? ""));
  if (leads && (countsFirst || !after)) return leads;
  const isAnothers =
    after && condition.limit.unit === "" && /[,;|] \p{L}/u.test(text.slice(end - 1, after.start));
  return isAnothers ? undefined : after;
}

/** In the label's own line, or else beside, under or over it. */
function numberOf(page: Page, label: Line, condition: NumberCondition): Found[] {
  const own = inOwnLine(label, condition);
  if (own) return [{ quantity: own, line: label, quote: textOf(label) }];
  const isValue = (line: Line) => !/\p{L}{2}/u.test(textOf(line).split(/\d/)[0] ?? "");
  const beside = rightOf(page, label);
  const nextLabel = beside.findIndex((line) => !isValue(line));
  for (const line of [
    ...beside.slice(0, nextLabel < 0 ? undefined : nextLabel),
    ...stackedWith(page, label),
  ]) {
    const [quantity] = fitting(line, condition);
    if (quantity && isValue(line)) return [{ quantity, line, quote: `${textOf(label)} ${textOf(line)}` }];
  }
  return [];
}

function labelled(page: Page, condition: NumberCondition): Found[] {
  const labels = page.lines.filter((line) => condition.label.length > 0 && names(line, condition.label));
  const all = labels.flatMap((label) =>
    numberOf(page, label, condition).map((found) => ({ ...found, label })),
  );
  // "Price" is a better label than "Price per litre".
  const extraWords = ({ label }: { label: Line }) =>
    textOf(label).match(/(?<![\d\p{L}])\p{L}{3,}/gu)?.length ?? 0;
  const current = all.filter(({ label }) => {
    const qualifier = SUPERSEDED.exec(textOf(label).split(/\d/)[0] ?? "")?.[0];
    return !qualifier || condition.label.includes(stemOf(qualifier));
  });
  const best = current.filter((each) => extraWords(each) === Math.min(...current.map(extraWords)));
  // A log repeats its label on line after line, and the last is the present one.
  const isLog = best.every(({ line }, index) => {
    const above = best[index - 1]?.line ?? line;
    return (
      gapBetween(above, line) < 1.5 * heightOf(line) && Math.abs(above.left - line.left) < heightOf(line)
    );
  });
  return isLog ? best.slice(-1) : best;
}

/** By its unit: "the price of the laptop" is a sum of money beside "Laptop", or else the largest on a page that names it. */
function unlabelled(page: Page, condition: NumberCondition): Found[] {
  const { lines } = page;
  const stems = condition.label.length > 0 ? condition.label : [""];
  const [implied, unit] = IMPLIED_UNITS.find(([label]) => stems.some((stem) => label.test(stem))) ?? [];
  const owner = condition.label.filter((stem) => !implied?.test(stem));
  if (!unit || !lines.some((line) => names(line, owner))) return [];
  const owned = labelled(page, { ...condition, label: owner }).filter(({ quantity }) =>
    unit.test(quantity.unit),
  );
  if (owned.length > 0) return owned;
  const all = lines
    .flatMap((line) => fitting(line, condition).map((quantity) => ({ quantity, line, quote: textOf(line) })))
    .filter(
      ({ quantity, quote }) => unit.test(quantity.unit) && !SUPERSEDED.test(quote.slice(0, quantity.start)),
    );
  const largest = Math.max(...all.map(({ line }) => heightOf(line)));
  return all.filter(({ line }) => heightOf(line) * STANDS_OUT > largest);
}

function isSure({ line, quantity }: Found): boolean {
  return line.words.every(({ text, confidence }, index) => {
    const end = textOf({ words: line.words.slice(0, index + 1) }).length;
    return confidence >= LEAST_CONFIDENCE || end <= quantity.start || end - text.length >= quantity.end;
  });
}

export function answerNumber(condition: NumberCondition, read: Page): Answer {
  const { comparison, limit } = condition;
  const page = { ...read, lines: read.lines.map(spaced) };
  const byLabel = labelled(page, condition);
  const found = byLabel.length > 0 ? byLabel : unlabelled(page, condition);
  const holds = ({ quantity }: Found) =>
    quantity.unit && limit.unit
      ? COMPARE[comparison](quantity.value, limit.value)
      : COMPARE[comparison](quantity.written, limit.written);
  const sure = found.find(isSure);
  if (found.length === 0) return { is: "unknown", reason: "No number with that label was found." };
  if (!sure) return { is: "unknown", reason: "The number is hard to read." };
  if (found.some((each) => holds(each) !== holds(sure)))
    return { is: "unknown", reason: "Several numbers could be meant, and they disagree." };
  return holds(sure)
    ? { is: "yes", reason: "The number meets the limit.", quote: sure.quote }
    : { is: "no", reason: "The number does not meet the limit.", quote: sure.quote };
}
