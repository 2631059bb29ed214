/** Adding, changing, trying and removing notification channels. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { badInput, notFound } from "../../base/errors.ts";
import type { JsonObject } from "../../base/text/json.ts";
import { quoted } from "../../base/text/plain.ts";
import { isChannel } from "../../services/outbox/routes.ts";
import { channelNameOf, channels, lettersOf } from "../../settings/channels.ts";
import { type Draft, freshVariable } from "../../settings/edit.ts";
import { flag } from "../../settings/kinds.ts";
import { Settings } from "../../settings/settings.ts";
import type { SettingValues } from "../../settings/table.ts";
import { read } from "../../store/database.ts";
import { listRules } from "../../store/rules.ts";
import { channelCheck } from "../extension.ts";
import * as Field from "../fields.ts";
import { CHANNEL_FORMS, FORM_NAMES, type FormName } from "./channel-forms.ts";
import { asIfSaved, draft } from "./drafts.ts";
import { variablesIn } from "./secret-routes.ts";
import { shownText } from "./shown.ts";

export const channelFields = {
  name: Field.text("What to call it.", 64),
  replace: Field.flag("It exists, and is to be changed."),
  form: Schema.Literals(FORM_NAMES),
  /** A key that is left out stays as it is, and an empty one is removed. */
  fields: Schema.Record(Schema.String, Field.text("A field's value.", 2048)),
};
type ChannelInput = Schema.Struct.Type<typeof channelFields>;

const SWITCHES = ["photo", "notices", "links"];

/** `chatId` and `chat_id` are one key. */
const valueIn = (entry: JsonObject, key: string): unknown =>
  Object.entries(entry).find(([typed]) => lettersOf(typed) === lettersOf(key))?.[1] ?? undefined;

/** Undefined for a command, and for an entry with no known type. */
function formOf(name: string, entry: JsonObject): FormName | undefined {
  const type = lettersOf(String(valueIn(entry, "type") ?? name));
  return type === "slack" && valueIn(entry, "token") ? "slack-app" : FORM_NAMES.find((each) => each === type);
}

/** The channels as their form shows them. Of a secret, it gives only that there is one. */
export const channelsIn = (values: SettingValues) =>
  Object.entries(values.channels).map(([name, entry]) => {
    const form = formOf(name, entry);
    const given = (form ? CHANNEL_FORMS[form].fields : []).filter(({ key }) => valueIn(entry, key));
    const plain = given
      .filter(({ secret }) => !secret)
      .map(({ key }) => [key, shownText(`${valueIn(entry, key)}`)]);
    const switches = SWITCHES.map((key) => [key, String(flag.read(valueIn(entry, key)) ?? "")]);
    return {
      name,
      form: form ?? null,
      fields: Object.fromEntries([...plain, ...switches]) as Record<string, string>,
      stored: given.filter(({ secret }) => secret).map(({ key }) => key),
    };
  });

/** `mayNameSecrets` lets the owner's `${NAME}` placeholders through, as on the command line. */
export const draftChannel = Effect.fnUntraced(function* (input: ChannelInput, mayNameSecrets = false) {
  const settings = yield* Settings;
  const [name, { type, fields }] = [channelNameOf(input.name), CHANNEL_FORMS[input.form]];
  if (!channels.read({ [name]: {} }))
    return yield* badInput(
      "A name must hold only letters, digits, spaces, dots and dashes, and not be all, none or default.",
    );
  const old = isChannel(name, settings.values) ? settings.values.channels[name] : undefined;
  if (old && !input.replace)
    return yield* badInput(
      `There is a channel ${quoted(name)} already. Choose another name, or change that one.`,
    );
  const keys = [...fields.map(({ key }) => key), ...SWITCHES];
  if (Object.keys(input.fields).some((key) => !keys.includes(key)))
    return yield* badInput(`This kind of channel has only these fields: ${keys.join(", ")}.`);

  const kept = old && formOf(name, old) === input.form ? old : {};
  const entry: Record<string, unknown> = { type };
  const secrets: Record<string, string> = {};
  for (const key of keys) {
    const [typed, field] = [input.fields[key]?.trim(), fields.find((each) => each.key === key)];
    let value = typed ?? valueIn(kept, key);
    if (typed && field?.secret && !(mayNameSecrets && variablesIn(typed).length > 0)) {
      const variable = freshVariable(settings, name, key);
      secrets[variable] = typed;
      value = `\${${variable}}`;
    }
    if (value !== undefined && value !== "") entry[key] = field ? value : (flag.read(value) ?? value);
    else if (field && !field.optional) return yield* badInput(`${field.label} is missing. Fill it in.`);
  }
  const reused = mayNameSecrets ? variablesIn(Object.values(input.fields).join(" ")) : [];
  const made = yield* draft({ changes: [{ name: "channels", entry: name, value: entry }], secrets, reused });
  const { status, detail, fix } = yield* tryChannel(made, name, "read");
  return status === "fail" ? yield* badInput(`${detail} ${fix}`.trim()) : { made, name };
});

export const tryChannel = (made: Draft, name: string, how: "read" | "send") =>
  asIfSaved(made, channelCheck(name, how));

export const draftChannelRemoval = Effect.fnUntraced(function* (typed: string) {
  const [name, { values }] = [channelNameOf(typed), yield* Settings];
  if (!isChannel(name, values)) return yield* notFound(`There is no channel ${quoted(name)}.`);
  const texts = (yield* read(listRules)).flatMap(({ rule }) =>
    rule.notify?.includes(name) ? quoted(rule.text) : [],
  );
  if (texts.length > 0)
    return yield* badInput(
      `${name} gets the alerts of ${texts.join(", ")}. Give those rules another channel first.`,
    );
  const lists = (["default_channels", "summary_channels"] as const).flatMap((list) => {
    const rest = values[list].filter((each) => channelNameOf(each) !== name);
    // An empty list would bring back the default, which sends to channels that were left out.
    return rest.length < values[list].length
      ? [{ name: list, value: rest.length > 0 ? rest : ["none"] }]
      : [];
  });
  return yield* draft({ changes: [{ name: "channels", entry: name, value: undefined }, ...lists] });
});
