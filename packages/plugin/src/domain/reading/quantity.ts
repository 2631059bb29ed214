/** Numbers as people and programs write them, with separators, signs and units. Pure. */

export interface Quantity {
  /** In the smallest common unit of its kind, such as bytes or seconds. */
  readonly value: number;
  /** The number as written, before its unit is applied. */
  readonly written: number;
  /** Equal for quantities that can be compared. Empty for a plain number. */
  readonly unit: string;
  /** Where it stands in the text. */
  readonly start: number;
  readonly end: number;
}

const UNITS: ReadonlyArray<readonly [spelling: string, unit: string, factor: number]> = [
  ["%|percent|per cent", "%", 1],
  ["\\$|usd|dollars?|bucks", "$", 1],
  ["€|eur|euros?", "€", 1],
  ["£|gbp|pounds?", "£", 1],
  ["¥|jpy|yen", "¥", 1],
  ["(?:° ?|degrees )?c(?:elsius)?", "°C", 1],
  ["(?:° ?|degrees )?f(?:ahrenheit)?", "°F", 1],
  ["°|degrees?", "°", 1],
  ...[..."kmgt"].flatMap((prefix, power) => [
    [`${prefix}i?b/s`, "B/s", 1000 ** (power + 1)] as const,
    [`${prefix}bps|${prefix}bit/s`, "B/s", 1000 ** (power + 1) / 8] as const,
    [`${prefix}b`, "B", 1000 ** (power + 1)] as const,
    [`${prefix}ib`, "B", 1024 ** (power + 1)] as const,
  ]),
  ["ms|milliseconds?", "s", 0.001],
  ["s|secs?|seconds?", "s", 1],
  ["mins?|minutes?", "s", 60],
  ["h|hrs?|hours?", "s", 3600],
  ["w|watts?", "W", 1],
  ["kw", "W", 1000],
  ["kg", "g", 1000],
  ["g|grams?", "g", 1],
];
const MULTIPLES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, " thousand": 1e3, " million": 1e6 };

const SPELLINGS = UNITS.map(([spelling, unit, factor]) => ({
  pattern: new RegExp(`^ ?(?:${spelling})(?![\\p{L}/])`, "iu"),
  unit,
  factor,
}));
/** Digits within a name, a version, a date or a time of day are no quantity. */
const NUMBER =
  /(?<![\p{L}\d.,/]|\d[:-]|\p{L}-)(?<sign>[-−])?(?:(?<currency>[$€£¥]) ?)?(?<digits>\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*(?:e-?\d+)?|\.\d+)(?![.,:-]?\d)(?<multiple>(?:[kKM]| thousand| million)(?!\p{L}))?/gu;

/** The last separator is the decimal one, unless it only groups thousands. */
function valueOfDigits(digits: string, prefersComma: boolean): number {
  const plain = digits.replace(/[ ']/g, "");
  const grouped = /^[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:\.\d{3}){2,})$/.test(plain);
  if (grouped || (prefersComma && /^[1-9]\d{0,2}\.\d{3}$/.test(plain)))
    return Number(plain.replace(/\D/g, ""));
  return Number(plain.replace(/[.,](?=\d{2,3}[.,])/g, "").replace(",", "."));
}

export function quantitiesIn(typed: string): Quantity[] {
  // French groups thousands with a narrow space, and Swiss German with a curly apostrophe.
  const text = typed.replace(/[\u00a0\u2009\u202f]/g, " ").replaceAll("’", "'");
  return [...text.matchAll(NUMBER)].flatMap(({ 0: whole, index: start, groups = {} }) => {
    const { sign, currency, digits = "", multiple = "" } = groups;
    const after = text.slice(start + whole.length);
    // In "2 $30", the sign belongs to the second number.
    const spelling =
      currency || /^ [$€£¥]\d/.test(after) ? undefined : SPELLINGS.find(({ pattern }) => pattern.test(after));
    const unit = currency ?? spelling?.unit ?? "";
    const written = (sign ? -1 : 1) * valueOfDigits(digits, unit === "€") * (MULTIPLES[multiple] ?? 1);
    const end = start + whole.length + (spelling?.pattern.exec(after)?.[0].length ?? 0);
    return !Number.isFinite(written * (spelling?.factor ?? 1))
      ? []
      : [{ value: written * (spelling?.factor ?? 1), written, unit, start, end }];
  });
}

/** "30 degrees" goes with either scale. */
export const haveSameUnit = (a: string, b: string): boolean =>
  a === b || (a[0] === "°" && b[0] === "°" && (a === "°" || b === "°"));
