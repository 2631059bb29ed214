/** The cookies that keep a user logged in. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { DAY_MS } from "../../../base/clocks.ts";
import type { Browser } from "./browser.ts";

export interface Cookie {
  readonly name: string;
  readonly value: string;
  readonly domain: string;
  readonly path: string;
  readonly secure: boolean;
  readonly httpOnly: boolean;
  /** In seconds since 1970. It is 0 or less for one that ends with the browser. */
  readonly expires: number;
}

/** The longest that Chromium allows. The site still ends the login when it likes. */
const KEPT_MS = 400 * DAY_MS;

/** The profile's, or those of one private context. */
export const cookiesOf = (browser: Browser, browserContextId?: string) =>
  Effect.map(
    browser.send<{ cookies: Cookie[] }>("Storage.getCookies", { browserContextId }),
    ({ cookies }) => cookies,
  );

/** Those that would end with the browser are given a date, since Sentinel closes its browser often. */
export const saveCookies = Effect.fnUntraced(function* (
  browser: Browser,
  cookies: ReadonlyArray<Cookie>,
  browserContextId?: string,
) {
  const latest = ((yield* Clock.currentTimeMillis) + KEPT_MS) / 1000;
  const lasting = cookies.map((cookie) => (cookie.expires > 0 ? cookie : { ...cookie, expires: latest }));
  if (lasting.length > 0) yield* browser.send("Storage.setCookies", { cookies: lasting, browserContextId });
});

export const keepLogins = Effect.fnUntraced(function* (browser: Browser) {
  const passing = (yield* cookiesOf(browser)).filter(({ expires }) => expires <= 0);
  yield* saveCookies(browser, passing);
});

/**
 * A context that writes nothing to disk, with the profile's cookies. `keepRenewed` saves back those of them
 * that the site has renewed.
 */
export const privateContext = Effect.fnUntraced(function* (browser: Browser) {
  const { browserContextId } = yield* Effect.acquireRelease(
    browser.send<{ browserContextId: string }>("Target.createBrowserContext"),
    (context) => Effect.sync(() => browser.tell("Target.disposeBrowserContext", context)),
    { interruptible: true },
  );
  const before = yield* cookiesOf(browser);
  yield* saveCookies(browser, before, browserContextId);
  const isRenewed = ({ name, domain, path, value }: Cookie) =>
    before.some(
      (old) => old.name === name && old.domain === domain && old.path === path && old.value !== value,
    );
  const keepRenewed = Effect.flatMap(cookiesOf(browser, browserContextId), (after) =>
    saveCookies(browser, after.filter(isRenewed)),
  );
  return { browserContextId, keepRenewed };
});

/** Reads a `cookies.txt` in Netscape's format, as curl and browser extensions write it. */
export const parseCookieFile = (text: string): Cookie[] =>
  text.split(/\r?\n/).flatMap((line) => {
    const [, httpOnly, host, subdomains, path = "", secure, expires, name = "", value = ""] =
      /^(#HttpOnly_)?\.?([^#\s]\S*)\s+(TRUE|FALSE)\s+(\S+)\s+(TRUE|FALSE)\s+(-?\d{1,20}(?:\.\d*)?)\s+(\S+)\s*(.*)$/i.exec(
        line.trim(),
      ) ?? [];
    if (!host) return [];
    const isTrue = (flag = "") => flag.toUpperCase() === "TRUE";
    const domain = isTrue(subdomains) ? `.${host}` : host;
    return {
      name,
      value,
      domain,
      path,
      secure: isTrue(secure),
      httpOnly: !!httpOnly,
      expires: Number(expires),
    };
  });
