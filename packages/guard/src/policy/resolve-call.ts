/** Looks a call up in a policy. */
import type { ToolCall } from "../call.ts";
import { type EffectClass, own, type Policy, type ToolRule } from "./policy.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** Hermes' bridge to the tools that it left out of the prompt. */
export const DEFERRED = "tool_call";

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function decoded(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

const fieldsOf = (args: unknown): Fields => {
  const value = decoded(args);
  return isFields(value) ? value : {};
};

export const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && value !== false && value !== "";

export interface ResolvedCall {
  /** The tool's name as the model gave it. Messages show `listed.name` instead. */
  readonly name: string;
  readonly args: Fields;
  readonly deferred: boolean;
  readonly listed?: { readonly name: string; readonly rule: ToolRule; readonly effect: EffectClass };
}

const keyOf = (tools: Policy["tools"], name: string): string | undefined =>
  own(tools, name)
    ? name
    : Object.keys(tools)
        .filter((key) => key.endsWith("*") && name.startsWith(key.slice(0, -1)))
        .sort((a, b) => b.length - a.length)[0];

/** A deferred call resolves to the tool that it names. */
export function resolveCall(call: ToolCall, tools: Policy["tools"]): ResolvedCall {
  const outer = fieldsOf(call.args);
  const deferred = call.name === DEFERRED;
  const name = deferred ? (typeof outer.name === "string" ? outer.name.trim() : "") : call.name;
  const args = deferred ? fieldsOf(outer.arguments) : outer;
  const key = keyOf(tools, name);
  const rule = own(tools, key);
  if (!key || !rule) return { name, args, deferred };
  const given = Object.entries(rule.given ?? {}).find(([field]) => isGiven(own(args, field)));
  const effect = given?.[1] ?? own(rule.actions, args.action) ?? rule.effect;
  return { name, args, deferred, listed: { name: key, rule, effect } };
}

/** Empty for a name with a byte order mark, which JavaScript would trim but Python, which applies the patch, would not. */
const trimmed = (file: string): string => (file.includes("\ufeff") ? "" : file.trim());

/**
 * The files that a patch names. It is more inclusive than Hermes' parser: a header counts anywhere, after any kind of
 * line break.
 */
function patchedFiles(patch: string): string[] {
  const lines = new Set([...patch.split("\n"), ...patch.split(/[\n\r\v\f\x85\u2028\u2029]/)]);
  return [...lines].flatMap((line) => {
    const [, verb, files] =
      /^\*\*\*[^a-z]*(update|add|delete|move)[^a-z]+(?:file|to):(.*)/is.exec(line) ?? [];
    if (files === undefined) return [];
    const arrow = verb?.toLowerCase() === "move" ? files.indexOf("->") : -1;
    return (arrow < 0 ? [files] : [files.slice(0, arrow), files.slice(arrow + 2)]).map(trimmed);
  });
}

/** Undefined stands for a file whose name is no text. */
export function filesWritten(rule: ToolRule, args: Fields): Array<string | undefined> {
  const patch = own(args, rule.patch);
  return [
    ...(rule.writes ?? []).map((field) => own(args, field)).filter(isGiven),
    ...(typeof patch === "string" ? patchedFiles(patch) : isGiven(patch) ? [patch] : []),
  ].map((file) => (typeof file === "string" ? file : undefined));
}
