import { expect, test } from "vitest";
import { SecretAwaited } from "../../services/source/failure.ts";
import { Hosts } from "./hosts.ts";

const PRESENCE = { role: "gateway", model: "any", old_plugin_runs: false } as const;

test("a secret that is wanted before Hermes has attached comes when it does", async () => {
  const hosts = new Hosts(true);
  const wanted = hosts.secret("TOKEN");
  hosts.attach({ ask: async () => ({ value: "hush" }) }, PRESENCE);
  expect(await wanted).toBe("hush");
});

test("a Hermes that cannot answer yet is not taken to have no such secret", async () => {
  const hosts = new Hosts(true);
  hosts.attach({ ask: () => Promise.reject(new Error("Not in a turn.")) }, PRESENCE);
  await expect(hosts.secret("TOKEN")).rejects.toBeInstanceOf(SecretAwaited);
});
