/** Servers on loopback that answer with whatever a property has made up. */
import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { chunksOf } from "./fuzz.ts";

/** `work` gets the server's host and port. */
export async function withServer<A>(server: Server, work: (host: string) => Promise<A>): Promise<A> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.setNoDelay().on("error", () => undefined)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    for (const socket of sockets) socket.destroy();
    server.close();
  }
}

/** Gives the reader a turn after each chunk, so that they mostly arrive apart. */
export async function trickle(socket: Socket, text: string, sizes: ReadonlyArray<number>): Promise<void> {
  for (const chunk of chunksOf(Buffer.from(text, "latin1"), sizes)) {
    socket.write(chunk);
    await setImmediate();
  }
}
