/** Notifications from the built command, as a user sets them up. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: they are the config file's placeholders.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "sentinel-vision";
import { expect, onTestFinished, test, vi } from "vitest";
import { attach } from "../../packages/plugin/src/transport/socket/attach.ts";
import { run, start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip, showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { hasNtfy, ntfyServer, service } from "./services.ts";

const RULE = [
  `${roomClip({ seconds: 12, box: [{ from: 6, to: 12 }] })}?speed=4`,
  "--question",
  "Is there a red box?",
];

async function homeWith(channels: object, env = "") {
  const home = scratch();
  writeFileSync(join(home, "config.yaml"), JSON.stringify({ base_url: (await modelServer()).url, channels }));
  writeFileSync(join(home, ".env"), env);
  return { home, cli: (...args: string[]) => run([...args, "--json"], { home }) };
}

test.runIf(hasNtfy)("a stored rule reaches ntfy past a channel that hangs and one that is gone", async () => {
  const [ntfy, hung, gone] = [
    await ntfyServer(),
    await service(() => new Promise(() => {})),
    await service(() => [404]),
  ];
  const { home, cli } = await homeWith(
    {
      a: { type: "webhook", url: hung.url },
      club: { type: "discord", url: "${CLUB}" },
      phone: { type: "ntfy", server: ntfy.url, topic: "porch" },
    },
    `CLUB=${gone.url}/api/webhooks/1/hush-hush-0123\n`,
  );
  await cli("rules", "add", ...RULE);
  const engine = start(["serve", "--json", "--port", "0"], { home });
  await engine.prints(/Cannot notify club/);
  const [alert] = await vi.waitUntil(
    async () => (await ntfy.messages("porch")).at(0) && ntfy.messages("porch"),
    20_000,
  );
  expect(showsRed(await ntfy.photoOf(alert))).toBe(true);
  const { stdout, lines } = await cli("events");
  expect(lines[0].delivery).toMatch(
    /^partly delivered: reached local, phone; a held: waiting to be sent; club held: Discord .*\(404\)/,
  );
  engine.child.kill();
  const files = readdirSync(home).filter((name) => name.startsWith("sentinel.db"));
  const kept = files.map((name) => readFileSync(join(home, name), "latin1"));
  expect([stdout, (await engine.done).stdout, ...kept].join()).not.toContain("hush");
});

test("a watch notifies only the channels it names, and says what did not get through", async () => {
  const [good, bad, other] = [await service(), await service(() => [403]), await service()];
  const hook = ({ url }) => ({ type: "webhook", url });
  const { cli } = await homeWith({ good: hook(good), bad: hook(bad), other: hook(other) });
  const { code, notices, lines } = await cli("watch", ...RULE, "--notify", "Good", "--notify", "bad");
  expect([code, lines.at(-1).type, notices.at(-1).message]).toEqual([
    0,
    "summary",
    "1 alert did not reach bad.",
  ]);
  expect(showsRed(Buffer.from(good.requests[0].fields.photo_base64, "base64"))).toBe(true);
  expect([good.requests.length, other.requests.length]).toEqual([1, 0]);
  expect((await cli("events")).lines[0].delivery).toMatch(
    /^partly delivered: reached good; bad failed: .*403/,
  );
  expect(await cli("watch", ...RULE, "--notify", "godo")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no channel "godo"'),
  });
});

test("with no engine, doctor sends each channel a picture, and nothing unless asked", async () => {
  const { url, requests } = await service();
  const { cli } = await homeWith({ hook: { type: "webhook", url } });
  expect((await cli("doctor")).lines).toContainEqual(
    expect.objectContaining({ id: "channel:hook", status: "ok" }),
  );
  expect(requests).toEqual([]);
  const { lines } = await cli("doctor", "--test-delivery");
  expect(lines.at(-1).delivery_test).toEqual({ delivered: true, via: "hook", detail: "" });
  expect(requests).toMatchObject([
    { fields: { type: "test", photo_base64: expect.stringMatching(/^\/9j\//) } },
  ]);
});

test("an agent may test the channels once a minute, a chat never, and the owner at will; a followed rule has none", async () => {
  const { url, requests } = await service();
  const { home } = await homeWith({ hook: { type: "webhook", url } });
  const sentinel = await serve({ home });
  onTestFinished(() => sentinel.close());
  const { peer } = await attach(home);
  const sentAfter = async (trust: string, chat: string | null = null) => {
    const caller = { trust, origin: { channel: "local", chat, route: {} } };
    await peer.ask("call", {
      operation: "setup_check",
      input: { test_delivery: true, probe: false },
      caller,
    });
    return requests.length;
  };
  const counts = [await sentAfter("local"), await sentAfter("local"), await sentAfter("owner")];
  expect([...counts, await sentAfter("chat", "guest")]).toEqual([1, 1, 2, 2]);
  const followed = await peer.ask("follow", { input: { what: "a cat", source: `folder:${scratch()}` } });
  expect(followed.rule.notify).toEqual(["none"]);
});
