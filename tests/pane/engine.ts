/** `sentinel serve` with a scripted model, and its API. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { attach } from "../../packages/plugin/src/transport/socket/attach.ts";
import { start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";

export const QUESTION = "Is there a red box?";

export async function serving({
  home = scratch(),
  args = ["--port", "0"],
  script = undefined,
  config = "",
} = {}) {
  const model = await modelServer(script);
  writeFileSync(join(home, "config.yaml"), `base_url: ${model.url}\nrule_min_interval_seconds: 1\n${config}`);
  const engine = start(["serve", ...args], { home });
  await engine.prints(/The page is at/);
  const { peer } = await attach(home);
  const link = await peer.ask("page");
  const api = (path: string, method = "GET", body?: unknown) =>
    fetch(`${link.address}api/plugins/sentinel-vision${path}`, {
      method,
      headers: { authorization: `Bearer ${link.token}` },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
  return {
    ...{ engine, model, home, link, api },
    json: async (path: string, method?: string, body?: unknown) => (await api(path, method, body)).json(),
    /** An operation, as the owner. */
    call: (operation: string, input?: object) => peer.ask("call", { operation, input }),
  };
}
