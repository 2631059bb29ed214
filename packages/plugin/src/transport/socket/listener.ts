/** The engine's socket, and the file that says where it is. */

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { orLog } from "../../base/log.ts";
import { addressFile, type EngineAddress, engineMayRun, readAddress } from "../../store/engine-address.ts";
import { storageError } from "../../store/errors.ts";

/** The shortest limit on a socket's path, which is macOS's. */
const MAX_SOCKET_PATH_BYTES = 103;

/** In a folder that only the owner can enter, since some systems ignore a socket's own mode. */
function placeFor(home: string): { socket: string; folder?: string } {
  if (process.platform === "win32")
    return { socket: `\\\\.\\pipe\\sentinel-${randomBytes(16).toString("hex")}` };
  const isShort = Buffer.byteLength(join(home, "run", "engine.sock")) <= MAX_SOCKET_PATH_BYTES;
  const folder = isShort ? join(home, "run") : mkdtempSync(join(tmpdir(), "sentinel-"));
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o700);
  const socket = join(folder, "engine.sock");
  rmSync(socket, { force: true });
  return { socket, folder: isShort ? undefined : folder };
}

/** A killed engine leaves its socket behind, which for a long path has a folder to itself. */
function removeLeftovers(home: string): void {
  const socket = readAddress(home)?.socket ?? "";
  if (!/\/sentinel-\w{6}\/engine\.sock$/.test(socket)) return;
  // A copy of a data folder has the address of the original's engine.
  if (engineMayRun(home)) return;
  rmSync(socket, { force: true });
  if (existsSync(dirname(socket))) rmdirSync(dirname(socket));
}

function removeAddress(home: string, { token }: EngineAddress): void {
  // A folder that was replaced may have another engine by now.
  if ((readAddress(home)?.token ?? token) !== token) return;
  for (const ending of ["", ".tmp"]) rmSync(addressFile(home) + ending, { force: true });
}

/** The caller must hold the engine lock. Connections end with the scope. */
export const listen = Effect.fnUntraced(function* (
  home: string,
  onConnection: (socket: Socket, token: string) => void,
) {
  const onDisk = <A>(work: () => A | Promise<A>) =>
    Effect.tryPromise({ try: async () => work(), catch: (error) => storageError(home, error) });
  // On a disk that has turned read-only, the engine must stop all the same.
  const cleanUp = (what: string, work: () => void) => Effect.try(work).pipe(orLog(`Cannot remove ${what}`));
  const runSync = Effect.runSyncWith(yield* Effect.context());

  yield* cleanUp("the socket of a killed engine", () => removeLeftovers(home));
  const { socket, folder } = yield* onDisk(() => placeFor(home));
  const address: EngineAddress = { pid: process.pid, socket, token: randomBytes(24).toString("base64url") };
  const connections = new Set<Socket>();
  const server = createServer((connection) => {
    connections.add(connection);
    connection.on("close", () => connections.delete(connection));
    onConnection(connection, address.token);
  });
  yield* Effect.addFinalizer(() =>
    cleanUp("the engine's socket", () => {
      server.close();
      for (const connection of connections) connection.destroy();
      if (folder) rmSync(folder, { recursive: true, force: true });
    }),
  );
  yield* onDisk(() => once(server.listen(socket), "listening"));
  server.on("error", (error) => runSync(Effect.logWarning("Cannot accept a client", Cause.fail(error))));
  yield* Effect.addFinalizer(() => cleanUp("the engine's address", () => removeAddress(home, address)));
  yield* onDisk(() => {
    writeFileSync(`${addressFile(home)}.tmp`, JSON.stringify(address), { mode: 0o600 });
    renameSync(`${addressFile(home)}.tmp`, addressFile(home));
  });
}, Effect.uninterruptible);
