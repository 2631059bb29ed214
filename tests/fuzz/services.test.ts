import { createServer } from "node:http";
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect } from "vitest";
import { makeSources } from "../../packages/plugin/src/app/sources.ts";
import { openChannel, sendThrough } from "../../packages/plugin/src/integrations/channels/send.ts";
import { asPlainReply } from "../../packages/plugin/src/services/judge/endpoint/streamed-reply.ts";
import { Sources } from "../../packages/plugin/src/services/source/sources.ts";
import { configure, Settings } from "../../packages/plugin/src/settings/settings.ts";
import { anyJson, damaged, fuzz, neverHangs, textOf, wordsIn } from "./fuzz.ts";
import { withServer } from "./servers.ts";

const SECRET = "hunter2xyzhunter2xyz";
const said = textOf([SECRET, ...wordsIn("chat not found|too long|rate_limited|components|<html>|ok")], 4);
const field = fc.oneof(anyJson(said), fc.constantFrom(-5, 30, 1e308, 10_015, 220_001));
const json = fc.record(
  {
    ...{
      ok: fc.boolean(),
      error: field,
      code: field,
      message: field,
      description: field,
      retry_after: field,
    },
    parameters: fc.record({ retry_after: field, migrate_to_chat_id: field }, { requiredKeys: [] }),
  },
  { requiredKeys: [] },
);

const entriesAt = (server: string) => ({
  ntfy: { server, topic: "alerts", token: `\${KEY}` },
  telegram: { server, token: `1:\${KEY}`, chat_id: "5" },
  slack: { server, token: `\${KEY}`, channel: "C0123456789" },
  discord: { url: `${server}/api/webhooks/1/\${KEY}` },
  webhook: { url: `${server}/\${KEY}` },
});

// The message has no photo, so no address that a reply names is ever called.
fuzz(
  "replies of chat services: only a success counts as sent, and a failure is one line with no secret",
  fc.asyncProperty(
    fc.constantFrom(...Object.keys(entriesAt(""))),
    fc.constantFrom(200, 200, 302, 400, 400, 401, 404, 413, 429, 500),
    fc.oneof({ weight: 4, arbitrary: json.map((each) => JSON.stringify(each)) }, said),
    async (type, status, body) => {
      const service = createServer((request, response) =>
        request.resume().on("end", () => response.writeHead(status).end(body)),
      );
      const error = await withServer(service, (host) => {
        const channels = { [type]: entriesAt(`http://${host}`)[type] };
        const settings = configure({ home: "/nowhere", env: { KEY: SECRET }, settings: { channels } });
        return openChannel(type).pipe(
          Effect.orDie,
          Effect.flatMap((channel) => sendThrough(channel, "1", { type: "notice", message: "Hello." })),
          Effect.match({ onSuccess: () => undefined, onFailure: (failure) => failure }),
          Effect.provideService(Settings, settings),
          Effect.provideService(Sources, makeSources(settings)),
          Effect.runPromise,
        );
      });
      if (!error) return void expect(status).toBe(200);
      expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
      expect(error.message).not.toMatch(new RegExp(`${SECRET}|Cannot convert`));
    },
  ),
  60,
);

const STREAM = [...wordsIn(`data: |event: |[DONE]|{|}|"delta"|"choices":[|]|:|null`), "\n", "\r\n"];
const eventOf = (choice: object) => `data: ${JSON.stringify({ choices: [choice] })}`;

fuzz(
  "streamed model replies: the pieces are joined as they were, and a stream that was cut gives no answer",
  fc.property(
    fc.array(textOf(STREAM, 4).filter(Boolean), { minLength: 1 }),
    fc.constantFrom("\n", "\n\n", "\r\n\r\n"),
    fc.nat(),
    (pieces, gap, cut) => {
      const events = pieces.map((content) => eventOf({ delta: { content } }));
      const body = [...events, eventOf({ delta: {}, finish_reason: "stop" })].join(gap);
      expect(JSON.parse(asPlainReply(body)).choices[0].message.content).toBe(pieces.join(""));
      expect(JSON.parse(asPlainReply(body.slice(0, 5 + (cut % (body.length - 5)))))).not.toHaveProperty(
        "choices",
      );
    },
  ),
);

fuzz(
  "streamed model replies: a damaged one is left as it is, or becomes JSON",
  fc.property(damaged([`${eventOf({ delta: { content: "a" } })}\n\ndata: [DONE]`], STREAM), (body) => {
    const plain = asPlainReply(body);
    if (plain !== body) expect(Object.keys(JSON.parse(plain))[0]).toMatch(/^(choices|error)$/);
  }),
);
neverHangs("streamed model replies", STREAM, 100_000, asPlainReply, 5);
