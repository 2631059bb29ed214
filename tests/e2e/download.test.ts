/** Who fetches perception's model, and when. The hub is a stand-in, so no download here can pass its check. */
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { foldersIn } from "../../packages/plugin/src/services/inference/install.ts";
import { installable } from "../../packages/plugin/src/services/judge/embedded/installable.ts";
import { CHOSEN } from "../../packages/plugin/src/services/judge/embedded/published.ts";
import { PERCEPTION_MODEL } from "../../packages/plugin/src/services/perception/model.ts";
import { run } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const TOKENIZER = `/google/siglip2-base-patch16-224/resolve/${PERCEPTION_MODEL.revision}/tokenizer.json`;
const JUDGES_TOKENIZER = `/${CHOSEN.repository}/resolve/${CHOSEN.revision}/tokenizer.json`;
const clip = roomClip({ seconds: 4, box: [{ from: 2, to: 4 }] });

async function emptyCache(answer: RequestListener = (_, response) => response.writeHead(403).end()) {
  const asked: string[] = [];
  const hub = createServer((request, response) => {
    asked.push(`${request.url} ${request.headers.range ?? ""}`.trim());
    answer(request, response);
  }).listen(0, "127.0.0.1");
  await once(hub, "listening");
  onTestFinished(() => hub.close().closeAllConnections());
  const cache = scratch();
  const HF_ENDPOINT = `http://127.0.0.1:${(hub.address() as AddressInfo).port}`;
  const env = { HF_ENDPOINT, SENTINEL_CACHE: cache, SENTINEL_PERCEPTION: "on" };
  const markInstalled = (model) => {
    for (const folder of Object.values(foldersIn(cache, model))) mkdirSync(folder);
  };
  return { asked, cache, env, markInstalled };
}

async function doctorsRow(env: Record<string, string>) {
  const { lines } = await run(["doctor", "--json", "--model", "none"], { env });
  return lines.flatMap((line) => line.checks ?? [line]).find(({ id }) => id === "perception");
}

test("a download shows progress, resumes, and keeps no content but the pinned", async () => {
  const other = Buffer.alloc(PERCEPTION_MODEL.files["tokenizer.json"].bytes);
  const { asked, cache, env } = await emptyCache((_, response) => response.end(other));
  const downloads = join(cache, "siglip2-base-patch16-224-download");
  mkdirSync(downloads);
  writeFileSync(join(downloads, "tokenizer.json.part"), "{");
  const { code, stderr } = await run(["download"], { env });
  expect([code, asked, readdirSync(downloads)]).toEqual([1, [`${TOKENIZER} bytes=1-`, TOKENIZER], []]);
  expect(stderr).toMatch(/^Downloading siglip2\S+ 0 MB of 1535 MB\n.*sent other content/s);
});

test("a mirror may be named in the .env file", async () => {
  const { asked, env } = await emptyCache();
  const home = scratch();
  writeFileSync(join(home, ".env"), `HF_ENDPOINT=${env.HF_ENDPOINT}\n`);
  await run(["download"], { home, env: { ...env, HF_ENDPOINT: undefined } });
  expect(asked).toEqual([TOKENIZER]);
});

test("the doctor offers the command for a missing model, and fetches nothing", async () => {
  const { asked, env } = await emptyCache();
  expect(await doctorsRow(env)).toMatchObject({
    status: "warn",
    fix: "Run `sentinel download`, which fetches 1650 MB.",
  });
  expect(asked).toEqual([]);
});

test("a model that is there is not fetched again", async () => {
  const { asked, cache, env, markInstalled } = await emptyCache();
  markInstalled(PERCEPTION_MODEL);
  const { code, lines } = await run(["download", "--json"], { env });
  expect([code, asked, lines[0].folder]).toEqual([0, [], foldersIn(cache, PERCEPTION_MODEL).model]);
  expect(await doctorsRow(env)).toMatchObject({ status: "ok", detail: "siglip2-base-patch16-224" });
});

test("with perception off, nothing is fetched or asked for", async () => {
  const { asked, env: on } = await emptyCache();
  const env = { ...on, SENTINEL_PERCEPTION: "off" };
  const { code, lines } = await run(["download", "--json"], { env });
  expect([code, asked, lines[0].folder]).toEqual([0, [], null]);
  expect(await doctorsRow(env)).toMatchObject({
    status: "ok",
    detail: expect.stringMatching(/^switched off/),
  });
});

test.each([
  ["on", [TOKENIZER, JUDGES_TOKENIZER]],
  ["off", [JUDGES_TOKENIZER]],
])("with perception %s, the embedded model's first use asks for %j", async (SENTINEL_PERCEPTION, paths) => {
  const { asked, env } = await emptyCache();
  const { code } = await run(["scan", clip, "a red box"], { env: { ...env, SENTINEL_PERCEPTION } });
  expect([code, asked]).toEqual([0, paths]);
});

test("neither a later use of the embedded model nor a model server fetches it", async () => {
  const { asked, env, markInstalled } = await emptyCache();
  const { events } = await run(["scan", clip, "a red box", "--json", ...(await modelServer()).flags], {
    env,
  });
  expect(events).toHaveLength(1);
  markInstalled(installable(CHOSEN));
  await run(["scan", clip, "a red box"], { env });
  expect(asked).toEqual([]);
});
