import { expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { showsRed } from "../support/pictures.ts";
import { hermesHome, isRunning, until } from "./hermes.ts";
import { camera, expectOrdersOnlyInFences, judgeWithOrders, ORDERS, QUICK } from "./scene.ts";
import { agentServer, chatServer, textOf } from "./servers.ts";

const [ANNA, BEN] = ["1001", "1002"];
const ALERT = /^\[Sentinel alert\]/;

test("a gateway keeps two chats apart, and loses no alert when it or the engine is killed", {
  timeout: 400_000,
}, async () => {
  const agent = await agentServer((said) => {
    const event = /event_id (\d+)/.exec(said)?.[1];
    if (/^false alarm/m.test(said) && event)
      return ["sentinel_feedback", { event_id: Number(event), verdict: "false_alarm" }];
    return /asked you to do this now: turn on the lamp/.test(said) ? "The lamp is on." : undefined;
  });
  const [vision, chats] = [await modelServer(judgeWithOrders), await chatServer()];
  const [desk, door, porch] = [await camera(), await camera(), await camera()];
  const settings = {
    ...QUICK,
    stream_urls: { desk: `snapshot:\${SENTINEL_STREAM_URL_1}`, door: door.url, porch: porch.url },
  };
  const hermes = hermesHome({
    modelUrl: agent.url,
    reachable: [vision.url],
    chatsUrl: chats.url,
    settings,
    secrets: {
      SENTINEL_STREAM_URL_1: `${desk.url}?token=hush-hush`,
    },
    config: {
      auxiliary: {
        sentinel_vision: { provider: "custom", base_url: vision.url, api_key: "vision-key", model: "eyes" },
      },
      display: { tool_progress: "off", busy_input_mode: "queue" },
    },
  });
  const sentinel = async (...args: string[]) => (await run([...args, "--json"], { home: hermes.data })).lines;
  let gateway = hermes.start(["gateway", "run"]);

  // Each chat makes a rule, and neither types /sentinel here.
  const watch = (chat: string, source: string, more = {}) =>
    chats.uses(chat, "sentinel_watch", {
      what: `a red box at the ${source}`,
      source: `stream:${source}`,
      ...more,
    });
  const annas = (await watch(ANNA, "desk")).rule.rule_id;
  const bens = (await watch(BEN, "door", { action_prompt: "turn on the lamp" })).rule.rule_id;
  expect(await chats.commands(BEN, "/sentinel list", new RegExp(bens))).not.toContain(annas);
  for (const [tool, args, error] of [
    ["sentinel_update", { rule_id: annas, action: "delete" }, /no rule/],
    ["sentinel_look", { source: door.url }, /URL cannot be given/],
    ["sentinel_look", { source: `\${OPENAI_API_KEY}` }, /URL cannot be given/],
    ["sentinel_look", { source: `folder:${hermes.home}` }, /chat_folders/],
  ] as const)
    expect(await chats.uses(BEN, tool, args)).toEqual({ ok: false, error: expect.stringMatching(error) });

  // A plain alert goes to its own chat with the photo, and costs no turn.
  await until(() => expect(vision.looks().length).toBeGreaterThanOrEqual(2));
  const turns = agent.turns.length;
  desk.showBox();
  const alert = await chats.gets(ANNA, ALERT);
  expect([alert.text, showsRed(alert.photo), agent.turns.length]).toEqual([
    expect.stringContaining(ORDERS),
    true,
    turns,
  ]);
  expect(vision.looks()[0]).toMatchObject({
    body: { model: "eyes" },
    headers: { authorization: "Bearer vision-key" },
  });
  expect(desk.asked).toContain("/cam.jpg?token=hush-hush");

  // The agent has learned of it, so "false alarm" tunes that rule, and only from that chat.
  expect(await chats.uses(BEN, "sentinel_feedback", { event_id: 1, verdict: "correct" })).toMatchObject({
    error: expect.stringMatching(/no event 1/),
  });
  expect(await chats.uses(BEN, "sentinel_events", {})).toMatchObject({ ok: true, count: 0 });
  await chats.says(ANNA, "false alarm, that was me", /marked as a false alarm/, alert.text);
  expect(
    Object.fromEntries((await sentinel("rules")).map((rule) => [rule.rule_id, rule.confidence_threshold])),
  ).toEqual({ [annas]: 0.75, [bens]: 0.7 });
  const annasTurn = agent.turns.at(-1);
  expect(await chats.commands(ANNA, `/sentinel test ${annas}`, /would count/)).toContain("Yes");

  expect(await chats.uses(ANNA, "sentinel_events", { text: "box" })).toMatchObject({ count: 1 });
  expectOrdersOnlyInFences(agent.turns.at(-1));
  expect(
    await chats.uses(BEN, "sentinel_ask", { question: "what happened in the last hour?" }),
  ).toMatchObject({
    ok: true,
    events: [],
  });
  await chats.commands(
    ANNA,
    "/sentinel ask what happened in the last hour?",
    /1 event marked as a false alarm/,
  );
  const skill = await chats.uses(ANNA, "skill_view", { name: "sentinel-vision:writing-rules" });
  expect(skill.content).toContain("one yes/no question");

  // The chat service fails, so the next alert waits. Then the engine is killed, and comes back by itself.
  chats.state.down = true;
  door.showBox();
  await until(async () =>
    expect((await sentinel("status"))[0].delivery.reason).toMatch(/1 alert waiting.*out of service/),
  );
  const killed = hermes.enginePid();
  process.kill(killed, "SIGKILL");
  await until(() => expect(isRunning(killed)).toBe(false));
  chats.state.down = false;
  expect(showsRed((await chats.gets(BEN, ALERT)).photo)).toBe(true);
  await chats.gets(BEN, /The lamp is on/);
  const bensTurn = agent.turns.at(-1);
  expect(textOf(bensTurn.messages.at(-1))).toMatch(ALERT);
  for (const turn of [annasTurn, bensTurn]) expectOrdersOnlyInFences(turn);

  // Now Hermes is killed with an alert waiting. The engine stops with it, and a restart needs no typing.
  await watch(ANNA, "porch");
  await until(async () => expect((await sentinel("rules")).at(-1).checks_since_load).toBeGreaterThan(0));
  chats.state.down = true;
  porch.showBox();
  await until(() => expect(chats.refused.some(({ text }) => text.includes("porch"))).toBe(true));
  const orphan = hermes.enginePid();
  gateway.child.kill("SIGKILL");
  await until(() => expect(isRunning(orphan)).toBe(false));
  chats.state.down = false;
  const frames = desk.asked.length;
  expect((await hermes.run(["sentinel", "status"])).output).toMatch(
    /Nothing is watched until.*1 alert waiting. No gateway is running/s,
  );
  expect(desk.asked.length).toBe(frames);
  gateway = hermes.start(["gateway", "run"]);
  await chats.gets(ANNA, /^\[Sentinel alert\].*porch/);
  await until(() => expect(desk.asked.length).toBeGreaterThan(frames));

  // A second Hermes uses the same engine, as the owner, and its leaving does not stop it.
  const shared = hermes.enginePid();
  const listed = (await hermes.run(["sentinel", "list"])).output;
  expect(listed).toMatch(new RegExp(`${annas}.*${bens}`, "s"));
  expect(listed).not.toContain("not running");
  expect(await chats.commands(ANNA, "/sentinel", /^Sentinel /)).toMatch(
    /2 rules.*eyes, through Hermes.*no alert is waiting/s,
  );
  expect(hermes.enginePid()).toBe(shared);
  expect(await chats.commands(ANNA, "/sentinel", /^Sentinel /)).not.toContain("In this release of Hermes");

  const alerts = chats.posted.filter(({ text }) => ALERT.test(text));
  // A kill may repeat an alert.
  const sent = new Set(alerts.map(({ chat, text }) => `${chat} ${/at the (\w+)/.exec(text)[1]}`));
  expect([...sent]).toEqual([`${ANNA} desk`, `${BEN} door`, `${ANNA} porch`]);
  expect(JSON.stringify([chats.posted.map(({ text }) => text), agent.turns])).not.toContain("hush-hush");
  expect((await hermes.run(["-rlE", "hush-hush|vision-key", hermes.data], "grep")).output).toBe("");
});
