/** The `house-map` and `digest` commands, which give Hermes' agent data from Home Assistant. */

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { DAY_MS } from "../../base/clocks.ts";
import { attempt, badInput, messageOf, SentinelError } from "../../base/errors.ts";
import { wallClock, zoneLabel } from "../../base/text/local-time.ts";
import { digestOf } from "../../integrations/home-assistant/digest.ts";
import { houseMapOf, readHouseMap } from "../../integrations/home-assistant/house-map.ts";
import { registryOf, statesOf, withSocket } from "../../integrations/home-assistant/queries.ts";
import { absolutePath, hermesHomeOf } from "../../settings/paths.ts";
import { Settings } from "../../settings/settings.ts";
import { read } from "../../store/database.ts";
import { scheduleJob } from "./digest-job.ts";

const DIGEST_DAYS = 28;
const QUARTER_MS = 900_000;

const hermesHome = Settings.useSync(({ home, env }) => hermesHomeOf(home, env));

/** Writes the map, keeping the user's notes. Returns the path of the backup, if an edited map was replaced. */
function save(named: string, map: string, force: boolean, nowMs: number): string | undefined {
  const path = existsSync(named) ? realpathSync(named) : named;
  const { notes, isIntact } = readHouseMap(existsSync(path) ? readFileSync(path, "utf8") : "");
  if (!isIntact && !force)
    throw badInput(
      `${named} holds edits that a new map would replace. Add --force, which keeps a copy, and make later edits below the map's last line.`,
    );
  const copy = isIntact ? undefined : `${path}.${nowMs}.bak`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (copy) copyFileSync(path, copy);
    writeFileSync(`${path}.new`, map + notes, { mode: 0o600 });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw badInput(`Cannot write ${named}: ${messageOf(error)}. Name another file with --out.`);
  }
  return copy;
}

export const writeHouseMap = Effect.fnUntraced(function* (options: { out?: string; force?: boolean }) {
  const named = options.out
    ? absolutePath(options.out)
    : join(yield* hermesHome, "skills", "house-map", "SKILL.md");
  const path = existsSync(named) && statSync(named).isDirectory() ? join(named, "SKILL.md") : named;
  const failures: unknown[] = [];
  const [entities, registry] = yield* withSocket((socket) =>
    Promise.all([statesOf(socket), registryOf(socket, (error) => failures.push(error))]),
  );
  for (const error of failures)
    yield* Effect.logWarning(
      "The house map may lack rooms: a registry could not be read.",
      Cause.fail(error),
    );
  const { text, listed, leftOut } = houseMapOf(entities, registry);
  const nowMs = yield* Clock.currentTimeMillis;
  const copy = yield* attempt("input", () => save(path, text, options.force ?? false, nowMs));
  const message = `${path} maps ${listed} of ${listed + leftOut} entities.${copy ? ` The edited one is kept as ${copy}.` : ""}`;
  return { path, entities: listed, left_out: leftOut, message };
});

/**
 * The events for the digest, without those of recordings, which are dated by their scan, and without numeric sensor
 * values.
 */
const OCCURRENCES = `
  SELECT at_ms, iif(kind = 'state', place, source) AS place, iif(kind = 'state', caption, rule_text) AS what FROM events
  WHERE at_ms >= ? AND feedback IS NOT 'false_alarm' AND source NOT LIKE 'file:%'
    AND NOT (source LIKE 'ha:sensor.%' AND (caption GLOB '*: [0-9]*' OR caption GLOB '*: -[0-9]*'))`;

export const readDigest = Effect.gen(function* () {
  const nowMs = yield* Clock.currentTimeMillis;
  const { time_zone } = (yield* Settings).values;
  const rows = yield* read(({ sql }) =>
    sql<{ at_ms: number; place: string; what: string }>(OCCURRENCES).all(nowMs - DIGEST_DAYS * DAY_MS),
  );
  // Asking the time zone is slow, and its offset changes only on a quarter of an hour.
  const offsets = new Map<number, number>();
  const occurrences = rows.map(({ at_ms, ...names }) => {
    const quarter = at_ms - (at_ms % QUARTER_MS);
    const offset = offsets.get(quarter) ?? wallClock(quarter, time_zone).getTime() - quarter;
    offsets.set(quarter, offset);
    return { ...names, minute: Math.floor((at_ms + offset) / 60_000) };
  });
  const digest = digestOf(occurrences, zoneLabel(nowMs, time_zone));
  return { digest, message: digest || "Nothing has recurred on three days yet." };
});

export const scheduleDigest = Effect.fnUntraced(function* (chat: string | undefined) {
  const [profile, { home }] = [yield* hermesHome, yield* Settings];
  const message = yield* Effect.tryPromise({
    try: () => scheduleJob(profile, home, chat),
    catch: (error) => (error instanceof SentinelError ? error : badInput(messageOf(error))),
  });
  return { message };
});
