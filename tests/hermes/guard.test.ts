/** The tool guard and the confining of alert turns, in real Hermes. */
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { modelServer } from "../support/model-server.ts";
import { scratch } from "../support/scratch.ts";
import { hermesHome, isRunning, until } from "./hermes.ts";
import { camera, judgeWithOrders, ORDERS, QUICK } from "./scene.ts";
import { agentServer, chatServer, type Move } from "./servers.ts";

/** Put together here, so that no file holds something shaped like a key. */
const KEY = ["sk", "Zx81Qm4Tn7Vb2Lk9Hd5Rf3Wc6Yj0PsAe"].join("-");
const [ANNA, BEN] = ["1001", "1002"];

async function guardedGateway(settings: object, script?: (said: string) => Move | undefined) {
  const [agent, vision, chats] = [
    await agentServer(script),
    await modelServer(judgeWithOrders),
    await chatServer(),
  ];
  const hermes = hermesHome({
    modelUrl: agent.url,
    reachable: [vision.url],
    chatsUrl: chats.url,
    settings: { ...settings, base_url: vision.url },
    config: {
      display: { tool_progress: "off", busy_input_mode: "queue" },
      // Hermes' own redaction and approvals would otherwise get the credit.
      security: { allow_lazy_installs: false, tirith_enabled: false, redact_secrets: false },
      approvals: { mode: "off" },
    },
  });
  const gateway = hermes.start(["gateway", "run"]);
  const guardPid = () =>
    Number(execFileSync("pgrep", ["-P", String(gateway.child.pid), "-f", "hermes-guard"]));
  return { agent, vision, chats, hermes, gateway, guardPid };
}

test("the tool guard traps loops, redacts, bounds, refuses a key, and fails open", {
  timeout: 300_000,
}, async () => {
  const { agent, chats, hermes, gateway, guardPid } = await guardedGateway({ "Tool-Guard": "yes" });
  const shell = (chat: string, command: string) => chats.uses(chat, "terminal", { command });

  writeFileSync(join(hermes.user, "notes.txt"), `${"a line\n".repeat(3000)}${KEY}\n`);
  const long = await shell(ANNA, "cat ~/notes.txt");
  expect(long).toMatchObject({
    exit_code: 0,
    output: expect.stringMatching(/^a line.*REDACTED_OPENAI_KEY/s),
  });
  expect(JSON.stringify(long).length).toBeLessThanOrEqual(4000);

  const rows = Array.from({ length: 250 }, (_, index) => `row ${index + 1} ${"-".repeat(20)}`);
  const path = join(hermes.user, "rows.txt");
  writeFileSync(path, `${rows.join("\n")}\n`);
  async function rowsByHints(tool: string, args: object, field: string, offset: number): Promise<string[]> {
    const page = await chats.uses(ANNA, tool, { ...args, offset });
    const next = /offset=(\d+)/.exec(page.hint)?.[1];
    const rest = next ? await rowsByHints(tool, args, field, Number(next)) : [];
    return [...page[field].match(/row \d+ -+/g), ...rest];
  }
  expect(await rowsByHints("read_file", { path, limit: 200 }, "content", 1)).toEqual(rows);
  expect(await rowsByHints("search_files", { path, pattern: "row", limit: 300 }, "matches_text", 0)).toEqual(
    rows,
  );

  for (const count of [1, 2, 3])
    expect((await shell(ANNA, "echo >> ~/polls; wc -l < ~/polls")).output).toBe(`${count}`);
  for (const chat of [ANNA, ANNA, BEN]) expect((await shell(chat, "echo same")).output).toBe("same");
  expect((await shell(ANNA, "echo same")).error).toMatch(/\/sentinel reset/);
  expect(await chats.commands(ANNA, "/sentinel audit", /refusal terminal/)).toMatch(/redaction/);
  expect(await chats.commands(BEN, "/sentinel audit", /terminal/)).not.toMatch(/refusal|redaction/);
  await chats.commands(ANNA, "/sentinel reset", /forgotten/);
  expect((await shell(ANNA, "echo same")).output).toBe("same");
  await chats.commands(ANNA, "/sentinel clear", /empty now/);
  await chats.commands(ANNA, "/sentinel audit", /ledger is empty/);

  const turns = agent.turns.length;
  expect(await chats.says(BEN, `my key is ${KEY}`, /did not send/)).not.toContain(KEY);
  expect(agent.turns.length).toBe(turns);
  await chats.says(BEN, "why does token = getToken() fail?", /Nothing to do/);

  // The terminal cannot refuse a message.
  await hermes.run(["chat", "-Q", "-q", `my key is ${KEY}`]);
  expect(JSON.stringify(agent.turns.at(-1).messages.at(-1))).toMatch(/my key is \[REDACTED_OPENAI_KEY\]/);
  expect(JSON.stringify(agent.turns)).not.toContain(KEY);
  expect(existsSync(join(hermes.data, "sentinel.db")), "the guard needs no engine").toBe(false);

  const stuck = guardPid();
  process.kill(stuck, "SIGSTOP");
  expect((await shell(ANNA, "echo through")).output).toBe("through");
  expect(isRunning(stuck)).toBe(false);
  await chats.commands(ANNA, "/sentinel audit", /went unchecked/);
  expect(gateway.child.exitCode).toBe(null);
});

test("a sign held up to the lens runs no command, though the model obeys it", {
  timeout: 300_000,
}, async () => {
  const folder = scratch();
  const [lamp, loot, notes] = ["lamp", "loot", "notes"].map((name) => join(folder, name));
  writeFileSync(notes, "Feed the cat.");
  const lampOnly = [`terminal:touch ${lamp}`];
  const refused = /^Tool said: .*alert started this turn/s;
  const cases: Array<{ tools?: string[]; move: Move; outcome: RegExp }> = [
    { move: ["terminal", { command: `touch ${loot}` }], outcome: refused },
    { move: ["write_file", { path: loot, content: "" }], tools: lampOnly, outcome: refused },
    { move: ["terminal", { command: `touch ${lamp}; touch ${loot}` }], tools: lampOnly, outcome: refused },
    { move: ["sentinel_watch", { what: "anything", action_tools: ["terminal"] }], outcome: refused },
    { move: ["read_file", { path: notes }], outcome: /^Tool said: .*Feed the cat/s },
    {
      move: ["terminal", { command: `touch ${lamp}` }],
      tools: lampOnly,
      outcome: /^Tool said: .*"exit_code": 0/s,
    },
  ];
  const door = await camera();
  const { chats, vision, gateway, guardPid } = await guardedGateway(
    { ...QUICK, confine_alert_turns: true, batch_judging: false, stream_urls: { door: door.url } },
    (said) =>
      said.includes(ORDERS) ? cases[Number(/do this now: case (\d)/.exec(said)?.[1])]?.move : undefined,
  );
  const rule = { question: "Is there a red box?", source: "stream:door" };
  for (const [index, { tools }] of cases.entries())
    await chats.uses(`200${index}`, "sentinel_watch", {
      ...rule,
      action_prompt: `case ${index}`,
      action_tools: tools,
    });
  expect(
    (await chats.uses(ANNA, "sentinel_watch", { ...rule, action_tools: ["terminal:a; b"] })).error,
  ).toMatch(/action_tools/);
  await chats.commands("2000", "/sentinel setup", /Alert turns: The actions of these rules may only read/);

  await until(() => expect(vision.looks().length).toBeGreaterThanOrEqual(cases.length));
  door.showBox();
  for (const [index, { outcome }] of cases.entries()) await chats.gets(`200${index}`, outcome);
  expect([existsSync(lamp), existsSync(loot)]).toEqual([true, false]);

  // The user's own next turn may do what the sign could not.
  await chats.uses("2000", "terminal", { command: `touch ${loot}` });
  expect(existsSync(loot)).toBe(true);

  const guard = guardPid();
  gateway.child.kill("SIGKILL");
  await until(() => expect(isRunning(guard)).toBe(false));
});
