/** Answers Basic and Digest challenges (RFC 7617 and 7616), which HTTP and RTSP share. */
import { createHash, randomBytes } from "node:crypto";
import { decoded } from "./address.ts";

/** Gives the `Authorization` header of each request. */
export type Signer = (method: string, uri: string) => string;

const HASHES = new Map([
  ["md5", "md5"],
  ["sha-256", "sha256"],
  ["sha-512-256", "sha512-256"],
]);
/** By name, since a camera may leave a list of words unquoted. */
const SCHEMES = /^(digest|basic|bearer|negotiate|ntlm)$/;

/** UTF-8, one character a byte: the form in which headers are read and written. */
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

const inQuotes = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** The fields of each Digest challenge in a header, which may hold several, of any scheme. */
function digestsIn(header: string): Array<Map<string, string>> {
  const digests: Array<Map<string, string>> = [];
  let fields = new Map<string, string>();
  for (const [, word = "", quoted, bare] of header.matchAll(
    /([\w-]+)(?:[ \t]*=[ \t]*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g,
  )) {
    const [key, value] = [word.toLowerCase(), quoted?.replace(/\\(.)/g, "$1") ?? bare];
    if (value !== undefined) fields.set(key, value);
    else if (SCHEMES.test(key)) {
      fields = new Map();
      if (key === "digest") digests.push(fields);
    }
  }
  return digests;
}

function digestSigner(fields: Map<string, string>, user: string, password: string): Signer | undefined {
  const { realm = "", nonce = "", opaque, algorithm, qop: offered = "" } = Object.fromEntries(fields);
  const isSession = /-sess$/i.test(algorithm ?? "");
  const name = HASHES.get((algorithm ?? "md5").toLowerCase().replace("-sess", ""));
  if (!name) return undefined;
  const hash = (...parts: string[]) => createHash(name).update(parts.join(":"), "latin1").digest("hex");
  const qop = ["auth", "auth-int"].find((each) => offered.split(/[\s,]+/).includes(each));
  const cnonce = randomBytes(8).toString("hex");
  const username = asBytes(user);
  const secret = hash(username, realm, asBytes(password));
  const key = isSession ? hash(secret, nonce, cnonce) : secret;
  let count = 0;
  return (method, uri) => {
    const nc = (++count).toString(16).padStart(8, "0");
    // No request has a body.
    const request = hash(method, uri, ...(qop === "auth-int" ? [hash("")] : []));
    const response = hash(key, nonce, ...(qop ? [nc, cnonce, qop] : []), request);
    const texts = Object.entries({ username, realm, nonce, uri, response, opaque });
    return `Digest ${[
      ...texts.flatMap(([field, value]) => (value === undefined ? [] : [`${field}=${inQuotes(value)}`])),
      ...(algorithm ? [`algorithm=${algorithm}`] : []),
      ...(qop ? [`qop=${qop}`, `nc=${nc}`] : []),
      ...(qop || isSession ? [`cnonce="${cnonce}"`] : []),
    ].join(", ")}`;
  };
}

/** Undefined when the URL has no login. Digest is preferred, since Basic sends the password itself. */
export function signerFor(url: URL, challenges: ReadonlyArray<string>): Signer | undefined {
  const [user, password] = [decoded(url.username), decoded(url.password)];
  if (!user && !password) return undefined;
  const digests = challenges.flatMap(digestsIn);
  const basic: Signer = () => `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
  return digests.length === 0
    ? basic
    : digests.map((digest) => digestSigner(digest, user, password)).find(Boolean);
}
