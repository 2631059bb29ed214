/** Proxies on loopback. Whatever host they are asked for, they connect to that port of 127.0.0.1. */
import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";

/** Listens until the test ends, and returns the port. */
export async function listening(server: Server): Promise<number> {
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => socket.destroy())));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

function tunnel(client: Duplex, port: number, accepted: string | Buffer, refused: string | Buffer): void {
  const server = connect(port, "127.0.0.1", () => {
    client.write(accepted);
    client.pipe(server).pipe(client);
  });
  server.on("error", () => client.end(refused));
  client.on("close", () => server.destroy());
}

/** `login` is `user:password`. `seen` has the first line of each request that it let in. */
export async function httpProxy({ login = "" } = {}) {
  const seen: string[] = [];
  const admits = ({ method, url, headers }: IncomingMessage) => {
    const wanted = login ? `Basic ${Buffer.from(login).toString("base64")}` : undefined;
    return headers["proxy-authorization"] === wanted && seen.push(`${method} ${url}`);
  };
  const server = createHttpServer((incoming, response) => {
    if (!admits(incoming)) return void response.writeHead(407).end();
    const { port, pathname, search } = new URL(incoming.url ?? "");
    const { "proxy-authorization": _, ...headers } = incoming.headers;
    const onward = request(
      { host: "127.0.0.1", port, path: pathname + search, method: incoming.method, headers },
      (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(onward).on("error", () => response.writeHead(502).end());
  }).on("connect", (incoming: IncomingMessage, client: Duplex) => {
    if (!admits(incoming)) return void client.end("HTTP/1.1 407 No\r\n\r\n");
    const port = Number(incoming.url?.split(":").at(-1));
    tunnel(client, port, "HTTP/1.1 200 OK\r\n\r\n", "HTTP/1.1 502 No\r\n\r\n");
  });
  return { host: `127.0.0.1:${await listening(server)}`, seen };
}

/** SOCKS5 with a login (RFC 1928 and 1929), for hosts given by name. `seen` has each of those names. */
export async function socksProxy(login: string) {
  const seen: string[] = [];
  const server = createServer(async (client) => {
    const next = async (): Promise<Buffer> => (await once(client, "data"))[0];
    await next();
    client.write(Buffer.of(5, 2));
    const given = await next();
    const userEnd = 2 + given.readUInt8(1);
    if (`${given.subarray(2, userEnd)}:${given.subarray(userEnd + 1)}` !== login)
      return void client.end(Buffer.of(1, 1));
    client.write(Buffer.of(1, 0));
    const target = await next();
    client.pause();
    seen.push(target.subarray(5, -2).toString());
    const reply = (status: number) => Buffer.of(5, status, 0, 1, 0, 0, 0, 0, 0, 0);
    tunnel(client, target.readUInt16BE(target.length - 2), reply(0), reply(5));
  });
  return { host: `127.0.0.1:${await listening(server)}`, seen };
}
