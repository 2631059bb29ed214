import { createServer, type RequestListener, request } from "node:http";
import { text as readAll } from "node:stream/consumers";
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect } from "vitest";
import { addCode, addDevice, listDevices } from "../../packages/plugin/src/store/access.ts";
import { Rig } from "../../packages/plugin/src/testing/rig.ts";
import { requestListener } from "../../packages/plugin/src/transport/http/request-guard.ts";
import { damaged, fuzz, wordsIn } from "./fuzz.ts";
import { withServer } from "./servers.ts";

const WORDS = wordsIn(`/|..|%|%2e|?|=|"|{|}|[|]|null|true|Bearer |api`);
const PATHS = ["/api/sign-in", "/api/action", "/api/device", "/api/plugins/sentinel-vision/rules"];
const printable = (text: string) => text.replace(/[^!-~]/g, "");

const attempt = fc.record({
  path: fc.oneof(fc.constantFrom(...PATHS), damaged(PATHS, WORDS)),
  body: damaged(['{"code":"CODE","confirm":true}'], WORDS),
  authorization: damaged(["Bearer TOKEN"], WORDS),
  cut: fc.nat(15),
});

/** The secret with one character changed. */
const mistyped = (secret: string, at: number) =>
  secret.slice(0, at) + (secret[at] === "a" ? "b" : "a") + secret.slice(at + 1);

fuzz(
  "phone links: with a mistyped code or token, any request is refused, signs nobody in and spends no code",
  fc.asyncProperty(fc.array(attempt, { minLength: 25, maxLength: 25 }), async (attempts) => {
    const rig = new Rig();
    const listener = await new Promise<RequestListener>((resolve) =>
      rig.fork(
        requestListener({ misdirection: () => undefined, originOf: (host) => `http://${host}` }).pipe(
          Effect.map(resolve),
          Effect.andThen(Effect.never),
          Effect.scoped,
        ),
      ),
    );
    const { wallMs } = rig.time;
    const [token, code] = await rig.read((store) => [
      addDevice(store, "A phone", wallMs),
      addCode(store, { purpose: "pair", event_id: null }, wallMs, wallMs + 60_000),
    ]);
    await withServer(createServer(listener), async (host) => {
      const post = (path: string, body: string, authorization: string) =>
        new Promise<{ status: number | undefined; text: string }>((resolve, reject) =>
          request(`http://${host}`, { method: "POST", path, headers: { authorization } }, async (reply) =>
            resolve({ status: reply.statusCode, text: await readAll(reply) }),
          )
            .on("error", reject)
            .end(body),
        );
      for (const { path, body, authorization, cut } of attempts) {
        const { status, text } = await post(
          `/api/${printable(path).slice(5)}`,
          body.replace("CODE", mistyped(code, cut)),
          authorization.replace(/[^ -~]/g, "").replace("TOKEN", mistyped(token, cut)),
        );
        expect([400, 401]).toContain(status);
        expect(text).not.toContain(code.slice(-10));
      }
      expect(await rig.read(listDevices)).toHaveLength(1);
      expect((await post("/api/sign-in", JSON.stringify({ code }), "")).status).toBe(200);
    }).finally(() => rig.stop());
    rig.db.close();
  }),
  3,
);
