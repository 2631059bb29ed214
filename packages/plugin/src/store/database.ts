import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "@sentinel-vision/sqlite";
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";
import * as Result from "effect/Result";
import { type SentinelError, systemCodeOf } from "../base/errors.ts";
import { type Configuration, Settings } from "../settings/settings.ts";
import { storageError } from "./errors.ts";
import { type Files, filesIn } from "./files.ts";
import { formatOf, inspect, refuseUnknownFormat } from "./inspection.ts";
import { MIGRATIONS } from "./migrations.ts";

/** The handle that this folder's query functions take. */
export interface Store {
  /** Prepares each distinct statement once. */
  readonly sql: <Row = unknown>(text: string) => Sqlite.Statement<unknown[], Row>;
  readonly files: Files;
  /** The time zone in which times are shown. */
  readonly zone: string;
  /**
   * Defers work that cannot be rolled back, such as deleting a file. If it fails, the transaction still counts as
   * committed.
   */
  afterCommit(work: () => void): void;
  /** Registers the undoing of work outside the database, such as writing a file. */
  onRollback(work: () => void): void;
  /** Logs a failure that the query carries on after. These functions are synchronous, so it is logged once they return. */
  warn(message: string, error?: unknown): void;
}

function migrate(db: Sqlite.Database): void {
  refuseUnknownFormat(db);
  db.pragma("journal_mode = WAL");
  // An event that was acknowledged must survive a power cut, and writes are rare.
  db.pragma("synchronous = FULL");
  db.pragma("foreign_keys = ON");
  // Overwrite deleted rows, since example pictures show people's homes.
  db.pragma("secure_delete = ON");
  if (formatOf(db) === MIGRATIONS.length) return;
  db.transaction(() => {
    // Read again under the lock: another process may have migrated meanwhile.
    for (const step of MIGRATIONS.slice(formatOf(db))) db.exec(step);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}

/** `path` may be `:memory:`. */
export function openSqlite(path: string): Sqlite.Database {
  const db = new Sqlite(path);
  try {
    migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function openIn(home: string): Sqlite.Database {
  const path = join(home, "sentinel.db");
  mkdirSync(home, { recursive: true, mode: 0o700 });
  inspect(path);
  // Create the file for the owner alone, since SQLite would make it readable by everyone. Its side files inherit the
  // mode.
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch {
    // The file exists already, or opening it below reports why it cannot be created.
  }
  return openSqlite(path);
}

const attempt = <A>(home: string, work: () => A) =>
  Effect.try({ try: work, catch: (error) => storageError(home, error) });

/** Runs all of `works`, and logs the first failure. A file that could not be removed is left to the next pruning. */
function cleanUp({ warn }: Store, works: ReadonlyArray<() => void>): void {
  const [failure] = works.flatMap((work) => Option.toArray(Result.getFailure(Result.try(work))));
  if (failure) warn("A file could not be removed.", failure);
}

export function databaseOf(
  db: Sqlite.Database,
  files: Files,
  { home, values }: Configuration,
): Database["Service"] {
  const prepared = new Map<string, Sqlite.Statement>();
  const deferred: Array<() => void> = [];
  const undoing: Array<() => void> = [];
  const warnings: Array<Effect.Effect<void>> = [];
  const store: Store = {
    files,
    get zone() {
      return values.time_zone;
    },
    afterCommit: (work) => void deferred.push(work),
    onRollback: (work) => void undoing.push(work),
    warn: (message, error) =>
      void warnings.push(Effect.logWarning(message, error ? Cause.fail(error) : Cause.empty)),
    sql: <Row>(text: string) => {
      const statement = prepared.get(text) ?? db.prepare(text);
      prepared.set(text, statement);
      return statement as Sqlite.Statement<unknown[], Row>;
    },
  };
  const transact = db.transaction((change: (store: Store) => unknown) => change(store));
  const commit = (change: (store: Store) => unknown) => {
    deferred.length = 0;
    undoing.length = 0;
    try {
      return transact.immediate(change);
    } catch (error) {
      // After a failed fsync the commit may still be on disk, so its files must stay.
      if (systemCodeOf(error) !== "SQLITE_IOERR_FSYNC") cleanUp(store, undoing);
      throw error;
    }
  };
  const logWarnings = Effect.suspend(() =>
    warnings.length > 0 ? Effect.all(warnings.splice(0), { discard: true }) : Effect.void,
  );
  let revision = 0;
  const waiting = new Set<() => void>();
  return {
    revision: () => revision,
    written: (after) =>
      Effect.callback((resume) => {
        const wake = () => queueMicrotask(() => resume(Effect.void));
        if (after === revision) waiting.add(wake);
        else wake();
        return Effect.sync(() => waiting.delete(wake));
      }),
    read: (query) => attempt(home, () => query(store)).pipe(Effect.ensuring(logWarnings)),
    write: <A>(change: (store: Store) => A) =>
      attempt(home, () => {
        const result = commit(change) as A;
        cleanUp(store, deferred.splice(0));
        revision += 1;
        for (const wake of waiting) wake();
        waiting.clear();
        return result;
      }).pipe(Effect.ensuring(logWarnings)),
  };
}

export class Database extends Context.Service<
  Database,
  {
    read<A>(query: (store: Store) => A): Effect.Effect<A, SentinelError>;
    /** One transaction, which holds the write lock from its first statement. A throw rolls it back. */
    write<A>(change: (store: Store) => A): Effect.Effect<A, SentinelError>;
    /** Counts this process's writes. */
    revision(): number;
    /** Waits until the revision differs from `after`. */
    written(after: number): Effect.Effect<void>;
  }
>()("sentinel/store/Database") {
  static readonly layer: Layer.Layer<Database, SentinelError, Settings> = Layer.effect(
    Database,
    Effect.gen(function* () {
      const settings = yield* Settings;
      const { home } = settings;
      const db = yield* Effect.acquireRelease(
        attempt(home, () => openIn(home)),
        (opened) => Effect.sync(() => opened.close()),
      );
      return databaseOf(db, filesIn(home), settings);
    }),
  );
}

export const read = <A>(query: (store: Store) => A) => Database.use((database) => database.read(query));

export const write = <A>(change: (store: Store) => A) => Database.use((database) => database.write(change));
