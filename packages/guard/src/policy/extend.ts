/** The built-in policy, and a user's additions to it. */
import { COMMANDS } from "./commands.ts";
import { InputError } from "./input-error.ts";
import { EFFECTS, type EffectClass, own, type Policy, type ToolRule } from "./policy.ts";
import { isFields } from "./resolve-call.ts";
import { MAX_COMMAND_WORDS } from "./shell/programs.ts";
import { TOOLS } from "./tools.ts";

export const DEFAULT_POLICY: Policy = { tools: TOOLS, commands: COMMANDS };

const shown = (key: string): string => JSON.stringify(key.slice(0, 80).replace(/\p{Cc}/gu, " "));

function refuse(where: string, expected: string): never {
  throw new InputError(`In the policy, ${where} must be ${expected}.`);
}

function entriesOf(value: unknown, where: string): Array<[string, unknown]> {
  if (value === undefined || value === null) return [];
  if (!isFields(value)) refuse(where, 'a mapping, with one "name: value" on each line');
  return Object.entries(value).map(([key, each]) => [key.trim().replace(/\s+/g, " "), each]);
}

const wordOf = (value: unknown): string =>
  typeof value === "object" ? "" : String(value).normalize("NFKC").trim().toLowerCase();

const effectOf = (value: unknown, where: string): EffectClass =>
  EFFECTS.find((effect) => effect === wordOf(value)) ?? refuse(where, `one of ${EFFECTS.join(", ")}`);

const effectsOf = (value: unknown, where: string) =>
  Object.fromEntries(
    entriesOf(value, where).map(([key, each]) => [key, effectOf(each, `${shown(key)} in ${where}`)]),
  );

const textOf = (value: unknown, where: string): string =>
  typeof value === "string" && /^\P{Cc}{1,100}$/u.test(value.trim())
    ? value.trim()
    : refuse(where, "one line of up to 100 characters");

function ruleOf(name: string, typed: unknown): ToolRule {
  const known = own(TOOLS, name);
  let rule: Partial<ToolRule> = { ...known };
  for (const [key, value] of entriesOf(isFields(typed) ? typed : { effect: typed }, shown(name))) {
    const where = `the ${key.toLowerCase()} of ${shown(name)}`;
    switch (key.toLowerCase()) {
      case "effect":
        rule = { ...rule, effect: effectOf(value, where) };
        break;
      case "actions":
        rule = { ...rule, actions: { ...known?.actions, ...effectsOf(value, where) } };
        break;
      case "writes":
        rule = { ...rule, writes: [value].flat().map((field) => textOf(field, where)) };
        break;
      case "shell":
        rule = { ...rule, shell: textOf(value, where) };
        break;
      case "capability":
        rule = { ...rule, capability: textOf(value, where) };
        break;
      case "quiet":
        if (!/^(true|yes|on|false|no|off)$/.test(wordOf(value))) refuse(where, "true or false");
        rule = { ...rule, quiet: /^(true|yes|on)$/.test(wordOf(value)) };
        break;
      default:
        refuse(`${shown(key)} of ${shown(name)}`, "effect, actions, writes, shell, capability or quiet");
    }
  }
  return { ...rule, effect: effectOf(rule.effect, `the effect of ${shown(name)}`) };
}

/** The built-in policy with `additions`, as parsed from YAML or JSON, laid over it. Throws `InputError`. */
export function extendPolicy(additions: unknown): Policy {
  let { tools, commands } = DEFAULT_POLICY;
  for (const [section, value] of entriesOf(additions, "the top level")) {
    if (section.toLowerCase() === "tools") {
      const rules = entriesOf(value, "tools").map(([name, rule]) => [name, ruleOf(name, rule)]);
      tools = { ...tools, ...Object.fromEntries(rules) };
    } else if (section.toLowerCase() === "commands") {
      const added = effectsOf(value, "commands");
      const odd = Object.keys(added).find(
        (words) => /^\S*\/|\*/.test(words) || words.split(" ").length > MAX_COMMAND_WORDS,
      );
      if (odd)
        refuse(shown(odd), "a program's name, without its folder or a wildcard, and up to three more words");
      commands = { ...commands, ...added };
    } else refuse(`the section ${shown(section)}`, "tools or commands");
  }
  return { tools, commands };
}
