import { HUB } from "../nodes-story.ts";
import type { Arrival, Record } from "../record.ts";
import { DAY, HOUR } from "../spans.ts";
import type { Check } from "./check.ts";

interface Timed {
  readonly at: number;
  readonly elapsed: number;
}

/** The engine counts in whole milliseconds. */
const ROUNDING_SECONDS = 0.005;
const OUTSIDE_THE_CAP =
  /Cannot see|seen again|No verdicts|judging meanwhile|answering again|looks resume|be raised|stored again|set aside|not answering|come from|cannot tell|not seen between|time is over/;
const GAP_BETWEEN_A_RULES_ALERTS = 30;

/** No `window` holds more than `cap` of those `items` that have one key. */
function capped<Item extends Timed>(
  expect: Parameters<Check>[2],
  items: Item[],
  keyOf: (item: Item) => string | undefined,
  cap: number,
  window: number,
): void {
  const groups = new Map<string, number[]>();
  for (const item of items.toSorted((a, b) => a.elapsed - b.elapsed)) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const times = groups.get(key) ?? [];
    const span = item.elapsed - (times.at(-cap) ?? Number.NEGATIVE_INFINITY);
    expect(span >= window - ROUNDING_SECONDS, item.at, `${cap + 1} ${key} came within ${span.toFixed(1)} s.`);
    times.push(item.elapsed);
    groups.set(key, times);
  }
}

export const callCaps: Check = ({ settings }, { calls: all, versions }, expect) => {
  // A node's own model has a budget of its own.
  const calls = all.filter(({ machine }) => machine === HUB);
  capped(expect, calls, () => "calls", settings.vision_calls_per_hour, HOUR);
  capped(expect, calls, () => "calls", settings.vision_calls_per_day, DAY);
  const firstTagOfRule = new Map(
    versions.map(({ tag, ruleId }) => [tag, versions.find((version) => version.ruleId === ruleId)?.tag]),
  );
  capped(
    expect,
    calls,
    ({ tags: [tag] }) => tag && `calls for ${firstTagOfRule.get(tag) ?? tag}`,
    settings.rule_calls_per_hour,
    HOUR,
  );
  const opinions = calls.filter(({ isSecondOpinion }) => isSecondOpinion);
  capped(expect, opinions, () => "second opinions", settings.second_opinion_per_hour, HOUR);
};

/** Each parcel once, as of its last acknowledgement. */
export function acknowledged({ arrivals }: Record): Array<Arrival & Timed> {
  const all = arrivals.flatMap((each) => (each.acknowledged ? [{ ...each, ...each.acknowledged }] : []));
  return [...new Map(all.map((each) => [each.envelope.id, each])).values()];
}

export const messageCaps: Check = ({ settings }, record, expect) => {
  const sent = acknowledged(record);
  const ofType = (type: string) => (each: Arrival) =>
    each.envelope.message.type === type ? `${type}s to ${each.person} on ${each.channel}` : undefined;
  capped(expect, sent, ofType("event"), settings.alerts_per_hour, HOUR);
  const lesser = sent.filter(
    ({ envelope: { message } }) => message.type === "notice" && !OUTSIDE_THE_CAP.test(message.message),
  );
  capped(expect, lesser, ofType("notice"), settings.notices_per_hour, HOUR);
  const ofRule = ({ channel, envelope: { message } }: Arrival) =>
    message.type === "event" ? `alerts of ${message.rule_id} on ${channel}` : undefined;
  capped(expect, sent, ofRule, 1, GAP_BETWEEN_A_RULES_ALERTS);
};
