import { execFile, spawnSync } from "node:child_process";
import { createServer } from "node:http";
import { inspect, promisify } from "node:util";
import * as Redacted from "effect/Redacted";
import { expect, test } from "vitest";
import { listening } from "../../testing/proxies.ts";
import { proxyFor } from "./proxy.ts";

const hasCurl = spawnSync("curl", ["--version"]).status === 0;
if (!hasCurl) console.warn("SKIPPED: the comparison of proxy rules needs curl.");

const variableFor = (url: string, env: Record<string, string>) => proxyFor(new URL(url), env)?.variable;

/** A host, a value of NO_PROXY, and whether the host is then reached directly. */
const EXEMPTIONS: Array<[string, string, boolean]> = [
  ["a.test", "", false],
  ["a.test", "*", true],
  ["a.test", "b.test,*", false],
  ["a.test", "a.test", true],
  ["a.test", ".a.test", true],
  ["a.test", "A.TEST.", true],
  ["a.test.", "a.test", true],
  ["www.a.test", "a.test", true],
  ["www.a.test", "b.test , .a.test", true],
  ["www.a.test", "*.a.test", false],
  ["nota.test", "a.test", false],
  ["a.test", "www.a.test", false],
  ["a.test", ",.,", false],
  ["127.0.1.5", "127.0.1.5", true],
  ["127.0.1.5", "127.0.1.50", false],
  ["127.0.1.5", "1.5", false],
  ["127.0.1.5", "a.test,127.0.0.0/16", true],
  ["127.0.1.5", "127.0.0.0/24", false],
  ["127.0.1.5", "127.0.0.0/99", false],
];

test.each([
  ...EXEMPTIONS,
  ["a.test:8123", "a.test:8123", true],
  ["a.test:8123", "a.test:80", false],
  ["a.test", "a.test:80", true],
  ["192.0.2.7:8123", "192.0.2.7:8123", true],
  ["[2001:db8::7]", "2001:db8:0::7", true],
  ["[2001:db8::7]:81", "[2001:db8::7]:81", true],
  ["[2001:db8::7]", "2001:db8::/32", true],
  ["[2001:db8::7]", "2001:db9::/32,192.0.2.0/24", false],
])("%s with NO_PROXY=%j is direct: %s", (host, NO_PROXY, isDirect) => {
  expect(variableFor(`http://${host}`, { http_proxy: "127.0.0.1:1", NO_PROXY })).toBe(
    isDirect ? undefined : "http_proxy",
  );
});

test.runIf(hasCurl)("curl exempts the same hosts", async () => {
  // Through a proxy the request names a whole URL, and directly only a path.
  const port = await listening(createServer(({ url }, response) => response.end(String(url === "/"))));
  for (const [host, NO_PROXY, isDirect] of EXEMPTIONS) {
    const { stdout } = await promisify(execFile)(
      "curl",
      ["-q", "-sS", "--resolve", `${host}:${port}:127.0.0.1`, `http://${host}:${port}/`],
      { env: { PATH: process.env.PATH, http_proxy: `127.0.0.1:${port}`, NO_PROXY } },
    );
    expect([host, NO_PROXY, stdout]).toEqual([host, NO_PROXY, String(isDirect)]);
  }
});

test.each([
  ["http", { http_proxy: "p", HTTP_PROXY: "p", all_proxy: "p" }, "http_proxy"],
  ["http", { http_proxy: "", HTTP_PROXY: "p", all_proxy: "p" }, "HTTP_PROXY"],
  ["http", { https_proxy: "p" }, undefined],
  ["https", { http_proxy: "p" }, undefined],
  ["https", { https_proxy: "p", HTTPS_PROXY: "p" }, "https_proxy"],
  ["https", { HTTPS_PROXY: "p", all_proxy: "p" }, "HTTPS_PROXY"],
  ["https", { http_proxy: "p", ALL_PROXY: "p" }, "ALL_PROXY"],
  ["https", { ALL_PROXY: "p", no_proxy: "b.test", NO_PROXY: "a.test" }, "ALL_PROXY"],
  ["https", { ALL_PROXY: "p", no_proxy: "", NO_PROXY: "a.test" }, undefined],
])("%s with %j uses %s", (scheme, env, variable) => {
  expect(variableFor(`${scheme}://a.test`, env)).toBe(variable);
});

test.each(["localhost:11434", "127.0.0.1:11434", "[::1]:11434", "0.0.0.0:11434", "llm.localhost"])(
  "a server at %s is reached directly, whatever the variables say",
  (host) => {
    for (const ALL_PROXY of ["proxy.test:3128", "127.0.0.1:3128", "not a proxy"])
      expect(variableFor(`http://${host}`, { ALL_PROXY, NO_PROXY: "a.test" })).toBeUndefined();
  },
);

test("another loopback address goes only to a proxy on this machine", () => {
  expect(variableFor("http://127.0.0.2", { ALL_PROXY: "proxy.test:3128" })).toBeUndefined();
  expect(variableFor("http://127.0.0.2", { ALL_PROXY: "localhost:3128" })).toBe("ALL_PROXY");
});

test.each([
  ["proxy.test", "http:", "proxy.test", 1080],
  ["http://proxy.test:80/", "http:", "proxy.test", 80],
  ["HTTPS://Proxy.test", "https:", "proxy.test", 443],
  ["socks5h://[::1]:9050", "socks5:", "::1", 9050],
])("the proxy %s is read", (ALL_PROXY, protocol, hostname, port) => {
  expect(proxyFor(new URL("http://a.test"), { ALL_PROXY })).toMatchObject({ protocol, hostname, port });
});

test("a proxy's login is decoded, and does not print", () => {
  const proxy = proxyFor(new URL("http://a.test"), { ALL_PROXY: "http://ann:hidden%2F1@proxy.test" });
  expect(Redacted.value(proxy.login)).toEqual({ user: "ann", password: "hidden/1" });
  expect(inspect(proxy) + JSON.stringify(proxy)).not.toContain("hidden");
});

test.each(["ftp://hidden@p", "http://hidden:12#3@p", "http://ann:hidden/1@p", "http://"])(
  "%s is refused without being repeated",
  (ALL_PROXY) => {
    expect(() => variableFor("http://a.test", { ALL_PROXY })).toThrow(/^ALL_PROXY is not(?!.*hidden)/);
  },
);
