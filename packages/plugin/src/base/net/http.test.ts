import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { inspect, promisify } from "node:util";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { httpProxy, listening, socksProxy } from "../../testing/proxies.ts";
import { bearer, type HttpRequest, readText, request } from "./http.ts";

const folder = mkdtempSync(join(tmpdir(), "sentinel-http-"));
afterAll(() => rmSync(folder, { recursive: true }));
const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
const MAKE_CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a.test -addext subjectAltName=DNS:a.test";
execFileSync("openssl", [...MAKE_CERTIFICATE.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });

const echo: RequestListener = async (incoming, response) => {
  const { method, url, headers } = incoming;
  response.end(JSON.stringify({ method, url, headers, body: await text(incoming) }));
};
const secureEcho = () =>
  listening(createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, echo));

const exchange = (url: string, more: Partial<HttpRequest> = {}) =>
  Effect.scoped(
    Effect.flatMap(request({ url: new URL(url), env: {}, ...more }), (response) =>
      Effect.map(readText(response.body, 1000), (body) => ({ ...response, ...body })),
    ),
  );
const replyTo = (...asked: Parameters<typeof exchange>) => Effect.runPromise(exchange(...asked));
const errorOf = (...asked: Parameters<typeof exchange>) => Effect.runPromise(Effect.flip(exchange(...asked)));

test("plain HTTP is forwarded by the proxy, with its login", async () => {
  const [port, proxy] = [await listening(createServer(echo)), await httpProxy({ login: "ann:p@ss" })];
  const { text, proxyHint } = await replyTo(`http://a.test:${port}/v1?x=1`, {
    env: { HTTP_PROXY: `http://ann:p%40ss@${proxy.host}` },
    headers: { authorization: bearer(Redacted.make("key")) },
    body: "猫",
  });
  expect(proxy.seen).toEqual([`POST http://a.test:${port}/v1?x=1`]);
  expect(JSON.parse(text)).toMatchObject({
    url: "/v1?x=1",
    headers: { host: `a.test:${port}`, authorization: "Bearer key", "content-length": "3" },
    body: "猫",
  });
  expect(proxyHint).toMatch(/HTTP_PROXY.*NO_PROXY/);
});

test("HTTPS is tunnelled, its certificate is checked, and the server sees no proxy login", async () => {
  const [port, proxy] = [await secureEcho(), await httpProxy({ login: "ann:pass" })];
  const env = { HTTPS_PROXY: `ann:pass@${proxy.host}` };
  expect(await errorOf(`https://a.test:${port}`, { env })).toMatchObject({ kind: "certificate" });
  expect(proxy.seen).toEqual([`CONNECT a.test:${port}`]);

  // Node reads which authorities to trust only as it starts.
  const script = `const { readText, request } = await import(${JSON.stringify(new URL("http.ts", import.meta.url))});
    const Effect = await import("effect/Effect");
    const get = (host) => request({ url: new URL("https://" + host + ":${port}/x"), env: process.env }).pipe(
      Effect.flatMap(({ body }) => readText(body, 1000)), Effect.scoped, Effect.catch(Effect.succeed), Effect.runPromise);
    console.log(JSON.stringify([JSON.parse((await get("a.test")).text), (await get("b.test")).message]));`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "tsx", "--input-type=module", "--eval", script],
    { env: { ...env, NODE_EXTRA_CA_CERTS: cert } },
  );
  const [seen, otherName] = JSON.parse(stdout);
  expect([seen.url, seen.headers["proxy-authorization"]]).toEqual(["/x", undefined]);
  expect(otherName).toBe("ERR_TLS_CERT_ALTNAME_INVALID");
});

test("a SOCKS5 proxy is given the server's name", async () => {
  const [port, proxy] = [await listening(createServer(echo)), await socksProxy("ann:hidden")];
  const through = (login: string) => ({ env: { ALL_PROXY: `socks5://${login}@${proxy.host}` } });
  expect(JSON.parse((await replyTo(`http://a.test:${port}/x`, through("ann:hidden"))).text).url).toBe("/x");
  expect(proxy.seen).toEqual(["a.test"]);
  expect((await errorOf(`https://a.test:${await secureEcho()}`, through("ann:hidden"))).kind).toBe(
    "certificate",
  );
  const error = await errorOf(`http://a.test:${port}`, through("ann:hidden2"));
  expect(error.message).toMatch(/^The proxy in ALL_PROXY refused the login/);
  expect(inspect(error)).not.toContain("hidden");
});

/** A port that nothing listens on. */
async function closedPort() {
  const server = createTcpServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}

test("a proxy's failure names its variable, and never its password", async () => {
  const [proxy, closed] = [await httpProxy({ login: "ann:hidden" }), await closedPort()];
  const rude = await listening(createTcpServer((socket) => socket.once("data", () => socket.end())));
  for (const [scheme, ALL_PROXY, words] of [
    ["http", `ann:hidden2@${proxy.host}`, /refused the login/],
    ["https", `ann:hidden2@${proxy.host}`, /refused the login/],
    ["https", `ann:hidden@${proxy.host}`, /did not connect to the server \(502\)/],
    ["https", `ann:hidden@127.0.0.1:${rude}`, /did not connect to the server \(ECONNRESET\)/],
    ["http", `ann:hidden@127.0.0.1:${closed}`, /cannot be reached \(ECONNREFUSED\)/],
    ["https", `ann:hidden@127.0.0.1:${closed}`, /cannot be reached \(ECONNREFUSED\)/],
  ] as const) {
    const error = await errorOf(`${scheme}://a.test:${closed}`, { env: { ALL_PROXY } });
    expect(error).toMatchObject({ _tag: "NetError", kind: "proxy", message: expect.stringMatching(words) });
    expect(inspect(error)).toMatch(/^(?!.*hidden).*ALL_PROXY/s);
  }
});

test("a server on loopback is reached directly though a proxy is named", async () => {
  const [port, proxy] = [await listening(createServer(echo)), await httpProxy()];
  expect((await replyTo(`http://127.0.0.1:${port}`, { env: { HTTP_PROXY: proxy.host } })).status).toBe(200);
  expect(proxy.seen).toEqual([]);
});

test("each way of failing has its kind", async () => {
  const answering = async (bytes: string) =>
    `127.0.0.1:${await listening(createTcpServer((socket) => socket.once("data", () => socket.end(bytes))))}`;
  const kindOf = async (...asked: Parameters<typeof exchange>) => (await errorOf(...asked)).kind;
  expect(await kindOf(`http://127.0.0.1:${await closedPort()}`)).toBe("refused");
  expect(await kindOf(`http://${await answering("")}`)).toBe("dropped");
  expect(await kindOf(`http://${await answering("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nab")}`)).toBe(
    "dropped",
  );
  expect(await kindOf(`http://${await answering("SSH-2.0\r\n")}`)).toBe("protocol");
  expect(await kindOf(`https://${await answering("HTTP/1.1 400 No\r\n\r\n")}`)).toBe("protocol");
  expect(await kindOf(`https://127.0.0.1:${await secureEcho()}`)).toBe("certificate");
  expect(await kindOf(`http://${await answering("")}`, { headers: { a: "b\nc" } })).toBe("bad-request");
});

test("a redirect is not followed, and an endless body is cut off", async () => {
  const server = createServer((_, response) =>
    response.writeHead(307, { location: "/x" }).write("a".repeat(2000)),
  );
  const reply = await replyTo(`http://127.0.0.1:${await listening(server)}`);
  expect([reply.status, reply.header("location"), reply.isTooLong]).toEqual([307, "/x", true]);
});

test.each(["http", "https"])(
  "giving up an %s request closes its connection to a silent proxy",
  async (scheme) => {
    const [silent, stop] = [createTcpServer(), new AbortController()];
    const env = { ALL_PROXY: `127.0.0.1:${await listening(silent)}` };
    const asking = Effect.runPromiseExit(exchange(`${scheme}://a.test`, { env }), { signal: stop.signal });
    const [socket] = await once(silent, "connection");
    await once(socket, "data");
    stop.abort();
    await once(socket, "close");
    expect((await asking)._tag).toBe("Failure");
  },
);

test("a process ends by itself after it has given up a request to a silent server", async () => {
  const silent = createTcpServer();
  const script = `const { request } = await import(${JSON.stringify(new URL("http.ts", import.meta.url))});
    const Effect = await import("effect/Effect");
    const stop = new AbortController();
    process.stdin.on("end", () => stop.abort()).resume();
    const url = new URL("http://127.0.0.1:${await listening(silent)}");
    await Effect.runPromiseExit(Effect.scoped(request({ url, env: {}, body: "a" })), stop);`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once((await once(silent, "connection"))[0], "data");
  const reconnected = once(silent, "connection").then(() => "connected again");
  child.stdin.end();
  expect(await Promise.race([once(child, "exit"), reconnected])).toEqual([0, null]);
});
