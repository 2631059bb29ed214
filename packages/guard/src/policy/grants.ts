/** Enforces the policy before a call runs: a confined turn may read this machine, and do only what it was granted. */
import { isAbsolute } from "node:path";
import type { ToolCall } from "../call.ts";
import { isInside, isOnNetwork, resolvePath, withHome } from "./paths.ts";
import { own, type ToolRule } from "./policy.ts";
import { DEFERRED, type Fields, filesWritten, isGiven, resolveCall } from "./resolve-call.ts";
import { plainCommands, runsOnly } from "./shell/prefixes.ts";
import { TOOLS } from "./tools.ts";

export interface Confinement {
  readonly grants: readonly string[];
  /** The session's folder. Without it, a relative path is in no granted folder. */
  readonly cwd?: string;
}

/** What may follow a tool's name in a grant. */
interface Detail {
  readonly problem: (detail: string) => string | undefined;
  readonly allows: (details: readonly string[], args: Fields, cwd: string | undefined) => boolean;
  /** Ends the refusal of a call that the details do not cover. */
  readonly limit: string;
}

const command = (field: string): Detail => ({
  problem: (detail) =>
    plainCommands(detail)?.length === 1
      ? undefined
      : "A command in a grant must be the first words of one program's command line, with no variable, wildcard, substitution or redirection. Give each command a grant of its own, as in terminal:git status.",
  allows: (details, args, cwd) => {
    // In another folder the same words may be another program, or another Makefile.
    const { workdir } = args;
    const there = typeof workdir === "string" ? resolvePath(workdir, cwd) : undefined;
    if (isGiven(workdir) && (there === undefined || there !== resolvePath(cwd, undefined))) return false;
    return runsOnly(
      args[field],
      details.flatMap((detail) => plainCommands(detail) ?? []),
    );
  },
  limit: "beyond the granted commands, in plain words with no variable, wildcard, redirection or workdir",
});

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/, "$2");

const folder = (rule: ToolRule): Detail => ({
  problem: (detail) =>
    isAbsolute(withHome(unquoted(detail)) ?? "") && !detail.includes("*")
      ? undefined
      : "A folder in a grant must be a whole path with no wildcard, as in write_file:~/notes.",
  allows: (details, args, cwd) => {
    const folders = details.flatMap((detail) => resolvePath(unquoted(detail), undefined) ?? []);
    const files = filesWritten(rule, args).map((file) =>
      // A name with white space around it is refused, since Hermes may or may not trim it.
      file === file?.trim() ? resolvePath(file, cwd) : undefined,
    );
    return files.length > 0 && files.every((file) => file && folders.some((each) => isInside(file, each)));
  },
  limit: "outside the granted folders",
});

const service: Detail = {
  problem: (detail) =>
    /^[a-z][a-z0-9_]*\.[a-z0-9_]+$/.test(detail)
      ? undefined
      : "A service in a grant must be domain.service in small letters, as in ha_call_service:light.turn_on.",
  allows: (details, { domain, service }) =>
    typeof domain === "string" && typeof service === "string" && details.includes(`${domain}.${service}`),
  limit: "other than the granted ones",
};

const action = (tool: string, actions: readonly string[]): Detail => ({
  problem: (detail) =>
    actions.includes(detail) ? undefined : `${tool} has no such action. Use one of ${actions.join(", ")}.`,
  allows: (details, args) => typeof args.action === "string" && details.includes(args.action),
  limit: "beyond the granted actions",
});

function detailOf(tool: string): Detail | undefined {
  const rule = own(TOOLS, tool);
  if (rule?.shell) return command(rule.shell);
  if (rule?.writes && rule.effect === "write") return folder(rule);
  if (rule?.actions) return action(tool, Object.keys(rule.actions));
  // A batch of memory operations carries its own actions.
  if (tool === "memory") {
    const single = action(tool, ["add", "replace", "remove"]);
    return {
      ...single,
      allows: (details, args) => !isGiven(args.operations) && single.allows(details, args, ""),
    };
  }
  return tool === "ha_call_service" ? service : undefined;
}

function partsOf(grant: string): { tool: string; detail?: string } {
  const colon = grant.indexOf(":");
  return colon < 0
    ? { tool: grant.trim() }
    : { tool: grant.slice(0, colon).trim(), detail: grant.slice(colon + 1).trim() };
}

/** Why a typed grant is malformed. It never repeats the detail, which may hold a secret. */
export function grantFault(grant: string): string | undefined {
  const { tool, detail } = partsOf(grant);
  if (!/^[\w-]{1,128}$/.test(tool)) {
    return "A grant must be TOOL or TOOL:DETAIL, as in web_search or ha_call_service:light.turn_on.";
  }
  if (tool === DEFERRED) return `${DEFERRED} only passes a call on. Grant the tool that it calls.`;
  const meant = tool.toLowerCase().replaceAll("-", "_");
  if (meant !== tool && own(TOOLS, meant)) return `No tool has that name. Write it as ${meant}.`;
  if (detail === undefined) return undefined;
  if (detail === "") return `Nothing follows the colon. Add the detail, or write ${tool} alone for any use.`;
  const kind = detailOf(tool);
  if (kind) return kind.problem(detail);
  return own(TOOLS, tool)
    ? `${tool} takes no detail. Write it alone, to allow any use.`
    : `The policy does not know ${tool}. Check its spelling, or write it alone, to allow any use.`;
}

/** Undefined if the call is allowed. Otherwise a sentence that names the capability, and never the arguments. */
export function refusalOf(call: ToolCall, { grants, cwd }: Confinement): string | undefined {
  const { name, args, listed } = resolveCall(call, TOOLS);
  const granted = grants
    .filter((grant) => grantFault(grant) === undefined)
    .map(partsOf)
    .filter(({ tool }) => tool === name);
  if (granted.some(({ detail }) => detail === undefined)) return undefined;
  if (!listed) return "This turn has no grant for a tool that the policy does not know.";

  const { rule, effect } = listed;
  const refusal = (limit: string) =>
    `This turn has no grant for ${rule.capability ?? "this tool"}${limit} (${listed.name}).`;
  if (effect === "read" && !rule.network) {
    const locations = (rule.reads ?? []).map((field) => args[field]).filter(isGiven);
    return locations.some((each) => isOnNetwork(each, cwd)) ? refusal(" over the network") : undefined;
  }
  const kind = detailOf(name);
  const details = granted.flatMap(({ detail }) => detail ?? []);
  if (!kind || details.length === 0) return refusal("");
  return kind.allows(details, args, cwd) ? undefined : refusal(` ${kind.limit}`);
}
