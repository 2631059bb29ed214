/** GET requests to one camera, with its login, its cookies and its redirects. */
import * as Redacted from "effect/Redacted";
import { USER_AGENT } from "../../../base/version.ts";
import { failureOf } from "../failure.ts";
import { redirected } from "./address.ts";
import { failureOfStatus, redirectLoop } from "./failures.ts";
import { HttpConnection, type Reply } from "./http-connection.ts";
import { type Signer, signerFor } from "./login.ts";
import { MAX_REDIRECTS, type NetOptions, type SecretUrl } from "./options.ts";

const MAX_COOKIES = 32;
const MAX_ORIGINS = MAX_REDIRECTS + 1;

/** What is kept between the requests to one origin. None of it goes to another. */
interface Session {
  connection?: HttpConnection;
  readonly cookies: Map<string, string>;
  /** The answer to the last challenge, and how many requests it has been good for. */
  login?: { readonly sign: Signer; uses: number } | undefined;
  /** The camera takes each nonce once. It may count a second use as a wrong password, and lock the account. */
  needsFreshNonce?: boolean;
}

function keepCookies({ cookies }: Session, reply: Reply): void {
  for (const header of reply.all("set-cookie")) {
    const [, name, value] = /^([^=;]+)=([^;]*)/.exec(header) ?? [];
    if (!name) continue;
    cookies.delete(name);
    if (value && !/;\s*max-age=[0-]/i.test(header) && cookies.size < MAX_COOKIES) cookies.set(name, value);
  }
}

export class HttpCamera {
  readonly #options: NetOptions;
  readonly #sessions = new Map<string, Session>();
  #isClosed = false;

  constructor(options: NetOptions) {
    this.#options = options;
  }

  /** A successful reply, which must be finished, and the URL that gave it. */
  async get(first: SecretUrl): Promise<{ reply: Reply; url: SecretUrl }> {
    let url = Redacted.value(first);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const reply = await this.#logIn(url, this.#sessionAt(url));
      if (reply.status < 300) return { reply, url: Redacted.make(url) };
      await reply.finish();
      const [location] = reply.all("location");
      if (reply.status >= 400 || !location) throw failureOfStatus(reply.status);
      url = redirected(url, location);
    }
    throw redirectLoop();
  }

  /** Also ends the request that is under way. */
  close(): void {
    this.#isClosed = true;
    for (const { connection } of this.#sessions.values()) connection?.close();
  }

  #sessionAt({ origin }: URL): Session {
    const session = this.#sessions.get(origin) ?? { cookies: new Map() };
    this.#sessions.delete(origin);
    this.#sessions.set(origin, session);
    for (const [stale, { connection }] of [...this.#sessions].slice(0, -MAX_ORIGINS)) {
      connection?.close();
      this.#sessions.delete(stale);
    }
    return session;
  }

  async #logIn(url: URL, session: Session): Promise<Reply> {
    if (session.needsFreshNonce) session.login = undefined;
    const earlier = session.login;
    const isResumed = earlier !== undefined || session.cookies.size > 0;
    let reply = await this.#send(url, session);
    // A spent nonce or cookie may be refused with any status, and with no new challenge.
    if (isResumed && reply.status >= 400 && reply.all("www-authenticate").length === 0) {
      await reply.finish();
      session.login = undefined;
      session.cookies.clear();
      reply = await this.#send(url, session);
    }
    const isChallenge = reply.status === 401 || reply.status === 403;
    const sign = isChallenge ? signerFor(url, reply.all("www-authenticate")) : undefined;
    if (sign) {
      await reply.finish();
      session.login = { sign, uses: 0 };
      reply = await this.#send(url, session);
      session.needsFreshNonce ||= earlier?.uses === 1 && reply.status < 400;
    }
    if (session.login) session.login.uses += 1;
    return reply;
  }

  async #send(url: URL, session: Session): Promise<Reply> {
    if (this.#isClosed) throw new Error("The camera's connection was closed.");
    const { bearer } = this.#options;
    const path = url.pathname + url.search;
    const authorization =
      bearer?.origin === url.origin
        ? `Bearer ${Redacted.value(bearer.token)}`
        : session.login?.sign("GET", path);
    const cookie = [...session.cookies].map((pair) => pair.join("=")).join("; ");
    const kept = session.connection?.isIdle ? session.connection : undefined;
    const connection = kept ?? new HttpConnection(url, this.#options);
    session.connection = connection;
    try {
      // Some cameras know a header only in this spelling.
      const reply = await connection.get(path, {
        Host: url.host,
        "User-Agent": USER_AGENT,
        Accept: "*/*",
        "Cache-Control": "no-cache",
        Connection: "keep-alive",
        ...(authorization && { Authorization: authorization }),
        ...(cookie && { Cookie: cookie }),
      });
      keepCookies(session, reply);
      return reply;
    } catch (error) {
      connection.close();
      // The camera may have closed a kept connection just as it was reused, or left stray bytes on it.
      if (kept && failureOf(error).code !== "stalled") return this.#send(url, session);
      throw error;
    }
  }
}
