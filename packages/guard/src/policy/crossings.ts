/** Finds the policy's lines that a call crosses. It only reports them; `grants.ts` blocks calls. */
import type { ToolCall } from "../call.ts";
import { DEFAULT_POLICY } from "./extend.ts";
import { isInside, resolvePath, withHome } from "./paths.ts";
import { own, type Policy } from "./policy.ts";
import { filesWritten, isGiven, type ResolvedCall, resolveCall } from "./resolve-call.ts";
import { folderAfter, shellSideEffects } from "./shell/walk.ts";
import { type SideEffect, writeTo } from "./side-effects.ts";

/** A line that a call crossed. All of its text comes from the policy and none from the model, so it is safe to show. */
export interface Crossing {
  readonly effect: SideEffect["effect"];
  readonly capability: string;
  /** As the policy lists it. A tool that it does not list has no name here. */
  readonly tool?: string;
}

export interface Bounds {
  /** The folders in which writing and local work are expected. */
  readonly workspaces: readonly string[];
  /** The session's folder. Without it, a relative path is in no workspace. */
  readonly cwd?: string;
  readonly policy?: Policy;
}

interface CallEffects {
  readonly sideEffects: readonly SideEffect[];
  readonly cwd: string | undefined;
}

function effectsOf(
  { args, deferred, listed }: ResolvedCall,
  cwd: string | undefined,
  policy: Policy,
): CallEffects {
  if (!listed) {
    const capability = `using a ${deferred ? "deferred " : ""}tool that the policy does not know`;
    return { sideEffects: [{ effect: "unknown", capability }], cwd };
  }
  const { rule, effect } = listed;
  if (effect === "read") return { sideEffects: [], cwd };
  if (rule.shell && !rule.quiet) {
    const { workdir, background } = args;
    const start = isGiven(workdir)
      ? folderAfter(cwd, typeof workdir === "string" ? withHome(workdir) : undefined)
      : cwd;
    const after = shellSideEffects(own(args, rule.shell), start, policy.commands);
    return { sideEffects: after.sideEffects, cwd: isGiven(background) ? cwd : after.cwd };
  }

  const capability = rule.capability ?? "using a tool";
  const files = filesWritten(rule, args);
  const onlyWrites = effect === "write" && (rule.writes !== undefined || rule.patch !== undefined);
  const sideEffects = (onlyWrites && files.length === 0 ? [undefined] : files).map((file) =>
    writeTo(resolvePath(file, cwd), onlyWrites ? capability : "writing a file"),
  );
  return {
    sideEffects: onlyWrites || rule.quiet ? sideEffects : [{ effect, capability }, ...sideEffects],
    cwd,
  };
}

/** Returns a call's crossings, and the session's folder after it, since Hermes keeps a `cd` for the calls that follow. */
export function evaluateCall(
  call: ToolCall,
  { workspaces, cwd, policy = DEFAULT_POLICY }: Bounds,
): { crossings: Crossing[]; cwd: string | undefined } {
  const resolved = resolveCall(call, policy.tools);
  const effects = effectsOf(resolved, cwd, policy);
  const folders = effects.sideEffects.length
    ? workspaces.flatMap((each) => resolvePath(each, process.cwd()) ?? [])
    : [];
  const crossings = new Map<string, Crossing>();
  for (const { effect, capability, place } of effects.sideEffects) {
    if (place !== undefined && folders.some((folder) => isInside(place, folder))) continue;
    crossings.set(capability, { effect, capability, ...(resolved.listed && { tool: resolved.listed.name }) });
  }
  return { crossings: [...crossings.values()], cwd: effects.cwd };
}

/** Empty when the call stays within bounds. */
export const crossingsOf = (call: ToolCall, bounds: Bounds): Crossing[] =>
  evaluateCall(call, bounds).crossings;
