/** The plugin's `tools.json` and `plugin.yaml` are made here, from the engine's own definitions. `vitest -u` rewrites them. */
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { VERSION } from "../../base/version.ts";
import { parametersOf } from "../../operations/parameters.ts";
import { OPERATIONS } from "../../operations/table.ts";
import { SETTINGS } from "../../settings/table.ts";
import { nameOf, TOOLS } from "./tools.ts";

test("tools.json says what the engine takes", async () => {
  const tools = TOOLS.map((tool) => {
    const { description, input } = OPERATIONS[tool.operation];
    return {
      emoji: tool.emoji,
      schema: {
        name: nameOf(tool),
        description: [description, tool.advice].filter(Boolean).join(" "),
        parameters: parametersOf(input),
      },
    };
  });
  await expect(`${JSON.stringify(tools, null, 2)}\n`).toMatchFileSnapshot("../../../hermes/tools.json");
});

function typeOf({ kind, fallback }): string {
  if (typeof fallback === "number") return kind.expected.includes("whole") ? "int" : "float";
  if (typeof fallback === "object") return Array.isArray(fallback) ? "list" : "dict";
  return typeof fallback === "boolean" ? "bool" : "str";
}

test("plugin.yaml declares the tools and the settings", async () => {
  const slots = [1, 2, 3, 4].map((slot) => [`stream_url_${slot}`, `SENTINEL_STREAM_URL_${slot}`]);
  const settings = Object.entries(SETTINGS).map(([name, setting]) => [
    name,
    { type: typeOf(setting), default: setting.fallback, description: setting.kind.expected },
  ]);
  const secrets = slots.map(([name, env]) => [
    name,
    { type: "secret", env, description: `A whole camera URL, for use as \${${env}} in stream_urls` },
  ]);
  const manifest = {
    name: "sentinel-vision",
    version: VERSION,
    description:
      "Say in plain English what to watch on a webcam, screen or stream, and get an alert with the photo.",
    license: "MIT",
    requires_hermes: ">=0.19.0",
    platforms: ["linux", "macos"],
    provides_tools: TOOLS.map(nameOf),
    provides_hooks: ["pre_gateway_dispatch", "pre_llm_call", "pre_tool_call"],
    provides_middleware: ["tool_execution", "llm_execution"],
    optional_env: slots.map(([, env]) => env),
    config_schema: Object.fromEntries([...settings, ...secrets]),
  };
  const text = stringify(manifest, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false });
  await expect(`# Made by src/integrations/hermes/manifest.test.ts.\n${text}`).toMatchFileSnapshot(
    "../../../hermes/plugin.yaml",
  );
});
