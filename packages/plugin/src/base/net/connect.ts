/** Opens the connection for an HTTP request or a WebSocket: directly, or by a tunnel through a proxy. */
import { isIPv6, type Socket } from "node:net";
import * as Redacted from "effect/Redacted";
import type { Client } from "undici";
import { NetError, netErrorOf } from "./net-error.ts";
import { hostnameOf, type ProxyServer, portOf } from "./proxy.ts";

export interface ConnectOptions {
  /** Ends the attempt, or the connection once it is open. */
  readonly signal: AbortSignal;
  /** False accepts any certificate of the server's. A proxy's own is always checked. */
  readonly verifyTls?: boolean;
}

interface Address {
  readonly protocol: string;
  readonly hostname: string;
  readonly port: number;
}

/** Loaded at the first request, since many commands make none. */
const loadUndici = () => import("undici");

const authorityOf = ({ hostname, port }: Address): string =>
  `${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`;

/** With TLS when the protocol is `https:`, which then runs inside `tunnel` if one is given. */
async function openSocket(address: Address, { signal, verifyTls = true }: ConnectOptions, tunnel?: Socket) {
  const { buildConnector } = await loadUndici();
  // undici connects again after an abort, and Node would leave open a socket whose signal has already fired.
  signal.throwIfAborted();
  const connect = buildConnector({ timeout: 0, signal, ...(verifyTls ? {} : { rejectUnauthorized: false }) });
  const target = { ...address, host: authorityOf(address), port: String(address.port), httpSocket: tunnel };
  return new Promise<Socket>((resolve, reject) =>
    connect(target, (error, socket) => (error ? reject(error) : resolve(socket))),
  );
}

/** A client for one request. Its own time limits are off: a local model on a CPU can take longer than they allow. */
export async function clientOn(origin: string, connect: () => Promise<Socket>): Promise<Client> {
  const undici = await loadUndici();
  return new undici.Client(origin, {
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: (_, done) =>
      void connect().then(
        (socket) => done(null, socket),
        (error) => done(error, null),
      ),
  });
}

function proxyError(proxy: ProxyServer, what: string, fix: string): NetError {
  return new NetError({ kind: "proxy", message: `The proxy in ${proxy.variable} ${what}. ${fix}.` });
}

export const proxyLoginError = (proxy: ProxyServer): NetError =>
  proxyError(proxy, "refused the login", "Check the user name and password in that variable");

const tunnelError = (proxy: ProxyServer, reason: string): NetError =>
  proxyError(
    proxy,
    `did not connect to the server (${reason})`,
    "Check the address, or add its host to NO_PROXY",
  );

export function proxyHeaders({ login }: ProxyServer): Record<string, string> {
  if (!login) return {};
  const { user, password } = Redacted.value(login);
  return { "proxy-authorization": `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}` };
}

export const connectToProxy = (proxy: ProxyServer, signal: AbortSignal): Promise<Socket> =>
  openSocket(proxy, { signal }).catch((error) => {
    const what = `cannot be reached (${netErrorOf(error).message})`;
    throw proxyError(proxy, what, "Check that variable, or add the server's host to NO_PROXY");
  });

async function httpTunnel(proxy: ProxyServer, target: Address, signal: AbortSignal): Promise<Socket> {
  const origin = `${proxy.protocol}//${authorityOf(proxy)}`;
  const client = await clientOn(origin, () => connectToProxy(proxy, signal));
  const path = authorityOf(target);
  try {
    const { statusCode, socket } = await client.connect({
      path,
      headers: { host: path, ...proxyHeaders(proxy) },
    });
    if (statusCode >= 200 && statusCode < 300) return socket as Socket;
    socket.destroy();
    throw statusCode === 407 ? proxyLoginError(proxy) : tunnelError(proxy, String(statusCode));
  } catch (error) {
    throw error instanceof NetError ? error : tunnelError(proxy, netErrorOf(error).message);
  } finally {
    await client.destroy();
  }
}

/** The proxy looks the name up, which also works where this machine cannot. */
async function socksTunnel(proxy: ProxyServer, target: Address, signal: AbortSignal): Promise<Socket> {
  const { SocksClient } = await import("socks");
  const login = proxy.login && Redacted.value(proxy.login);
  const existing_socket = await connectToProxy(proxy, signal);
  try {
    const { socket } = await SocksClient.createConnection({
      command: "connect",
      proxy: {
        type: 5,
        host: proxy.hostname,
        port: proxy.port,
        userId: login?.user,
        password: login?.password,
      },
      destination: { host: target.hostname, port: target.port },
      existing_socket,
    });
    return socket;
  } catch (error) {
    // The library's errors have no code, and carry the password.
    throw /authentication/i.test(String(error)) ? proxyLoginError(proxy) : tunnelError(proxy, "SOCKS5");
  }
}

/** A connection to the server of an `http:` or `https:` URL, ready for its first request. */
export async function connectTo(
  url: URL,
  proxy: ProxyServer | undefined,
  options: ConnectOptions,
): Promise<Socket> {
  const target = { protocol: url.protocol, hostname: hostnameOf(url), port: portOf(url) };
  if (!proxy) return openSocket(target, options);
  const tunnel = await (proxy.protocol === "socks5:" ? socksTunnel : httpTunnel)(
    proxy,
    target,
    options.signal,
  );
  return url.protocol === "https:" ? openSocket(target, options, tunnel) : tunnel;
}
