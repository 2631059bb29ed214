/** Operations, REST routes and searches, against the real engine on virtual time. */
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect, vi } from "vitest";
import { runCommand } from "../../packages/plugin/src/integrations/hermes/command.ts";
import { Hosts } from "../../packages/plugin/src/integrations/hermes/hosts.ts";
import { OWNER } from "../../packages/plugin/src/operations/caller.ts";
import type { Services } from "../../packages/plugin/src/operations/operation.ts";
import { PANE_OPERATIONS } from "../../packages/plugin/src/operations/pane/table.ts";
import { parametersOf } from "../../packages/plugin/src/operations/parameters.ts";
import { OPERATIONS } from "../../packages/plugin/src/operations/table.ts";
import { chat, Rig } from "../../packages/plugin/src/testing/rig.ts";
import { ranged } from "../../packages/plugin/src/transport/http/range.ts";
import { replyOf } from "../../packages/plugin/src/transport/http/reply.ts";
import { respond } from "../../packages/plugin/src/transport/http/router.ts";
import { anyJson, damaged, expectClear, fuzz, textOf, wordsIn } from "./fuzz.ts";

/** These two try the machine's real devices, and `masks` writes a real file. Their schemas are checked alone. */
const REACH_OUT = ["sources", "setup_check", "masks"];
const RULE = "RULE";
const WORDS = wordsIn(
  `${RULE}|camera:0|camera:1|screen|today|2h|9:00|mon|UTC|mug|correct|yes|all|terminal:|ls|light.a=on|"|*|-|NEAR(|%|1`,
);

/** An engine with one rule and one event. */
async function withEngine(work: (rig: Rig, ruleId: string) => Promise<void>) {
  const rig = new Rig();
  try {
    const ruleId = await rig.watch("mug");
    rig.stage.cut("mug");
    await rig.pass(20);
    expect(rig.alerts).toHaveLength(1);
    await work(rig, ruleId);
  } finally {
    await rig.stop();
    rig.db.close();
  }
}

/** Lets time pass until it ends. Gives its result or its refusal, and throws anything else. */
async function settled(rig: Rig, effect: Effect.Effect<unknown, unknown, Services>) {
  const exits = [];
  rig.fork(Effect.map(Effect.exit(effect), (exit) => void exits.push(exit)));
  for (let waits = 0; exits.length === 0 && waits < 100; waits += 1) {
    // Some operations load code, which takes real time.
    if (waits > 5) await vi.dynamicImportSettled();
    await rig.pass(waits);
  }
  expect(exits, "never answered").toHaveLength(1);
  return Effect.runPromise(Effect.catch(exits[0], (error) => Effect.succeed(expectClear(error))));
}

const text = textOf(WORDS, 3);

/** Mostly what the schema allows, with few fields at once, so that the operation itself runs. */
function inputFor(schema): fc.Arbitrary<unknown> {
  const { type, properties = {}, required = [], items, enum: choices, description = "" } = schema;
  if (type === "object") {
    const names = Object.keys(properties);
    const fieldOf = (name: string) => [
      name,
      fc.oneof({ weight: 12, arbitrary: inputFor(properties[name]) }, anyJson(text)),
    ];
    return fc
      .subarray(names, { maxLength: Math.min(3, names.length) })
      .chain((some) => fc.record(Object.fromEntries([...required, ...some].map(fieldOf))));
  }
  if (choices) return fc.constantFrom(...choices);
  if (type === "array") return fc.array(inputFor(items), { maxLength: 4 });
  if (type === "boolean") return fc.boolean();
  if (type === "string")
    return /rule's id/.test(description) ? fc.constant(RULE) : fc.oneof(fc.constantFrom(...WORDS), text);
  return fc.constantFrom(1, 1, 0, 0.5, 7, 604_800, Number.MAX_SAFE_INTEGER);
}

const EVERY = Object.entries({ ...OPERATIONS, ...PANE_OPERATIONS });
const call = fc.oneof(
  ...EVERY.map(([name, { input }]) => fc.tuple(fc.constant(name), inputFor(parametersOf(input)))),
);

fuzz(
  "operations: any input gets a result or a clear refusal, and the engine goes on",
  fc.asyncProperty(
    fc.array(call, { minLength: 20, maxLength: 20 }),
    fc.constantFrom(OWNER, OWNER, chat("ann")),
    (calls, caller) =>
      withEngine(async (rig, ruleId) => {
        for (const [name, typed] of calls) {
          const input = JSON.parse(JSON.stringify(typed).replaceAll(RULE, ruleId));
          const operation = OPERATIONS[name] ?? PANE_OPERATIONS[name];
          JSON.stringify(
            await settled(
              rig,
              operation.call(REACH_OUT.includes(name) ? { ...input, stray: 1 } : input, caller),
            ),
          );
        }
        await rig.pass(60);
        expect((await rig.call("status")).engine.running).toBe(true);
      }),
  ),
  15,
);

const ROUTES = [
  "GET /status",
  "GET /rules",
  "GET /frame/camera:0",
  `POST /rules/${RULE}/pause`,
  `DELETE /rules/${RULE}`,
  "POST /watch",
  "GET /events",
  "GET /events/1/snapshot",
  "GET /events/1/clip",
  "POST /events/1/feedback",
  "POST /call/history",
];
const request = fc.record({
  line: fc.oneof(fc.constantFrom(...ROUTES), damaged(ROUTES, [...WORDS, "/", ".."])),
  query: textOf([...WORDS, "limit=", "since=", "rule_id=", "encoding=data_url", "&"], 4),
  body: fc.oneof(
    fc.constant(""),
    damaged(['{"text": "a fox appears", "source": "camera:0"}', '{"verdict": "correct"}'], WORDS),
    fc
      .dictionary(fc.constantFrom("text", "recipe", "source", "verdict"), anyJson(text))
      .map((body) => JSON.stringify(body)),
    fc.constant(`{"text": ${"[".repeat(8000)}${"]".repeat(8000)}}`),
  ),
});

fuzz(
  "REST: any request is answered, and never with a failure of the server",
  fc.asyncProperty(fc.array(request, { minLength: 20, maxLength: 20 }), (requests) =>
    withEngine(async (rig, ruleId) => {
      for (const { line, ...rest } of requests) {
        const [method, ...path] = line.replace(RULE, ruleId).split(" ");
        const { status, body } = await settled(rig, respond({ method, path: path.join(" "), ...rest }));
        expect([200, 400, 404], `${line}: ${body}`).toContain(status);
        if (status !== 200)
          expect(JSON.parse(body)).toEqual({ ok: false, error: expect.stringMatching(/^\P{Cc}{10,}$/u) });
      }
    }),
  ),
  10,
);

/** The others write to Hermes' home, or try real devices. */
const subcommand = fc.constantFrom("Status", "ls", "pause", "resume", "test", "why", "here", "constructor");

fuzz(
  "slash commands: any words get a printable answer",
  fc.asyncProperty(fc.array(fc.tuple(subcommand, text, text), { minLength: 20, maxLength: 20 }), (lines) =>
    withEngine(async (rig, ruleId) => {
      for (const words of lines) {
        const line = words.join(" ").replace(RULE, ruleId);
        const reply = await settled(
          rig,
          runCommand(new Hosts(), Effect.void, line, { route: {}, local: true }),
        );
        expect(reply.text, line).toMatch(/^[\P{Cc}\n]+$/u);
      }
    }),
  ),
  5,
);

fuzz(
  "search words: no sign is syntax, so a word is found beside anything",
  fc.asyncProperty(
    fc.array(textOf(wordsIn(`"|*|(|)|^|-|+|:|{|}| AND | NOT | OR |NEAR(|caption:|'|fox`), 6), {
      minLength: 30,
      maxLength: 30,
    }),
    (noises) =>
      withEngine(async (rig) => {
        for (const noise of noises) {
          await rig.call("events", { text: noise });
          expect((await rig.call("events", { text: `${noise} mug` })).events, noise).toHaveLength(1);
        }
      }),
  ),
  5,
);

fuzz(
  "Range headers: the bytes sent are the ones that the reply names",
  fc.property(
    fc.uint8Array({ maxLength: 40 }),
    damaged(["bytes=2-9", "bytes=-5", "bytes=30-"], [..."0123456789-,="]),
    (bytes, range) => {
      const whole = Buffer.from(bytes);
      const { status, headers, body } = ranged(replyOf(200, "video/mp4", whole), range);
      if (status === 200) return void expect(body).toEqual(whole);
      if (status === 416) return void expect(headers["content-range"]).toBe(`bytes */${whole.length}`);
      const [first, last, total] = /^bytes (\d+)-(\d+)\/(\d+)$/
        .exec(headers["content-range"])
        .slice(1)
        .map(Number);
      expect([status, total, first <= last && last < total]).toEqual([206, whole.length, true]);
      expect(body).toEqual(whole.subarray(first, last + 1));
    },
  ),
);
