import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  askWatchdog,
  type Health,
  loopbackEndpoint,
  TabWatchdogError,
  type TabWatchdogOptions,
  type Tick,
  watchTabs,
} from "@sentinel-vision/tabs";
import { messageOf, SentinelError } from "../../../base/errors.ts";
import { formatDuration } from "../../../base/text/duration.ts";
import { counted, oneLine } from "../../../base/text/plain.ts";
import { saveJob, saveScript, sentinelRun } from "../../../integrations/hermes/cron-job.ts";
import { readEnvFile } from "../../../settings/files.ts";
import { dataFolder, hermesHomeOf } from "../../../settings/paths.ts";
import type { Flags } from "../flags.ts";
import { interruption } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

const JOB = "sentinel-tabs";
const SCRIPT = `${JOB}.py`;

const home = dataFolder(process.env);
const hermesHome = hermesHomeOf(home, process.env);

function translate(error: unknown): never {
  if (!(error instanceof TabWatchdogError)) throw error;
  throw new SentinelError({ code: error.code === "input" ? "input" : "engine", message: error.message });
}

const ask = <Result>(route: string, value?: number | boolean) =>
  askWatchdog<Result>(home, route, value).catch(translate);

const FENCES = {
  "observer-lost": "the browser does not answer",
  bypassed: "Hermes' browser bypasses the forwarder",
  lease: "a lease is held",
  "command-in-flight": "a command to the whole browser is under way",
};

const tabs = (count: number) => counted(count, "tab");

function describeHealth({ policy, fence, recentGaps, unobservedPages, ...health }: Health): string {
  return [
    fence ? `Closing nothing: ${FENCES[fence]}.` : `Watching ${tabs(health.pages)}.`,
    `Process ${health.pid} forwards ${health.url} to ${health.upstream}.`,
    `Limits: idle ${policy.idleHours} h, duplicate ${policy.duplicateHours} h, blank ${policy.blankMinutes} min. Tabs with typed text ${policy.closeUnsaved ? "close too" : "are kept"}.`,
    ...(unobservedPages > 0 ? [`Cannot see input in ${tabs(unobservedPages)}, which will stay open.`] : []),
    `Observed for ${formatDuration(health.unbrokenSeconds)} without a gap. Latest gaps:`,
    ...recentGaps.slice(-5).map(({ at, cause, method = "" }) => `  ${at}  ${cause} ${method}`.trimEnd()),
  ].join("\n");
}

const describePlan = ({ closed, spared, fence }: Tick): string =>
  [
    fence ? `Would close nothing: ${FENCES[fence]}.` : `Would close ${tabs(closed.length)}.`,
    ...closed.map(({ id, reason }) => `  close  ${id}  ${reason}`),
    ...spared.map(({ id, reason }) => `  keep   ${id}  ${reason}`),
  ].join("\n");

function report(terminal: Terminal, tick: Tick): void {
  const reasons = tick.closed.map(({ reason }) => reason);
  const counts = [...new Set(reasons)].map(
    (kind) => `${reasons.filter((each) => each === kind).length} ${kind}`,
  );
  terminal.result(tick, `Closed ${tabs(reasons.length)}: ${counts.join(", ")}.`);
}

/** Why Hermes' browser bypasses the forwarder, if it does. Hermes lets its `.env` override the environment. */
async function routeProblem(url: string): Promise<string | undefined> {
  const leadsHere = (typed: unknown) => {
    const { host = "", port } = loopbackEndpoint(typed) ?? {};
    return /^(127\.0\.0\.1|localhost)$/.test(host) && String(port) === new URL(url).port;
  };
  const override = { ...process.env, ...readEnvFile(hermesHome) }.BROWSER_CDP_URL?.trim();
  if (override)
    return leadsHere(override)
      ? undefined
      : `BROWSER_CDP_URL leads Hermes past the forwarder. Unset it, or set it to ${url}.`;
  const { parseDocument } = await import("yaml");
  const config = await readFile(join(hermesHome, "config.yaml"), "utf8").catch(() => "");
  if (leadsHere(parseDocument(config, { uniqueKeys: false }).getIn(["browser", "cdp_url"]))) return undefined;
  return `Hermes' browser does not go through the forwarder. Run \`hermes config set browser.cdp_url ${url}\`.`;
}

interface TickFlags extends Flags {
  readonly dryRun?: boolean;
  readonly health?: boolean;
  readonly hermes?: boolean;
}

export async function tickCommand({ json, dryRun = false, health, hermes }: TickFlags): Promise<void> {
  const terminal = new Terminal(json);
  if (hermes) {
    const problem = await routeProblem((await ask<Health>("health")).url).catch(messageOf);
    await ask("bypassed", problem !== undefined);
    if (problem && !health)
      throw new SentinelError({ code: "engine", message: `No tab is closed. ${problem}` });
  }
  if (health) {
    const state = await ask<Health>("health");
    if (!state.ok) process.exitCode = 1;
    return terminal.result(state, describeHealth(state));
  }
  const tick = await ask<Tick>("tick", dryRun);
  if (dryRun) terminal.result(tick, describePlan(tick));
  else if (json || tick.closed.length > 0) report(terminal, tick);
}

export async function serveCommand({
  json,
  every,
  ...options
}: Flags & TabWatchdogOptions & { readonly every?: number }): Promise<void> {
  const terminal = new Terminal(json);
  const interrupted = once(interruption(), "abort");
  const watchdog = await watchTabs({ ...options, home }).catch(translate);
  const health = await watchdog.health();
  terminal.result(health, describeHealth(health).replace(/\nObserved.*/s, ""));
  if (!every) terminal.aside("Tabs close only at a tick: run `sentinel tabs schedule`, or add --every 15m.");

  let lastError = "";
  const tick = () =>
    watchdog.tick().then(
      (done) => {
        lastError = "";
        if (done.closed.length > 0) report(terminal, done);
      },
      (error) => {
        if (messageOf(error) !== lastError) terminal.aside(messageOf(error));
        lastError = messageOf(error);
      },
    );
  const timer = every && setInterval(tick, every * 1000);
  await interrupted;
  clearInterval(timer);
  await watchdog.stop();
}

export async function leaseCommand(seconds: number, { json }: Flags): Promise<void> {
  await ask("lease", seconds);
  new Terminal(json).result({ seconds }, `No tab will close for ${formatDuration(seconds)}.`);
}

const script = `"""Closes forgotten browser tabs. It prints nothing when there are none."""

import os
import subprocess
import sys

${sentinelRun(home, ["tabs", "--hermes"])}
env["HERMES_HOME"] = ${JSON.stringify(hermesHome)}
sys.exit(subprocess.run(command, env=env).returncode)
`;

/** A job that is there already keeps its time, which the user may have changed. */
export async function scheduleCommand(chat: string | undefined, { json }: Flags): Promise<void> {
  const tell = (id: string, news: string) => new Terminal(json).result({ id }, `The cron job ${id} ${news}`);
  const known = await saveScript(hermesHome, SCRIPT, script);
  if (known && !chat) return tell(known, "is there already. Its script is up to date.");
  const id = await saveJob(hermesHome, SCRIPT, [
    ...(known
      ? ["edit", known]
      : ["create", "*/15 * * * *", "--no-agent", "--name", JOB, "--script", SCRIPT]),
    `--deliver=${chat || "local"}`,
  ]);
  tell(
    id,
    known ? `now reports to ${oneLine(chat ?? "")}.` : "ticks every 15 minutes, while Hermes' gateway runs.",
  );
}
