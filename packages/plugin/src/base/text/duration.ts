const UNITS: ReadonlyArray<readonly [names: RegExp, seconds: number]> = [
  [/^(ms|milliseconds?)$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, 86_400],
  [/^(w|weeks?)$/, 604_800],
];

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;

const secondsInUnit = (name: string): number | undefined => UNITS.find(([names]) => names.test(name))?.[1];

/** Reads `300`, `5m`, `5 min` or `1h 30m` as seconds. A bare number counts in `bareUnitSeconds`. */
export function parseDuration(typed: string, bareUnitSeconds = 1): number | undefined {
  // Accept a decimal comma. Before three digits it could be a thousands separator, so that form is rejected.
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/(?<=\d),(?=\d\d?(?!\d))/g, ".");
  if (text === "" || text.length > 64) return undefined;
  if (new RegExp(`^${NUMBER}$`).test(text)) return Number(text) * bareUnitSeconds;
  let seconds = 0;
  let read = 0;
  for (const [part, amount = "", name = ""] of text.matchAll(
    new RegExp(`(${NUMBER})\\s*([a-z]+)\\s*`, "gy"),
  )) {
    const unit = secondsInUnit(name);
    if (unit === undefined) return undefined;
    seconds += Number(amount) * unit;
    read += part.length;
  }
  return read === text.length ? seconds : undefined;
}

/** `45 s`, `5 min` or `1.5 h`. */
export function formatDuration(seconds: number): string {
  const [size, name] =
    seconds < 120 && seconds !== 60 ? [1, "s"] : seconds < 3600 ? [60, "min"] : [3600, "h"];
  return `${Number((seconds / size).toFixed(1))} ${name}`;
}

/** A position in a recording, as a player shows it: `0:53.4` or `1:02:03.0`. */
export function formatPosition(seconds: number): string {
  const tenths = Math.round(Math.max(0, seconds) * 10);
  const hours = Math.floor(tenths / 36_000);
  const minutes = Math.floor(tenths / 600) % 60;
  const rest = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}
