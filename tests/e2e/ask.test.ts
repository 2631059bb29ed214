/** Questions and summaries through the built command, REST and the pane, on what a real engine saw. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSqlite } from "../../packages/plugin/src/store/database.ts";
import { hasNtfy, ntfyServer } from "../notify/services.ts";
import { expectAccessible, press, visit } from "../pane/browser.ts";
import { QUESTION, serving } from "../pane/engine.ts";
import { run, start } from "../support/cli.ts";
import { roomClip, showsRed } from "../support/pictures.ts";

const clip = roomClip({ seconds: 16, box: [{ from: 10, to: 16 }] });
/** Not "today", which may end during the test. */
const HOW_MANY = "How many times did a red box appear in the last hour?";

async function afterOneEvent(config = "") {
  const served = await serving({ config });
  await served.call("watch", { what: "a <b>red</b> box", question: QUESTION, source: `${clip}?speed=4` });
  await served.engine.prints(/has finished/);
  return served;
}

test("the command, REST and the pane give one answer, with its photo", async () => {
  const { home, json, api, link, engine, model } = await afterOneEvent();
  const calls = model.requests.length;
  const reply = await json(`/ask?question=${encodeURIComponent(HOW_MANY)}`);
  expect(reply).toMatchObject({ ok: true, count: 1, watched: "part" });
  expect(JSON.stringify(reply)).not.toContain(home);
  expect(showsRed(Buffer.from(await (await api(`/photos/${reply.photo_id}`)).arrayBuffer()))).toBe(true);
  expect(await json("/summary?period=the+last+hour")).toMatchObject({ count: 1, sheet_event_ids: [1] });
  expect((await api("/ask?question=sing")).status).toBe(400);

  const page = await visit(link.url);
  await press(page, "Ask");
  await page.getByLabel("Ask about the history").fill(HOW_MANY);
  await press(page, "Answer");
  const answer = page.getByRole("region", { name: "Answer" });
  await answer.getByRole("img", { name: "What was seen" }).waitFor();
  expect(await answer.innerText()).toMatch(/^1 time from.*"a <b>red<\/b> box" did not watch/s);
  await expectAccessible(page);
  await page.getByLabel("Ask about the history").fill("sing a song");
  await press(page, "Answer");
  await page.getByText("Ask, for example").waitFor();
  expect(await answer.count()).toBe(0);
  await page.close();

  await run(["stop"], { home });
  await engine.done;
  expect((await run(["ask", HOW_MANY], { home })).stdout).toMatch(/^1 time from.*Note:.*Photo: /s);
  const [{ photo }] = (await run(["summary", "the last hour", "--json"], { home })).lines;
  expect(showsRed(readFileSync(photo))).toBe(true);
  expect(await run(["ask", "sing"], { home })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/for example/),
  });
  expect(model.requests.length).toBe(calls);
});

test.runIf(hasNtfy)("a daily summary that is overdue reaches a real ntfy with its sheet", async () => {
  const { url, messages, photoOf } = await ntfyServer();
  const { home, engine } = await afterOneEvent(
    `default_channels: none\nchannels:\n  phone: {type: ntfy, server: "${url}", topic: porch, notices: false}`,
  );
  await run(["stop"], { home });
  await engine.done;
  const { stdout } = await run(["summary", "--daily", "8", "pm", "--notify", "phone"], { home });
  expect(stdout).toMatch(/^A summary goes to the channel phone each day at 20:00. No engine is running/);
  // As if that had been asked for before the last 20:00.
  const db = openSqlite(join(home, "sentinel.db"));
  db.exec("UPDATE daily_summaries SET day = day - 1");
  db.close();
  await start(["serve", "--verbose", "--port", "0"], { home }).prints(/was delivered to notify:phone/);
  const [sent] = await messages("porch");
  expect(sent).toMatchObject({
    title: "Sentinel daily summary",
    message: expect.stringMatching(/^1 event from.*\n/),
  });
  expect(showsRed(await photoOf(sent))).toBe(true);
});
