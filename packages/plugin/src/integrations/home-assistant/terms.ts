/** What a rule says of entities, such as `person.ann != home, alarm_control_panel.house = armed_away`. Pure. */
import { badInput } from "../../base/errors.ts";
import { oneLine, quoted } from "../../base/text/plain.ts";
import { type Entity, isEntityId, isTracked, spokenState } from "./entity.ts";

export interface Term {
  readonly id: string;
  /** The states that match. Empty means any. */
  readonly states: ReadonlyArray<string>;
  readonly negated: boolean;
}

const NOBODY = "(?:nobody|no[ -]?one)(?: is|['’]s) (?:at )?home";
const SOMEBODY = "(?:some(?:body|one))(?: is|['’]s) (?:at )?home";
/** The state of `zone.home` is the number of people in it. */
const PHRASES = [
  [new RegExp(`^${NOBODY}$`), "zone.home=0"],
  [new RegExp(`^${SOMEBODY}$`), "zone.home!=0"],
] as const;

const plain = (state: string): string => state.toLowerCase().replaceAll("_", " ");

function termOf(typed: string): Term {
  const text = PHRASES.find(([phrase]) => phrase.test(typed))?.[1] ?? typed;
  const [, id = "", sign = "", rest = ""] =
    /^(?:ha: ?)?([\w.]+)(?: ?(!=|==?|:| is not | is )(.*))?$/.exec(text) ?? [];
  const states = sign
    ? rest.split(/\|| or /).map((state) =>
        state
          .trim()
          .replace(/^(["'])(.*)\1$/, "$2")
          .trim(),
      )
    : [];
  if (!isEntityId(id) || states.some((state) => /^'|^$|[=<>"]/.test(state)))
    throw badInput(
      `Cannot read ${quoted(typed)}. Write an entity's id and a state, as in binary_sensor.door=on or person.ann!=home, with commas between several.`,
    );
  return { id, states, negated: /!|not/.test(sign) };
}

/** Throws a `SentinelError` that shows the form. */
export const termsOf = (typed: string | undefined): Term[] =>
  oneLine(typed ?? "")
    .toLowerCase()
    .replace(/^(?:only )?(?:when|while|if) /, "")
    .split(/[,;](?: and )?| and (?=\w+\.)/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map(termOf);

export const spellingOfTerms = (terms: ReadonlyArray<Term>): string =>
  terms
    .map(({ id, states, negated }) =>
      states.length > 0 ? `${id}${negated ? "!=" : "="}${states.join("|")}` : id,
    )
    .join(", ");

/** Whether `typed` names the entity's present state. */
export function isNamed(typed: string, entity: Entity): boolean {
  // Home Assistant's own `not_home` is narrower: it means in no zone at all.
  if (isTracked(entity) && (typed === "away" || typed === "not home")) return plain(entity.state) !== "home";
  const names = [plain(entity.state), plain(spokenState(entity))];
  return names.includes(plain(typed)) || Number(typed) === Number(entity.state);
}

export const holds = ({ states, negated }: Term, entity: Entity): boolean =>
  states.length === 0 || states.some((state) => isNamed(state, entity)) !== negated;

const PRESENCE = new RegExp(`,? ?\\b(?:but )?(?:only )?(?:when|while) (${NOBODY})\\b,?`, "i");

/** Takes "only when nobody is home" out of a sentence, since no picture shows that. */
export function splitPresence(sentence: string): { rest: string; armedWhen?: string } {
  const line = oneLine(sentence);
  const rest = oneLine(line.replace(PRESENCE, " "));
  // In "tell me when nobody is home", the phrase is what to watch for, so it stays.
  const isAll = /^(?:(?:please )?(?:tell|alert|notify|warn|ping|let) (?:me|us)(?: know)?)?\W*$/i.test(rest);
  return rest === line || isAll ? { rest: sentence } : { rest, armedWhen: "zone.home=0" };
}
