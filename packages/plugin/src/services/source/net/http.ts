/** GET requests to one camera, with its login and its redirects. The shared HTTP client is too strict for cameras. */
import * as Http from "node:http";
import * as Https from "node:https";
import * as Redacted from "effect/Redacted";
import { USER_AGENT } from "../../../base/version.ts";
import { redirected } from "./address.ts";
import { failureOfSocket, failureOfStatus, redirectLoop, silence } from "./failures.ts";
import { type Signer, signerFor } from "./login.ts";
import { MAX_REDIRECTS, type NetOptions, type SecretUrl } from "./options.ts";

export class HttpCamera {
  readonly #options: NetOptions;
  /** By origin, so that later requests need no challenge. */
  readonly #signers = new Map<string, Signer>();

  constructor(options: NetOptions) {
    this.#options = options;
  }

  /** A successful response, and the URL that gave it. Reading its body fails when the camera falls silent. */
  async get(
    first: SecretUrl,
    signal: AbortSignal,
  ): Promise<{ response: Http.IncomingMessage; url: SecretUrl }> {
    let url = Redacted.value(first);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await this.#logIn(url, signal);
      const { statusCode = 0, headers } = response;
      if (statusCode >= 200 && statusCode < 300) return { response, url: Redacted.make(url) };
      response.destroy();
      if (statusCode >= 400 || !headers.location) throw failureOfStatus(statusCode);
      url = redirected(url, headers.location);
    }
    throw redirectLoop();
  }

  async #logIn(url: URL, signal: AbortSignal): Promise<Http.IncomingMessage> {
    const response = await this.#send(url, signal);
    const challenges = response.headersDistinct["www-authenticate"] ?? [];
    const isChallenge =
      response.statusCode === 401 || (response.statusCode === 403 && !this.#signers.has(url.origin));
    const signer = isChallenge ? signerFor(url, challenges) : undefined;
    if (!signer) return response;
    response.destroy();
    this.#signers.set(url.origin, signer);
    return this.#send(url, signal);
  }

  #send(url: URL, signal: AbortSignal): Promise<Http.IncomingMessage> {
    const { timeoutSeconds, verifyTls, bearer } = this.#options;
    const path = url.pathname + url.search;
    const authorization =
      bearer?.origin === url.origin
        ? `Bearer ${Redacted.value(bearer.token)}`
        : this.#signers.get(url.origin)?.("GET", path);
    return new Promise((resolve, reject) => {
      let body: Http.IncomingMessage | undefined;
      const request = (url.protocol === "https:" ? Https : Http).get(url.origin, {
        path,
        signal,
        headers: {
          "user-agent": USER_AGENT,
          accept: "*/*",
          "cache-control": "no-cache",
          ...(authorization && { authorization }),
        },
        timeout: timeoutSeconds * 1000,
        rejectUnauthorized: verifyTls,
        // Many cameras break the protocol, for one by ending their headers with bare line feeds.
        insecureHTTPParser: true,
      });
      request.on("response", (response) => {
        body = response;
        resolve(response);
      });
      request.on("timeout", () => (body ?? request).destroy(silence(timeoutSeconds)));
      request.on("error", (error) => {
        // The camera may have closed a kept-alive connection just as it was reused.
        if (request.reusedSocket && !body && "code" in error && error.code === "ECONNRESET")
          resolve(this.#send(url, signal));
        else reject(failureOfSocket(error));
      });
    });
  }
}
