/** A real engine whose output, folder, process or camera fails under it. */
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "sentinel-vision";
import { expect, onTestFinished, test, vi } from "vitest";
import { run, start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const QUESTION = "Is there a red box?";
const BOX = `file:${roomClip({ seconds: 4, box: [{ from: 0, to: 4 }] })}?loop=true`;
const until = <A>(check: () => Promise<A>) => vi.waitFor(check, { timeout: 90_000, interval: 500 });

async function folder(): Promise<string> {
  const home = scratch();
  writeFileSync(join(home, "config.yaml"), `base_url: ${(await modelServer()).url}\n`);
  return home;
}

async function serving() {
  const home = await folder();
  const engine = start(["serve"], { home });
  await engine.prints(/engine is running/);
  return { engine, home, cli: async (...args: string[]) => (await run([...args, "--json"], { home })).lines };
}

test("with its output closed, the engine goes on, keeps the alert, and can still be stopped", async () => {
  const { engine, cli } = await serving();
  engine.child.stdout.destroy();
  await cli("rules", "add", BOX, "--question", QUESTION);
  await until(async () =>
    expect((await cli("status"))[0].delivery.reason).toMatch(/1 alert waiting. Run `sentinel events/),
  );
  expect(await cli("stop")).toEqual([{ stopped: true }]);
  expect((await engine.done).code).toBe(0);
});

test.each([
  ["moved", (home: string) => renameSync(home, join(scratch(), "moved"))],
  // The engine may add a file while the folder is being emptied.
  ["deleted", (home: string) => until(async () => rmSync(home, { recursive: true, force: true }))],
])("an engine whose folder is %s says so, and ends with a failure", async (_, mishap) => {
  const { engine, home, cli } = await serving();
  await cli("rules", "add", BOX, "--question", QUESTION);
  await engine.prints(/ALERT/);
  await mishap(home);
  const { code, stdout, stderr } = await engine.done;
  expect([code, stdout, stderr]).toEqual([
    1,
    expect.stringContaining("Nothing is being watched"),
    expect.stringContaining("was moved, deleted or replaced"),
  ]);
});

test("an alert whose handler throws comes again", async () => {
  const sentinel = await serve({ home: await folder() });
  onTestFinished(() => sentinel.close());
  await sentinel.call("watch", { source: BOX, question: QUESTION });
  const [seen, done] = [[] as unknown[], new AbortController()];
  await sentinel.handleAlerts(
    async (message) => {
      if (seen.push(message.event_id) === 1) throw new Error("The password is hunter2");
      expect(JSON.stringify(await sentinel.call("events"))).not.toContain("hunter2");
      done.abort();
    },
    { signal: done.signal },
  );
  expect(seen).toEqual([1, 1]);
  await until(async () => expect((await sentinel.call("events")).events[0].delivery).toMatch(/^delivered/));
});

test("doctor is not ready while a camera refuses its password, with an engine or without", async () => {
  const camera = createServer((_, reply) =>
    reply.writeHead(401, { "www-authenticate": 'Basic realm="c"' }).end(),
  );
  await once(camera.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void camera.close());
  const home = await folder();
  await run(
    [
      "rules",
      "add",
      `http://127.0.0.1:${(camera.address() as AddressInfo).port}/a.jpg`,
      "--question",
      QUESTION,
    ],
    { home },
  );
  const failures = async () =>
    (await run(["doctor", "--json"], { home })).lines.flatMap(({ status, id }) =>
      status === "fail" ? [id] : [],
    );
  expect(await failures()).toEqual([expect.stringMatching(/^rule:/)]);
  await start(["serve"], { home }).prints(/Cannot see/);
  expect(await failures()).toEqual([expect.stringMatching(/^rule:/)]);
});
