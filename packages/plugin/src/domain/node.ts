/** How a hub names the sources of its nodes, and how a node marks the rules of its hub. Pure. */
import type { Rule } from "./rule/rule.ts";

const ON_NODE = /^([a-z][a-z0-9-]{0,31})\/(screen|[a-z][a-z0-9+-]+:.+)$/s;

/** Splits `home/stream:door`. Undefined for a source of this machine. */
export function placeOf(source: string): { readonly node: string; readonly label: string } | undefined {
  const [, node, label] = ON_NODE.exec(source) ?? [];
  return node && label ? { node, label } : undefined;
}

/** Whether a stored source is drawn by a computer, on this machine or on a node. */
export const namesScreen = (source: string): boolean =>
  /^(?:[a-z0-9-]+\/)?(?:screen|window|page)\b/.test(source);

/** A source that a node offers. `typed` is how its owner wrote it. */
export interface Offer {
  readonly label: string;
  readonly typed: string;
}

export const MOST_OFFERS = 500;

/** On a node, the outbox channel of the rules that its hub has assigned. */
export const HUB_CHANNEL = "hub";

export const isFromHub = ({ origin }: Pick<Rule, "origin">): boolean => origin.channel === HUB_CHANNEL;

/** On a node, the source of a rule or a condition that another machine watches. */
export const ELSEWHERE = "elsewhere";
