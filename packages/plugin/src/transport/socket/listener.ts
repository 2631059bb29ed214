/** The engine's socket, and the file that says where it is. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { addressFile, type EngineAddress, engineMayRun, readAddress } from "../../store/engine-address.ts";
import { storageTrouble } from "../../store/trouble.ts";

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
  try {
    rmSync(socket, { force: true });
    rmdirSync(dirname(socket));
  } catch {
    // The system has cleared it away.
  }
}

/** The caller must hold the engine lock. Connections end with the scope. */
export const listen = (home: string, onConnection: (socket: Socket, token: string) => void) =>
  Effect.acquireRelease(
    Effect.tryPromise({
      try: async () => {
        removeLeftovers(home);
        const { socket, folder } = placeFor(home);
        const address: EngineAddress = {
          pid: process.pid,
          socket,
          token: randomBytes(24).toString("base64url"),
        };
        const connections = new Set<Socket>();
        const server = createServer((connection) => {
          connections.add(connection);
          connection.on("close", () => connections.delete(connection));
          onConnection(connection, address.token);
        });
        const close = () => {
          try {
            for (const ending of ["", ".tmp"]) rmSync(addressFile(home) + ending, { force: true });
          } catch {
            // On a disk that has turned read-only, the engine must stop all the same.
          }
          server.close();
          for (const connection of connections) connection.destroy();
          if (folder) rmSync(folder, { recursive: true, force: true });
        };
        await once(server.listen(socket), "listening");
        // A connection that the system could not accept is no reason to end the engine.
        server.on("error", () => undefined);
        try {
          writeFileSync(`${addressFile(home)}.tmp`, JSON.stringify(address), { mode: 0o600 });
          renameSync(`${addressFile(home)}.tmp`, addressFile(home));
        } catch (error) {
          close();
          throw error;
        }
        return close;
      },
      catch: (error) => storageTrouble(home, error),
    }),
    (close) => Effect.ignore(Effect.try(close)),
  );
