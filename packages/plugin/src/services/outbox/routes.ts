/** Which of the owner's notification channels a rule's alerts and notices go to. Pure. */
import { badInput } from "../../base/errors.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import { quoted } from "../../base/text/plain.ts";
import { destinationOf, originOfChannel } from "../../domain/rule/origin.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { channelNameOf } from "../../settings/channels.ts";
import type { SettingValues } from "../../settings/table.ts";

type Routing = Pick<SettingValues, "channels" | "default_channels">;

export const isChannel = (name: string, { channels }: Routing): boolean => Object.hasOwn(channels, name);

/** The channel names that `words` stand for, with `all` and `none` expanded. */
export function channelsNamed(words: ReadonlyArray<string>, { channels }: Routing): string[] {
  const names = words.map(channelNameOf).flatMap((word) => (word === "all" ? Object.keys(channels) : [word]));
  return [...new Set(names)].filter((name) => name !== "none");
}

/** A rule's notification channels. The default ones apply only to the owner's rules, so a chat's rule must name its own. */
export const channelsOf = ({ notify, origin }: Pick<Rule, "origin" | "notify">, routing: Routing): string[] =>
  channelsNamed(notify ?? (origin.chat === null ? routing.default_channels : []), routing);

/** One destination, in the form that `Delivery.notice` takes. */
export type Recipient = Pick<Rule, "origin" | "notify">;

/** Each place that the notices of `rules` go to, by its destination, so that each can be told once. */
export const recipientsOf = (rules: ReadonlyArray<Recipient>, routing: Routing): Map<string, Recipient> =>
  new Map(
    rules
      .flatMap((rule) => [
        rule.origin,
        ...channelsOf(rule, routing).flatMap((name) =>
          isChannel(name, routing) ? [originOfChannel(name)] : [],
        ),
      ])
      .map((origin) => [destinationOf(origin), { origin, notify: ["none"] }]),
  );

/** Adds the recipients of `rules` to `told`, and returns those that were not in it. */
export function newRecipients(
  told: Map<string, Recipient>,
  rules: ReadonlyArray<Recipient>,
  routing: Routing,
): Recipient[] {
  const untold = [...recipientsOf(rules, routing)].filter(([destination]) => !told.has(destination));
  for (const [destination, recipient] of untold) told.set(destination, recipient);
  return untold.map(([, recipient]) => recipient);
}

export function noSuchChannel(name: string, { channels }: Routing): string {
  const names = Object.keys(channels);
  const hint = didYouMean(name, names) || (names.length > 0 ? ` There are: ${names.join(", ")}.` : "");
  return `There is no channel ${quoted(name)}.${hint} Add a new one under channels in config.yaml.`;
}

/** Checks typed channel names, and returns the rule's `notify`: undefined for the default. Throws a `SentinelError`. */
export function notifyOf(typed: ReadonlyArray<string>, routing: Routing): string[] | undefined {
  const words = [...new Set(typed.flatMap((each) => each.split(",")).map(channelNameOf))].filter(Boolean);
  const whole = words.find((word) => ["all", "none", "default"].includes(word));
  if (whole && words.length > 1) throw badInput(`Give "${whole}" alone, or only the names of channels.`);
  if (whole === "all" && Object.keys(routing.channels).length === 0)
    throw badInput("There are no channels. Add one under channels in config.yaml.");
  const unknown = words.find((word) => word !== whole && !isChannel(word, routing));
  if (unknown !== undefined) throw badInput(noSuchChannel(unknown, routing));
  return words.length === 0 || whole === "default" ? undefined : words;
}
