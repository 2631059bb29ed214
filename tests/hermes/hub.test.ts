import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { freePort } from "../support/port.ts";
import { scratch } from "../support/scratch.ts";
import { hermesHome } from "./hermes.ts";
import { camera, QUICK } from "./scene.ts";
import { agentServer, chatServer } from "./servers.ts";

const ANNA = "1001";

test("under a gateway the engine is a hub: a chat watches a node's camera, and Hermes' model judges", {
  timeout: 300_000,
}, async () => {
  const [agent, vision, chats, door] = [
    await agentServer(),
    await modelServer(),
    await chatServer(),
    await camera(),
  ];
  const hermes = hermesHome({
    modelUrl: agent.url,
    reachable: [vision.url],
    chatsUrl: chats.url,
    settings: { hub_listen: `127.0.0.1:${await freePort()}` },
    config: {
      auxiliary: {
        sentinel_vision: { provider: "custom", base_url: vision.url, api_key: "vision-key", model: "eyes" },
      },
      display: { tool_progress: "off" },
    },
  });
  hermes.start(["gateway", "run"]);
  await chats.uses(ANNA, "sentinel_rules", {});

  const home = scratch();
  writeFileSync(join(home, "config.yaml"), JSON.stringify({ ...QUICK, stream_urls: { door: door.url } }));
  const [{ invite }] = (await run(["nodes", "invite", "home", "--json"], { home: hermes.data })).lines;
  expect(await run(["join", "--offer", "stream:door"], { home, input: invite })).toMatchObject({ code: 0 });
  start(["serve", "--port", "0"], { home });

  await chats.uses(ANNA, "sentinel_watch", { what: "a red box", source: "home/stream:door" });
  await vision.asked(1);
  door.showBox();
  expect(showsRed((await chats.gets(ANNA, /^\[Sentinel alert\]/)).photo)).toBe(true);
  expect(vision.looks().at(-1).headers.authorization).toBe("Bearer vision-key");
});
