import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { signerFor } from "./login.ts";

const CAMERA = new URL("http://zoë:pässe@camera.invalid/");
const md5 = (...parts: string[]) => createHash("md5").update(parts.join(":")).digest("hex");

/** Headers travel as bytes, which Node shows as Latin-1. */
function answerTo(challenge: string): Record<string, string> {
  const header = signerFor(CAMERA, [Buffer.from(challenge).toString("latin1")])("GET", "/a.jpg");
  const fields = Buffer.from(header, "latin1")
    .toString()
    .matchAll(/(\w+)=(?:"([^"]*)"|([^,]*))/g);
  return Object.fromEntries([...fields].map(([, name, quoted, bare]) => [name, quoted ?? bare]));
}

test.each([
  'Digest realm="Küche", nonce="n", qop="auth"',
  'Digest realm="Küche", nonce="n", qop=" auth-int, auth "',
  'Digest realm="Küche", qop=auth,auth-int, nonce="n"',
  'Digest realm="Küche", nonce="n", qop="auth", Digest realm="b", nonce="m", algorithm=SHA-256',
  'Digest realm="b", nonce="m", algorithm=SHA-3, Digest realm="Küche", nonce="n", qop="auth"',
  'Basic realm="a, Digest nonce=x", Digest realm="Küche", nonce="n", qop="auth", Basic realm="c"',
])("the first challenge that can be met is answered from its own fields: %s", (challenge) => {
  const { username, cnonce, response } = answerTo(challenge);
  expect([username, response]).toEqual([
    "zoë",
    md5(md5("zoë:Küche:pässe"), "n", "00000001", cnonce, "auth", md5("GET:/a.jpg")),
  ]);
});

test("auth-int signs the empty body, and a session's key comes with its cnonce", () => {
  const whole = answerTo('Digest realm="r", nonce="n", qop="auth-int"');
  expect(whole.response).toBe(
    md5(md5("zoë:r:pässe"), "n:00000001", whole.cnonce, "auth-int", md5("GET:/a.jpg", md5(""))),
  );
  const { cnonce, response } = answerTo('Digest realm="r", nonce="n", algorithm=MD5-sess');
  expect(response).toBe(md5(md5(md5("zoë:r:pässe"), "n", cnonce), "n", md5("GET:/a.jpg")));
});
