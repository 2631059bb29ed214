/** Which proxy a request goes through, by the variables that curl reads. Pure. */
import { BlockList, isIP } from "node:net";
import { unescape as percentDecoded } from "node:querystring";
import * as Redacted from "effect/Redacted";
import { NetError } from "./net-error.ts";

export type Variables = NodeJS.ReadOnlyDict<string>;

export interface ProxyServer {
  readonly protocol: "http:" | "https:" | "socks5:";
  readonly hostname: string;
  readonly port: number;
  readonly login: Redacted.Redacted<{ readonly user: string; readonly password: string }> | undefined;
  /** The variable that names it. Messages show this in place of its value, which may hold a password. */
  readonly variable: string;
}

/** Matches the name of each variable that is read here. */
export const PROXY_VARIABLE = /^(?:https?|all|no)_proxy$/i;

const PROTOCOLS = new Map<string, ProxyServer["protocol"]>([
  ["http", "http:"],
  ["https", "https:"],
  ["socks", "socks5:"],
  ["socks5", "socks5:"],
  ["socks5h", "socks5:"],
]);
const DEFAULT_PROXY_PORTS = { "http:": 1080, "https:": 443, "socks5:": 1080 };

/** The usual names of this machine. */
const LOCALHOST = /^(?:(?:.+\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|::1?)$/;

const isLoopback = (hostname: string): boolean =>
  LOCALHOST.test(hostname) || /^127(?:\.\d+){3}$/.test(hostname);

/** Without the brackets of an IPv6 address. */
export const hostnameOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

export const portOf = (url: URL): number => Number(url.port || (url.protocol === "https:" ? 443 : 80));

/** The first of `names` that is set and not empty. Each is tried in lower case, and then in upper case. */
function firstSet(env: Variables, ...names: string[]) {
  return names
    .flatMap((name) => [name, name.toUpperCase()])
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}

/** `range` is an IP address, with or without a prefix length. */
function isInRange(address: string, range: string): boolean {
  const [, network = "", prefix] = /^([^/]*)(?:\/(\d+))?$/.exec(range) ?? [];
  if (isIP(network) !== isIP(address)) return false;
  const [family, bits] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  if (Number(prefix) > bits) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(prefix ?? bits), family);
  return list.check(address, family);
}

/** One entry of `NO_PROXY`: a domain, which covers those below it, or an address or range. Each may have a port. */
function covers(entry: string, url: URL): boolean {
  const [, host = entry, port] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && Number(port) !== portOf(url)) return false;
  const hostname = hostnameOf(url).replace(/\.$/, "");
  if (isIP(hostname)) return isInRange(hostname, host);
  return `.${hostname}`.endsWith(`.${host.toLowerCase().replace(/^\.|\.$/g, "")}`);
}

function isExempt(url: URL, env: Variables): boolean {
  const list = firstSet(env, "no_proxy")?.value ?? "";
  return list === "*" || list.split(/[\s,]+/).some((entry) => entry !== "" && covers(entry, url));
}

function parseProxy(variable: string, value: string): ProxyServer {
  const [, scheme = "http", rest = value] = /^([a-z\d]+):\/\/(.*)$/is.exec(value) ?? [];
  const protocol = PROTOCOLS.get(scheme.toLowerCase());
  // Parsed under a scheme with no default port, so that a written `:80` is kept.
  const url = URL.canParse(`proxy://${rest}`) ? new URL(`proxy://${rest}`) : undefined;
  // An `@` after the host means that a `/`, `?` or `#` in the password cut the login short.
  if (!protocol || !url?.hostname || `${url.pathname}${url.search}${url.hash}`.includes("@"))
    throw new NetError({
      kind: "proxy",
      message: `${variable} is not the address of an HTTP or SOCKS5 proxy. Write it as http://HOST:PORT, with any password percent-encoded.`,
    });
  const login = { user: percentDecoded(url.username), password: percentDecoded(url.password) };
  return {
    protocol,
    hostname: hostnameOf(url).toLowerCase(),
    port: Number(url.port || DEFAULT_PROXY_PORTS[protocol]),
    login: login.user || login.password ? Redacted.make(login) : undefined,
    variable,
  };
}

/**
 * Undefined for a direct connection. Throws a `NetError` for a variable that cannot be read, because going round the
 * proxy could send photos where the user did not mean them to go.
 *
 * It differs from curl in three ways: `HTTP_PROXY` counts in upper case too, an entry of `NO_PROXY` may have a port,
 * and a server on this machine, such as a local model, needs no entry there.
 */
export function proxyFor(url: URL, env: Variables): ProxyServer | undefined {
  const named = firstSet(env, url.protocol === "https:" ? "https_proxy" : "http_proxy", "all_proxy");
  if (!named || LOCALHOST.test(hostnameOf(url)) || isExempt(url, env)) return undefined;
  const proxy = parseProxy(named.variable, named.value);
  // A proxy on another machine would reach its own loopback addresses, and not ours.
  return isLoopback(hostnameOf(url)) && !isLoopback(proxy.hostname) ? undefined : proxy;
}
