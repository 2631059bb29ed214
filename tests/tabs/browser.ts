/** A disposable Chromium with its debugging port open, a site for it to visit, and a clock to move by hand. */
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { expect, vi } from "vitest";
import { browserPathOf, Connection, type TargetInfo } from "../../packages/tabs/src/cdp.ts";
import { scratch } from "../support/scratch.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const until = <A>(check: () => A | Promise<A>) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

export function handClock() {
  let [wallMs, monotonicMs] = [Date.UTC(2030, 0, 1), 0];
  let beat = { intervalMs: HOUR, work: () => {} };
  return {
    wallMs: () => wallMs,
    monotonicMs: () => monotonicMs,
    every(intervalMs: number, work: () => void) {
      beat = { intervalMs, work };
      return () => {};
    },
    /** Time that the watchdog lives through. */
    pass(ms: number) {
      for (let left = ms; left > 0; left -= beat.intervalMs) {
        this.jump(Math.min(left, beat.intervalMs));
        beat.work();
      }
    },
    /** Time that it misses. */
    jump(wall: number, monotonic = wall) {
      wallMs += wall;
      monotonicMs += monotonic;
    },
  };
}

const executable =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export async function openBrowser() {
  if (!executable) throw new Error("Chromium is not on the PATH. Install it, or name it in CHROMIUM.");
  const site = createServer(({ url }, response) => {
    const body = new URL(url, "http://site.test").searchParams.get("body") ?? "";
    response.setHeader("content-type", "text/html").end(`<!doctype html><title>Private title</title>${body}`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const child = spawn(
    executable,
    [
      ...[
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--no-proxy-server",
      ],
      ...["--disable-background-networking", "--disable-component-update", "--disable-extensions"],
      ...["--remote-debugging-port=0", `--user-data-dir=${scratch()}`, "--site-per-process"],
      "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "about:blank",
    ],
    { stdio: ["ignore", "ignore", "pipe"] },
  );
  const ended = once(child, "close");
  let said = "";
  child.stderr.on("data", (text) => {
    said += text;
  });
  const port = await until(() => Number(/listening on ws:\/\/127.0.0.1:(\d+)/.exec(said)[1]));
  const endpoint = { host: "127.0.0.1", port };
  const events = new EventEmitter();
  // It goes round the forwarder, so to the watchdog its input is a person's.
  const direct = new Connection(endpoint, await browserPathOf(endpoint), ({ method }) => events.emit(method));
  await once(direct.socket, "open");

  const targets = async () =>
    (await direct.send<{ targetInfos: TargetInfo[] }>("Target.getTargets")).targetInfos;
  const pages = async () =>
    (await targets()).filter(({ type }) => type === "page").map(({ targetId }) => targetId);

  async function open(url: string) {
    const { targetId: id } = await direct.send<{ targetId: string }>("Target.createTarget", {
      url,
      background: true,
    });
    const { sessionId } = await direct.send<{ sessionId: string }>("Target.attachToTarget", {
      targetId: id,
      flatten: true,
    });
    const send = (method: string, params?: object) =>
      direct.send<{ result: { value: unknown } }>(method, params, sessionId);
    const run = async (expression: string) => (await send("Runtime.evaluate", { expression })).result.value;
    const isLoaded = `document.readyState === "complete" && ${url === "about:blank"} === (location.href === "about:blank")`;
    await until(async () => expect(await run(isLoaded)).toBe(true));
    return {
      id,
      send,
      run,
      press: () => send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Shift" }),
      /** Types into the element with the id `field`, or else into the one that has the focus. */
      async type(text: string) {
        await run("window.field?.focus()");
        await send("Input.insertText", { text });
      },
    };
  }

  return {
    port,
    upstream: `http://127.0.0.1:${port}`,
    direct,
    events,
    targets,
    pages,
    open,
    urlOf: (path: string, body = "", host = "site.test") =>
      `http://${host}:${(site.address() as AddressInfo).port}/${path}?body=${encodeURIComponent(body)}`,
    /** Leaves only the first page, which is blank and in front. */
    async reset(first: string) {
      // A page that the test left closing refuses a second close, so only the result is checked.
      const others = (await pages()).filter((targetId) => targetId !== first);
      await Promise.allSettled(others.map((targetId) => direct.send("Target.closeTarget", { targetId })));
      await until(async () => expect(await pages()).toEqual([first]));
    },
    async close() {
      await direct.send("Browser.close").catch(() => child.kill());
      await ended;
      site.closeAllConnections();
      site.close();
    },
  };
}
