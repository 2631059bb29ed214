/** GET requests to one camera, with its login and its redirects. */
import * as Http from "node:http";
import * as Https from "node:https";
import { USER_AGENT } from "../../../base/version.ts";
import { redirected } from "./address.ts";
import { type Signer, signerFor } from "./login.ts";
import {
  failureOfSocket,
  failureOfStatus,
  MAX_REDIRECTS,
  type NetOptions,
  redirectLoop,
  silence,
} from "./trouble.ts";

export class HttpCamera {
  readonly #options: NetOptions;
  /** By origin, so that later requests need no challenge. */
  readonly #signers = new Map<string, Signer>();

  constructor(options: NetOptions) {
    this.#options = options;
  }

  /** A successful response, and the URL that gave it. Reading its body fails when the camera falls silent. */
  async get(first: URL): Promise<{ response: Http.IncomingMessage; url: URL }> {
    let url = first;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await this.#logIn(url);
      const { statusCode = 0, headers } = response;
      if (statusCode >= 200 && statusCode < 300) return { response, url };
      response.destroy();
      if (statusCode >= 400 || !headers.location) throw failureOfStatus(statusCode);
      url = redirected(url, headers.location);
    }
    throw redirectLoop();
  }

  async #logIn(url: URL): Promise<Http.IncomingMessage> {
    const response = await this.#send(url);
    const challenges = response.headersDistinct["www-authenticate"] ?? [];
    const isChallenge =
      response.statusCode === 401 || (response.statusCode === 403 && !this.#signers.has(url.origin));
    const signer = isChallenge ? signerFor(url, challenges) : undefined;
    if (!signer) return response;
    response.destroy();
    this.#signers.set(url.origin, signer);
    return this.#send(url);
  }

  #send(url: URL): Promise<Http.IncomingMessage> {
    const { signal, timeoutSeconds, verifyTls, bearer } = this.#options;
    const path = url.pathname + url.search;
    const authorization =
      bearer?.origin === url.origin ? `Bearer ${bearer.token}` : this.#signers.get(url.origin)?.("GET", path);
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
        // Cameras end their headers with bare line feeds, and worse.
        insecureHTTPParser: true,
      });
      request.on("response", (response) => {
        body = response;
        resolve(response);
      });
      request.on("timeout", () => (body ?? request).destroy(silence(timeoutSeconds)));
      request.on("error", (error) => {
        // The camera may have dropped a kept connection just as it was taken up again.
        if (request.reusedSocket && !body && "code" in error && error.code === "ECONNRESET")
          resolve(this.#send(url));
        else reject(failureOfSocket(error));
      });
    });
  }
}
