/** The built command, and a real broker. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "sentinel-vision";
import { describe, expect, test } from "vitest";
import { start } from "../support/cli.ts";
import { modelServer } from "../support/model-server.ts";
import { roomClip, showsRed } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { certificate, hasBroker, mosquitto, passwordFile, soon } from "./mosquitto.ts";

const [username, password] = ["sentinel", "p@ss #word/1"];
const LOGIN = { SENTINEL_MQTT_USERNAME: username, SENTINEL_MQTT_PASSWORD: password };
const question = "Is there a red box?";

/** The doctor's row, with no engine running. */
async function rowOf(settings: Record<string, string>, env = {}) {
  const sentinel = await connect({ home: scratch(), model: "none", settings, env: { PATH: "", ...env } });
  const { checks } = await sentinel.call("setup_check", { probe: false, test_delivery: true });
  await sentinel.close();
  const row = checks.find(({ id }) => id === "mqtt");
  return row && `${row.status}: ${row.detail} ${row.fix}`;
}

describe.skipIf(!hasBroker)("MQTT", () => {
  test("an engine that is killed leaves its will, and the next one loses nothing", async () => {
    const broker = await mosquitto([`password_file ${passwordFile(username, password)}`]);
    const [home, model] = [scratch(), await modelServer()];
    writeFileSync(join(home, "config.yaml"), `base_url: ${model.url}\nmqtt_url: ${broker.url}\n`);
    writeFileSync(
      join(home, ".env"),
      `SENTINEL_MQTT_USERNAME=${username}\r\nSENTINEL_MQTT_PASSWORD="${password}"\r\n`,
    );
    const serve = () => start(["serve", "--json"], { home, env: { DEBUG: "*" } });
    const call = async (operation, input) => {
      const client = await connect({ home, env: { PATH: process.env.PATH } });
      return client.call(operation, input).finally(() => client.close());
    };
    const { rule: doomed } = await call("watch", { source: scratch(), question });

    const before = await broker.listen({ username, password });
    const first = serve();
    await soon(() => before.all("/status")).toContain("online");
    const [base] = before.bases();
    await first.prints(/engine is running/);
    const { checks, delivery_test } = await call("setup_check", { probe: false, test_delivery: true });
    expect(checks.find(({ id }) => id === "mqtt")).toEqual({
      id: "mqtt",
      title: "MQTT",
      status: "ok",
      detail: expect.stringMatching(/came back/),
      fix: "",
    });
    expect(delivery_test).toMatchObject({ delivered: true, via: expect.stringMatching(/^mqtt\b/) });
    await before.drained();
    expect([before.all("/test").length, before.all(`${base}/status`)]).toEqual([1, ["online"]]);
    first.child.kill("SIGKILL");
    await soon(() => before.last(`${base}/status`)).toBe("offline");
    await first.done;

    await broker.kill();
    const clip = roomClip({ seconds: 3, box: [{ from: 0, to: 3 }] });
    await call("watch", { source: `${clip}?speed=4`, question });
    const second = serve();
    await Promise.all([second.prints(/"type":"event"/), second.prints(/ECONNREFUSED/)]);
    second.child.kill("SIGKILL");
    await second.done;
    await call("update", { rule_id: doomed.rule_id, action: "delete" });

    await broker.start();
    const after = await broker.listen({ username, password });
    const third = serve();
    await soon(() => after.events()).toMatchObject([
      { event_id: 1, caption: expect.stringMatching(/red box/) },
    ]);
    expect(after.bases()).toEqual([base]);
    expect(showsRed(after.on("/photo")[0].bytes)).toBe(true);
    await soon(() => after.last(`${doomed.rule_id}/config`)).toBe("");
    await third.prints(/engine is running/);
    third.child.kill("SIGTERM");
    await soon(() => after.last(`${base}/status`)).toBe("offline");
    await soon(broker.log).toMatch(/Client sentinel_\w{12} disconnected/);
    for (const { stdout, stderr } of await Promise.all([first.done, second.done, third.done]))
      expect(/#word|23 77 6f 72 64/.test(stdout + stderr), "the password, as text or bytes").toBe(false);
  });

  test("the doctor checks the certificate and the login", async () => {
    const { cert, config } = certificate("IP:127.0.0.1");
    const { port, url } = await mosquitto([...config, `password_file ${passwordFile(username, password)}`]);
    const mqtt_url = `mqtts://127.0.0.1:${port}`;
    expect(await rowOf({})).toBeUndefined();
    expect(await rowOf({ mqtt_url, mqtt_ca_file: cert }, LOGIN)).toMatch(/^ok: .*came back/);
    expect(await rowOf({ mqtt_url }, LOGIN)).toMatch(/^fail: .*not trusted.*mqtt_ca_file/);
    expect(await rowOf({ mqtt_url: url }, LOGIN)).toMatch(/^fail: .*scheme and port/);
    const wrong = await rowOf(
      { mqtt_url, mqtt_ca_file: cert },
      { ...LOGIN, SENTINEL_MQTT_PASSWORD: "hunter2" },
    );
    expect(wrong).toMatch(/^fail: .*refused the login.*SENTINEL_MQTT_PASSWORD/);
    expect(wrong).not.toContain("hunter2");

    const other = certificate("DNS:broker.invalid");
    const misnamed = await mosquitto([...other.config, "allow_anonymous true"]);
    expect(await rowOf({ mqtt_url: `mqtts://127.0.0.1:${misnamed.port}`, mqtt_ca_file: other.cert })).toMatch(
      /^fail: .*for another name/,
    );
  });
});
