/** How another process reaches a running watchdog: routes on the forwarder's port, and a token that only the owner can read. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { askJson } from "./cdp.ts";
import { TabWatchdogError } from "./errors.ts";

const PREFIX = "/sentinel-tabs/";
/** A tick may wait for several slow pages. */
const TIMEOUT_MS = 110_000;

/** Each takes one number or flag. */
export type Routes = Readonly<Record<string, (value: never) => unknown>>;

interface Address {
  readonly pid: number;
  readonly port: number;
  readonly token: string;
}

const addressFile = (home: string) => join(home, "tabs.json");

/** The running watchdog's address. Undefined once its process is gone, since another program may have the port by then. */
function readAddress(home: string): Address | undefined {
  try {
    const address: Address = JSON.parse(readFileSync(addressFile(home), "utf8"));
    return address.pid > 0 && address.port > 0 && process.kill(address.pid, 0) ? address : undefined;
  } catch {
    return undefined;
  }
}

export async function askWatchdog<Result>(
  home: string,
  route: string,
  value: number | boolean = false,
): Promise<Result> {
  const address = readAddress(home);
  const reply = (await (address &&
    askJson({ host: "127.0.0.1", port: address.port }, `${PREFIX}${route}/${value}`, {
      method: "POST",
      headers: { authorization: address.token },
      limitMs: TIMEOUT_MS,
    }).catch(() => undefined))) as { result?: Result; error?: TabWatchdogError } | undefined;
  if (reply?.result !== undefined) return reply.result;
  throw new TabWatchdogError(
    reply?.error?.code ?? "unavailable",
    reply?.error?.message ?? `No tab watchdog answers for ${home}. Start one with \`sentinel tabs serve\`.`,
  );
}

export class Control {
  readonly #token = randomBytes(32).toString("hex");
  readonly #home: string;
  readonly #routes: Routes;

  constructor(home: string, routes: Routes) {
    this.#home = home;
    this.#routes = routes;
  }

  /** Makes this the one watchdog of its data folder. */
  async publish(port: number): Promise<void> {
    const file = addressFile(this.#home);
    const draft = `${file}.${process.pid}`;
    const claim = (): boolean => {
      try {
        mkdirSync(this.#home, { recursive: true, mode: 0o700 });
        writeFileSync(draft, JSON.stringify({ pid: process.pid, port, token: this.#token }), { mode: 0o600 });
        // Unlike a rename, this fails when the file is there.
        linkSync(draft, file);
        rmSync(draft);
        return true;
      } catch (error) {
        const { code, syscall } = error as NodeJS.ErrnoException;
        if (syscall === "link") rmSync(draft);
        if (syscall === "link" && code === "EEXIST") return false;
        throw new TabWatchdogError(
          "unavailable",
          `Cannot write ${file} (${code}). Make its folder writable.`,
        );
      }
    };
    while (!claim()) {
      const owner = await askWatchdog<{ pid: number }>(this.#home, "health").catch(() => undefined);
      if (owner)
        throw new TabWatchdogError(
          "unavailable",
          `A tab watchdog is already running for ${this.#home}, as process ${owner.pid}. End that one first.`,
        );
      rmSync(file, { force: true });
    }
  }

  withdraw(): void {
    if (readAddress(this.#home)?.token === this.#token) rmSync(addressFile(this.#home), { force: true });
  }

  intercept({ url = "", headers }: IncomingMessage, response: ServerResponse): boolean {
    if (!url.startsWith(PREFIX)) return false;
    const [name = "", value = ""] = url.slice(PREFIX.length).split("/");
    const [given, token] = [Buffer.from(headers.authorization ?? ""), Buffer.from(this.#token)];
    if (given.length !== token.length || !timingSafeEqual(given, token)) response.writeHead(403).end();
    else if (!Object.hasOwn(this.#routes, name)) response.writeHead(404).end();
    else
      Promise.resolve()
        .then(() => this.#routes[name]?.(JSON.parse(value) as never))
        .then(
          (result) => ({ result: result ?? null }),
          (error) => ({ error: { code: error.code, message: error.message } }),
        )
        .then((reply) => response.end(JSON.stringify(reply)));
    return true;
  }
}
