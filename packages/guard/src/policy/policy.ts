/** The shape of a policy. It is plain data, so a file can extend it. */

export const EFFECTS = ["read", "write", "interact", "lifecycle", "remote", "schedule"] as const;

export type EffectClass = (typeof EFFECTS)[number];

export type Effects = Readonly<Record<string, EffectClass>>;

export interface ToolRule {
  /** Also the effect of any action that `actions` does not list. */
  readonly effect: EffectClass;
  /** What the tool does, as in "running code". It stands in for the arguments in every message. */
  readonly capability?: string;
  /** By the `action` argument. */
  readonly actions?: Effects;
  /** By an argument that changes the effect whenever it is given. */
  readonly given?: Effects;
  /** The arguments that name a file to write. */
  readonly writes?: readonly string[];
  /** The arguments that name something to read, which may be a URL. */
  readonly reads?: readonly string[];
  /** The argument that holds a patch, whose headers name more files to write. */
  readonly patch?: string;
  /** The argument that holds a shell command. */
  readonly shell?: string;
  /** It sends its arguments to another machine, so even its reading can carry data out. */
  readonly network?: boolean;
  /** The watchdog does not report it, apart from the files that it writes. */
  readonly quiet?: boolean;
}

export interface Policy {
  /** By name, or by the start of a name and `*`. */
  readonly tools: Readonly<Record<string, ToolRule>>;
  /** By a program and any subcommands, such as "git push". The longest that matches decides. */
  readonly commands: Effects;
}

/** Looks up an own property only. Keys come from a model, which may send "constructor". */
export const own = <A>(table: Readonly<Record<string, A>> | undefined, key: unknown): A | undefined =>
  table && typeof key === "string" && Object.hasOwn(table, key) ? table[key] : undefined;

/** One entry for each of the names, which commas or line breaks separate. */
export const each = <const A>(names: string, value: A): Record<string, A> =>
  Object.fromEntries(names.split(/[,\n]/).flatMap((name) => (name.trim() ? [[name.trim(), value]] : [])));
