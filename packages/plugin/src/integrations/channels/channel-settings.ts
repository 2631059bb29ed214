/** One channel's entry in the config file. It remembers each secret that it hands out, to keep it out of messages. */
import * as Redacted from "effect/Redacted";
import { badInput } from "../../base/errors.ts";
import type { JsonObject } from "../../base/text/json.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import { quoted } from "../../base/text/plain.ts";
import { maskerOf } from "../../base/text/secrets.ts";
import { decoded, PLACEHOLDER, type SecretLookup } from "../../services/source/net/address.ts";
import { lettersOf } from "../../settings/channels.ts";
import { flag, type Kind, text } from "../../settings/kinds.ts";
import type { Configuration } from "../../settings/settings.ts";

const COMMON_KEYS = ["type", "photo", "notices", "links"];

/** A channel's address, which often has a token in its path. */
export type SecretUrl = Redacted.Redacted<URL>;

export const urlBelow = (server: SecretUrl, path: string): SecretUrl =>
  Redacted.make(new URL(`./${path}`, Redacted.value(server)));

export class ChannelSettings {
  readonly configuration: Configuration;
  readonly #typed: JsonObject;
  readonly #lookup: SecretLookup;
  readonly #secrets = new Set<string>();

  constructor(typed: JsonObject, configuration: Configuration, lookup: SecretLookup) {
    this.configuration = configuration;
    this.#typed = typed;
    this.#lookup = lookup;
  }

  /** A misspelt key is an error, since a lost `token` or `server` would send photos where they were not meant to go. */
  allow(...own: string[]): void {
    const keys = [...own, ...COMMON_KEYS];
    const stray = Object.keys(this.#typed).find((key) => !keys.map(lettersOf).includes(lettersOf(key)));
    if (stray === undefined) return;
    // A line that lacks the space after its colon is all key, secret included.
    const shown = /^[\w -]{1,20}$/.test(stray) ? ` ${quoted(stray)}` : "";
    throw badInput(
      `It has an unknown key${shown}.${didYouMean(stray, keys) || ` Use only ${keys.join(", ")}.`}`,
    );
  }

  raw(key: string): unknown {
    const value = Object.entries(this.#typed).find(([typed]) => lettersOf(typed) === lettersOf(key))?.[1];
    return value === null || value === "" ? undefined : value;
  }

  value<A>(key: string, kind: Kind<A>): A | undefined {
    if (this.raw(key) === undefined) return undefined;
    const value = kind.read(this.raw(key));
    if (value === undefined) throw badInput(`Its ${key} is not valid. Make it ${kind.expected}.`);
    return value;
  }

  flag(key: string, fallback: boolean): boolean {
    return this.value(key, flag) ?? fallback;
  }

  /** With its placeholders filled in. */
  async text(key: string): Promise<string> {
    const template = this.value(key, text);
    if (!template) throw badInput(`It has no ${key}. Add that to its entry in config.yaml.`);
    const values = new Map<string, string>();
    for (const [, name = ""] of template.matchAll(PLACEHOLDER)) {
      const value = (await this.#lookup(name))?.trim();
      if (!value) throw badInput(`The secret ${name} is not set. Set it in the .env file.`);
      values.set(name, value);
      this.conceal(value);
    }
    const filled = template.replace(PLACEHOLDER, (_, name: string) => values.get(name) ?? "");
    if (/\p{Cc}/u.test(filled)) throw badInput(`Its ${key} holds a line break. Put it on one line.`);
    return filled;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  /** People paste their config files into bug reports, so a secret may not be written there. */
  async secret(key: string): Promise<Redacted.Redacted> {
    if (this.has(key) && this.value(key, text)?.search(PLACEHOLDER) === -1)
      throw badInput(
        `Its ${key} is a secret. Put it in the environment or in the .env file, and write \${NAME} in its place.`,
      );
    return Redacted.make(await this.text(key));
  }

  /** All of a URL but its host counts as secret. */
  async url(key: string, isSecret = false): Promise<SecretUrl> {
    const typed = isSecret ? Redacted.value(await this.secret(key)) : await this.text(key);
    const url = URL.canParse(typed) ? new URL(typed) : undefined;
    if (!url || !/^https?:$/.test(url.protocol))
      throw badInput(`Its ${key} is not a web address. Start it with https:// or http://.`);
    if (url.password) await this.secret(key);
    const parts = [...url.pathname.split("/"), ...url.searchParams.values()];
    for (const part of [url.href, url.password, ...parts.filter(({ length }) => length >= 10)])
      this.conceal(part, decoded(part));
    return Redacted.make(url);
  }

  /** The address of a service's API, ending in a slash. */
  async server(fallback: string): Promise<SecretUrl> {
    const url = this.has("server") ? Redacted.value(await this.url("server")) : new URL(fallback);
    url.pathname = url.pathname.replace(/\/*$/, "/");
    return Redacted.make(url);
  }

  conceal(...secrets: string[]): void {
    for (const secret of secrets) this.#secrets.add(secret);
  }

  mask(message: string): string {
    return maskerOf([...this.#secrets])(message);
  }
}
