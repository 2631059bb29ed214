import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test } from "vitest";
import { SentinelError } from "../../base/errors.ts";
import { layerLogTo } from "../../services/log/log.ts";
import { Outbox } from "../../services/outbox/outbox.ts";
import { Page } from "../http/page.ts";
import { serveConnection } from "./connection.ts";
import { Peer } from "./peer.ts";

/** A client that has said hello. `answer` is what it says to each delivery. */
async function connected(more = {}, answer: () => unknown = () => null) {
  const [log, carriers] = [[], new Map()];
  const server = createServer((socket) =>
    serveConnection(socket, "token", Effect.void, more).pipe(
      Effect.provideService(Page, { open: (port) => Effect.succeed({ port }) }),
      Effect.provideService(Outbox, {
        carry: (name, carrier) => Effect.sync(() => void carriers.set(name, carrier)),
      }),
      Effect.provide(layerLogTo((entry) => log.push(entry), {})),
      Effect.runFork,
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const peer = new Peer(
    connect((server.address() as AddressInfo).port, "127.0.0.1"),
    async () => answer(),
    1e6,
  );
  onTestFinished(() => peer.close().then(() => void server.close()));
  await peer.ask("hello", { token: "token" });
  return { peer, log, carriers };
}

test("parameters are read leniently, but a caller must be whole", async () => {
  const { peer, carriers } = await connected();
  for (const [port, meant] of [
    [80, { port: 80 }],
    ["80", {}],
    [null, {}],
    [undefined, {}],
  ])
    expect(await peer.ask("page", { port, more: 1 })).toEqual(meant);
  for (const channel of [undefined, "chats", 5]) await peer.ask("carry", { channel });
  expect([...carriers.keys()]).toEqual(["local", "chats", "5"]);
  await expect(peer.ask("call", { operation: 5 })).rejects.toThrow(/no operation ""/);
  for (const caller of [null, {}, { trust: "chat", origin: { channel: 1 } }])
    await expect(peer.ask("call", { operation: "status", caller })).rejects.toThrow(
      "The caller is not well formed.",
    );
});

const REFUSED = { delivered: false, reason: "Its carrier refused it." };

test.each([
  [{ delivered: true, trouble: 5 }, { delivered: true }],
  [{ delivered: "true" }, REFUSED],
  [null, REFUSED],
  [
    { trouble: "Busy.", retry_after_seconds: 1e9 },
    { delivered: false, reason: "Busy.", retryAfterSeconds: 3600 },
  ],
  [{ trouble: null, retry_after_seconds: "5" }, REFUSED],
])("the answer %j to a delivery is the receipt %j", async (answer, receipt) => {
  const { peer, carriers } = await connected({}, () => answer);
  await peer.ask("carry");
  expect(await Effect.runPromise(carriers.get("local").send({}))).toEqual(receipt);
});

test("a failure and a defect are answered and logged, and end no other request", async () => {
  let finish = () => {};
  const { peer, log } = await connected({
    slow: () =>
      Effect.promise(
        () =>
          new Promise((resolve) => {
            finish = () => resolve("done");
          }),
      ),
    full: () => new SentinelError({ code: "storage", message: "The disk is full." }),
    mistyped: () => new SentinelError({ code: "input", message: "Cannot read a private sentence." }),
    broken: () => JSON.parse("{"),
  });
  const slow = peer.ask("slow");
  await expect(peer.ask("full")).rejects.toMatchObject({ code: "storage", message: "The disk is full." });
  await expect(peer.ask("mistyped")).rejects.toMatchObject({ code: "input" });
  await expect(peer.ask("broken")).rejects.toThrow(/^Unexpected failure/);
  finish();
  expect(await slow).toBe("done");
  expect(log).toMatchObject([
    {
      level: "warn",
      message: "The request full failed",
      cause: expect.stringContaining("The disk is full."),
    },
    { level: "error", cause: expect.stringMatching(/SyntaxError.*connection\.test/s) },
  ]);
});
