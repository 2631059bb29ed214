/** The kinds of value that a setting can have, read as people type them. */
import { parseDuration } from "../base/text/duration.ts";
import { parseJson } from "../base/text/json.ts";
import { parseTimeOfDay, ZONE_EXAMPLE, zoneNamed } from "../base/text/local-time.ts";
import { straightened, unquoted } from "../base/text/typed.ts";

export interface Kind<A> {
  /** Completes "It must be ...". */
  readonly expected: string;
  /** Undefined when `typed` is no such value. */
  read(typed: unknown): A | undefined;
  /** Every value, for a kind that has only a few. */
  readonly choices?: ReadonlyArray<string>;
  /** The names of the entries that `read` leaves out of a map. */
  dropped?(typed: unknown): string[];
}

const MAX_WORD = 256;

const word = (typed: unknown): string =>
  ["string", "number", "boolean"].includes(typeof typed) && String(typed).length <= MAX_WORD
    ? unquoted(straightened(String(typed)).normalize("NFKC").trim()).toLowerCase()
    : "";

function numberIn(typed: unknown): number | undefined {
  // 1,000 and 1_000 are a thousand. Any other comma is a decimal one, as in 0,75.
  const text = word(typed).replace(/^[1-9]\d{0,2}([,_ ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** Adding 0 makes -0 plain 0. */
const within = (value: number | undefined, least: number, most: number): number | undefined =>
  value !== undefined && value >= least && value <= most ? value + 0 : undefined;

export const decimal = (least: number, most: number): Kind<number> => ({
  expected: `a number from ${least} to ${most}`,
  read: (typed) => within(numberIn(typed), least, most),
});

export const whole = (least: number, most: number): Kind<number> => ({
  expected: `a whole number from ${least} to ${most}`,
  read: (typed) => {
    const value = within(numberIn(typed), least, most);
    // 2.000 is two thousand in much of the world.
    return Number.isInteger(value) && !/^[1-9]\d{0,2}\.000$/.test(word(typed)) ? value : undefined;
  },
});

export const fraction: Kind<number> = {
  expected: "a number from 0 to 1",
  read: (typed) => {
    const percent = numberIn(/^(.*?)\s*%$/.exec(word(typed))?.[1]);
    return within(percent === undefined ? numberIn(typed) : percent / 100, 0, 1);
  },
};

/** A number of `unit`, or a time with a unit of its own, such as `5m`. */
export const duration = (
  least: number,
  most: number,
  unit: "seconds" | "days" = "seconds",
): Kind<number> => ({
  expected: `from ${least} to ${most} ${unit}, as a number or a time such as 90s, 5m or 2d`,
  read: (typed) => {
    const size = unit === "days" ? 86_400 : 1;
    const seconds = parseDuration(word(typed), size);
    return within(numberIn(typed) ?? (seconds === undefined ? undefined : seconds / size), least, most);
  },
});

export const cap: Kind<number> = {
  expected: 'a whole number from 0 to 1000000, or "unlimited"',
  read: (typed) =>
    // YAML 1.1 writers turn a bare `off` into false.
    ["-1", "unlimited", "none", "off", "false"].includes(word(typed))
      ? Number.POSITIVE_INFINITY
      : whole(0, 1_000_000).read(typed),
};

const DAYS_IN = { month: 31, year: 366 };

/** Days for which something is kept. Months and years are rounded up. `0` is refused, since it means "for ever" to some. */
export const keptDays: Kind<number> = {
  expected: 'from 0.01 to 3660 days, as a number or a time such as 12h or 6 months, or "forever"',
  read: (typed) => {
    if (/^(for ?ever|unlimited|infinite|infinity|\.inf)$/.test(word(typed))) return Number.POSITIVE_INFINITY;
    const [, count, unit] = /^(.+?) ?(month|year)s?$/.exec(word(typed)) ?? [];
    const days = unit ? (numberIn(count) ?? 0) * DAYS_IN[unit as keyof typeof DAYS_IN] : typed;
    return duration(0.01, 3660, "days").read(days);
  },
};

export const flag: Kind<boolean> = {
  expected: "true or false",
  choices: ["true", "false"],
  read: (typed) => {
    if (["true", "yes", "on", "1"].includes(word(typed))) return true;
    return ["false", "no", "off", "0"].includes(word(typed)) ? false : undefined;
  },
};

export const text: Kind<string> = {
  expected: "text of at most 2048 characters",
  read: (typed) =>
    (typeof typed === "string" || typeof typed === "number") && String(typed).length <= 2048
      ? String(typed).trim()
      : undefined,
};

export const oneOf = <const Word extends string>(words: ReadonlyArray<Word>): Kind<Word> => {
  // `llama.cpp`, `Llama-CPP` and `llamacpp` are one word.
  const letters = (typed: string) => typed.replace(/[\s._-]/g, "");
  return {
    expected: `one of ${words.filter(Boolean).join(", ")}`,
    choices: words,
    read: (typed) => words.find((each) => letters(each) === letters(typed === false ? "off" : word(typed))),
  };
};

/** A list, which the environment may give as JSON, or one text with commas or line breaks between its items. */
export const list: Kind<ReadonlyArray<string>> = {
  expected: "a list of texts",
  read: (typed) => {
    const listed = typeof typed === "string" ? parseJson(typed) : typed;
    const items = (Array.isArray(listed) ? listed : (text.read(typed)?.split(/[,\n]/) ?? [undefined])).map(
      text.read,
    );
    return items.every((item) => item !== undefined) ? items.filter(Boolean) : undefined;
  },
};

export const listOfAtMost = (most: number): Kind<ReadonlyArray<string>> => ({
  expected: `a list of at most ${most} texts`,
  read: (typed) => {
    const items = list.read(typed);
    return items && items.length <= most ? items : undefined;
  },
});

/** The start of an MQTT topic. It holds no wildcard, and none of the `$` that brokers keep for themselves. */
export const topicPrefix: Kind<string> = {
  expected: "at most 100 letters, digits, dashes and underscores, with / between levels",
  read: (typed) => {
    const prefix = text.read(typed)?.replace(/\/$/, "") ?? "";
    return prefix.length <= 100 && /^[\w-]+(\/[\w-]+)*$/.test(prefix) ? prefix : undefined;
  },
};

/** As `20:00`, and empty for off. A bare number is refused: it may be morning or evening, or what YAML 1.1 made of 20:00. */
export const minuteOfDay: Kind<string> = {
  expected: 'a time of day in quotes, such as "20:00" or "8pm", or off',
  read: (typed) => {
    if (typed === "" || ["off", "false", "none", "never"].includes(word(typed))) return "";
    const seconds = /^[\d.]*$/.test(word(typed)) ? undefined : parseTimeOfDay(word(typed));
    return seconds === undefined ? undefined : new Date(seconds * 1000).toISOString().slice(11, 16);
  },
};

export const timeZone: Kind<string> = {
  expected: ZONE_EXAMPLE,
  read: (typed) => {
    const name = text.read(typed);
    return name && zoneNamed(name);
  },
};

/** Latitude and longitude in degrees, as a map shows them: `48.86, 2.35` or `41.88° N, 87.63° W`. */
export const coordinates: Kind<readonly [number, number] | null> = {
  expected: "a latitude and a longitude, such as 48.86, 2.35",
  read: (typed) => {
    const pair = word(Array.isArray(typed) ? typed.map(word).join(", ") : typed).replaceAll("−", "-");
    if (typed === "") return null;
    // This may be one number with a decimal comma.
    if (/^[+-]?\d+,\d+$/.test(pair)) return undefined;
    const [, north, ns, east, ew] =
      /^[([]?([+-]?[\d.,]+?) ?°? ?([ns])?(?:[,;] ?| )([+-]?\d+(?:[.,]\d+)?) ?°? ?([ew])?[)\]]?$/.exec(pair) ??
      [];
    const [latitude, longitude] = [north, east].map((degrees) => Number(degrees?.replace(",", ".")));
    if (within(latitude, -90, 90) === undefined || within(longitude, -180, 180) === undefined)
      return undefined;
    return [Number(latitude) * (ns === "s" ? -1 : 1), Number(longitude) * (ew === "w" ? -1 : 1)];
  },
};

/** The entries of a map, which the environment gives as JSON. */
export function entriesIn(typed: unknown): Array<[string, unknown]> | undefined {
  try {
    const map: unknown = typeof typed === "string" ? JSON.parse(typed) : typed;
    return typeof map === "object" && map !== null && !Array.isArray(map) ? Object.entries(map) : undefined;
  } catch {
    return undefined;
  }
}

const MAX_NAMES = 64;
export const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u;

/** Names and their values. A bad entry is dropped by itself, so that the others keep working. */
export function named<A>(kind: Kind<A>): Kind<Readonly<Record<string, A>>> {
  const entriesOf = (typed: unknown) =>
    entriesIn(typed)?.map(([key, raw]) => {
      const name = key.trim().normalize();
      return [name, NAME.test(name) ? kind.read(raw) : undefined] as const;
    });
  return {
    expected: `a map of at most ${MAX_NAMES} names without spaces, such as {"door": "rtsp://10.0.0.5/live"}`,
    read: (typed) => {
      const entries = entriesOf(typed)?.flatMap(([name, value]) => (value ? [[name, value] as const] : []));
      return entries && entries.length <= MAX_NAMES ? Object.fromEntries(entries) : undefined;
    },
    dropped: (typed) => entriesOf(typed)?.flatMap(([name, value]) => (value ? [] : [name])) ?? [],
  };
}
