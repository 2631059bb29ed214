/** Faults that real Home Assistant cannot be made to have. */

import { once } from "node:events";
import { createServer } from "node:http";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Redacted from "effect/Redacted";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { layerSources } from "../../app/sources.ts";
import { HttpCamera } from "../../services/source/net/http.ts";
import { Settings } from "../../settings/settings.ts";
import { httpProxy } from "../../testing/proxies.ts";
import { VirtualTime } from "../../testing/virtual-time.ts";
import { connect } from "./connection.ts";
import { registryOf } from "./queries.ts";
import { serverOf } from "./server.ts";

async function connectTo(greeting: string, { host = "127.0.0.1", env = {} } = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => server.close());
  server.on("connection", (ws) => {
    ws.send(greeting);
    ws.on("message", (data) => {
      const { id, type } = JSON.parse(String(data));
      if (type === "auth") ws.send('{"type":"auth_ok"}');
      else if (type !== "ping")
        ws.send(JSON.stringify({ id, type: "result", success: !/registry/.test(type) }));
    });
  });
  const settings = { home_assistant_url: `${host}:${server.address().port}`, source_timeout_seconds: 1 };
  const time = new VirtualTime("2026-03-02T12:00:00Z");
  const layer = Layer.provideMerge(
    layerSources,
    Settings.layer({ home: "/nowhere", settings, env: { HASS_TOKEN: "t", ...env } }),
  );
  const heard: string[] = [];
  const failure = Effect.runPromise(
    Effect.flip(connect(({ type }) => void heard.push(type))).pipe(
      Effect.provide(Layer.merge(layer, time.layer)),
    ),
  );
  return { time, heard, failure };
}

test("a link that falls silent is given up at the next ping", async () => {
  const { time, heard, failure } = await connectTo('{"type":"auth_required"}');
  await vi.waitFor(() => expect(heard).toContain("connected"), 30_000);
  await time.pass(31);
  expect((await failure).message).toMatch(/silent for 1 second/);
});

test("the WebSocket goes through a tunnel of the proxy, and a refused proxy login is named", async () => {
  const proxy = await httpProxy({ login: "ann:hidden" });
  const through = (login: string) =>
    connectTo('{"type":"auth_required"}', {
      host: "house.test",
      env: { HTTP_PROXY: `${login}@${proxy.host}` },
    });
  const { heard } = await through("ann:hidden");
  await vi.waitFor(() => expect(heard).toContain("connected"), 30_000);
  expect(proxy.seen).toEqual([expect.stringMatching(/^CONNECT house\.test:\d+$/)]);
  expect((await (await through("ann:hidden2")).failure).message).toMatch(
    /^(?!.*hidden).*The proxy in HTTP_PROXY refused the login/,
  );
});

test("another kind of server is named as such", async () => {
  expect((await (await connectTo("hello")).failure).message).toMatch(/does not answer as Home Assistant/);
});

test("the token does not follow a camera's redirect to another server", async () => {
  const seen: Array<string | undefined> = [];
  async function serve(status: number, headers = {}) {
    const server = createServer((request, response) => {
      seen.push(request.headers.authorization);
      response.writeHead(status, headers).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  }
  const origin = await serve(302, { location: await serve(200) });
  const limits = { timeoutSeconds: 30, verifyTls: true };
  await new HttpCamera({ ...limits, bearer: { origin, token: Redacted.make("t") } }).get(
    Redacted.make(new URL(origin)),
  );
  expect(seen).toEqual(["Bearer t", undefined]);
});

test("the address and the token are read as people paste them, and never repeated", async () => {
  const read = (home_assistant_url: string, token: string) =>
    serverOf({ values: { home_assistant_url } }, () => token);
  const { url, token } = await read("HTTP://House.test:8123/lovelace/0", " Bearer abc\r");
  expect([url, Redacted.value(token), String(token)]).toEqual([
    "http://house.test:8123",
    "abc",
    "<redacted>",
  ]);
  expect((await read("wss://house.test/api/websocket", "abc")).url).toBe("https://house.test");
  await expect(read("http://me:hidden@house.test", "abc")).rejects.toThrow(/^(?!.*hidden).*holds a login/);
  await expect(read("house.test", "hidden\nx")).rejects.toThrow(/^(?!.*hidden).*no token has/);
});

test("a child device is in its parent's area, unless it has its own", async () => {
  const tables = {
    area: ["Hall", "Yard"].map((name) => ({ area_id: name.toLowerCase(), name })),
    device: [
      { id: "strip", area_id: "hall" },
      { id: "lamp", area_id: null, parent_device_id: "strip" },
      { id: "pump", area_id: "yard", parent_device_id: "strip" },
    ],
    entity: ["lamp", "pump"].map((id) => ({ entity_id: `switch.${id}`, area_id: null, device_id: id })),
  };
  const registry = await registryOf({ ask: async (type) => tables[/\/(\w+)_registry/.exec(type)[1]] });
  expect([...registry.values()].map(({ area }) => area)).toEqual(["Hall", "Yard"]);
});
