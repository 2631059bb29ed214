import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { extendPolicy, InputError } from "@sentinel-vision/guard/policy";
import { type AuditReport, auditTranscript, type Finding } from "@sentinel-vision/guard/transcript";
import { badInput, messageOf, SentinelError, systemCodeOf } from "../../../base/errors.ts";
import { counted, oneLine } from "../../../base/text/plain.ts";
import { saveJob, saveScript, sentinelRun } from "../../../integrations/hermes/cron-job.ts";
import { readNamedFile } from "../../../settings/files.ts";
import { absolutePath, dataFolder, hermesHomeOf } from "../../../settings/paths.ts";
import type { Flags } from "../flags.ts";
import { Terminal } from "../terminal.ts";

interface AuditFlags extends Flags {
  readonly db: string;
  readonly workspace: readonly string[];
  readonly fromStart?: boolean;
  readonly session?: string;
  readonly cwd?: string;
  readonly policy?: string;
  readonly cron?: string;
  readonly every?: number;
}

/** The most lines in a report, since it is sent to a chat. */
const MAX_LINES = 40;
const EVERY_SECONDS = 300;

const REREAD = {
  "damaged cursor":
    "The cursor was damaged, so the whole transcript was read again. Some of these may be old.",
  "replaced database": "The database was replaced, so it was read from its start. Some of these may be old.",
};

function lineOf([{ effect, capability, tool, message }, ...more]: readonly [Finding, ...Finding[]]): string {
  const where = more.length === 0 ? `message ${message}` : `${more.length + 1} times from message ${message}`;
  return `- ${effect}: ${capability} (${tool ? `${tool}, ` : ""}${where})`;
}

function textOf({ findings, reread }: AuditReport): string[] {
  const sessions = new Map<string, Map<string, [Finding, ...Finding[]]>>();
  for (const finding of findings) {
    const kinds = sessions.get(finding.session) ?? new Map();
    const kind = `${finding.effect} ${finding.tool} ${finding.capability}`;
    if (kinds.has(kind)) kinds.get(kind).push(finding);
    else kinds.set(kind, [finding]);
    sessions.set(finding.session, kinds);
  }
  const lines = [...sessions]
    .reverse()
    .flatMap(([session, kinds]) => [`Session ${session}:`, ...[...kinds.values()].map(lineOf)]);
  const left = lines.length - MAX_LINES;
  return [
    `The agent crossed a line ${findings.length === 1 ? "once" : counted(findings.length, "time")}.`,
    ...(reread ? [REREAD[reread]] : []),
    ...lines.slice(0, MAX_LINES),
    ...(left > 0 ? [`… and ${counted(left, "more line")}. To see all, add --from-start --json.`] : []),
  ];
}

const jsonOf = ({ findings, reread }: AuditReport): string[] =>
  [
    ...(reread ? [{ type: "notice", message: REREAD[reread] }] : []),
    ...findings.map((finding) => ({ type: "crossing", ...finding })),
  ].map((record) => JSON.stringify(record));

/** Resolves only once the text is written, because the cursor then moves past these findings. */
const print = (lines: readonly string[]): Promise<void> =>
  new Promise((resolve, reject) =>
    process.stdout.write(`${lines.join("\n")}\n`, (error) => (error ? reject(error) : resolve())),
  );

async function schedule(flags: AuditFlags, chat: string, home: string): Promise<string> {
  const { db, workspace, session, cwd, policy, every } = flags;
  const paths = [
    ["db", db],
    ...workspace.map((each) => ["workspace", each]),
    ["cwd", cwd],
    ["policy", policy],
  ];
  const args = [
    "audit",
    ...paths.flatMap(([flag, path]) => (path ? [`--${flag}=${absolutePath(path)}`] : [])),
    ...(session ? [`--session=${session}`] : []),
  ];
  // One job for each cursor, since two would each see only a part of the findings.
  const cursor = createHash("sha256").update(`${realpathSync(absolutePath(db))} ${session ?? ""}`);
  const name = `sentinel-audit-${cursor.digest("hex").slice(0, 8)}`;
  const script = `${name}.py`;
  const hermesHome = hermesHomeOf(home, process.env);
  const known = await saveScript(
    hermesHome,
    script,
    `"""One pass of Sentinel's transcript watchdog. It prints nothing unless a line was crossed."""

import os
import subprocess
import sys

${sentinelRun(home, args)}
sys.exit(subprocess.run(command, env=env).returncode)
`,
  );
  const pace = `every ${Math.round((every ?? EVERY_SECONDS) / 60)}m`;
  const keepsPace = known && every === undefined;
  const id = await saveJob(hermesHome, script, [
    ...(known
      ? ["edit", known, ...(keepsPace ? [] : ["--schedule", pace])]
      : ["create", pace, "--name", name, "--no-agent", "--script", script]),
    `--deliver=${chat}`,
  ]);
  return `The cron job ${id} audits ${keepsPace ? "as often as before" : pace} and reports to ${oneLine(chat)}, while Hermes' gateway runs.`;
}

export async function auditCommand(flags: AuditFlags): Promise<void> {
  const { db, workspace: workspaces, fromStart, cwd, policy, json } = flags;
  const [chat, session] = [flags.cron?.trim(), flags.session?.trim()];
  if (chat === "" || (flags.every !== undefined && !chat)) {
    throw badInput("A cron job needs a chat to report to. Name one, as in --cron telegram.");
  }
  const home = dataFolder(process.env);
  try {
    await auditTranscript({
      db,
      workspaces,
      session,
      fromStart,
      cwd,
      policy: policy === undefined ? undefined : extendPolicy(readNamedFile(absolutePath(policy))),
      cursorFolder: join(home, "audit"),
      report: (report) => print(json ? jsonOf(report) : textOf(report)),
    });
    if (!chat) return;
    const message = await schedule({ ...flags, session }, chat, home);
    new Terminal(json).result({ type: "notice", message }, message);
  } catch (error) {
    if (error instanceof InputError) throw badInput(error.message);
    const code = systemCodeOf(error) ?? "";
    if (!/^(SQLITE_|E[A-Z]+$)/.test(code)) throw error;
    const fix = code === "SQLITE_BUSY" ? "Let the other pass end first" : `Check the database, and ${home}`;
    throw new SentinelError({ code: "storage", message: `The audit stopped: ${messageOf(error)}. ${fix}.` });
  }
}
