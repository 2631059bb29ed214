/** A story and its record as lines in the order of time, for finding out what went wrong. */
import { hoursOf } from "./checks/clock.ts";
import type { Record } from "./record.ts";
import type { Span } from "./spans.ts";
import type { Story } from "./story.ts";

type Line = [at: number, text: string];

const lasting = ({ from, to }: Span, what: string): Line[] => [
  [from, `${what} begins`],
  [to, `${what} ends`],
];

export function transcriptOf(story: Story, record: Record): string {
  const lines: Line[] = [
    [0, JSON.stringify(story.settings)],
    [0, JSON.stringify([[...story.machineOf], story.nodes])],
    ...record.versions.map(({ from, pauses, ...version }): Line => [from, `rule ${JSON.stringify(version)}`]),
    ...record.versions.flatMap(({ tag, pauses }) =>
      pauses.flatMap((pause) => lasting(pause, `pause of ${tag}`)),
    ),
    ...record.versions.flatMap(({ tag, retunedAt }) =>
      retunedAt.map((at): Line => [at, `new cooldown for ${tag}`]),
    ),
    ...[...story.footage].flatMap(([source, { views, blind }]) => [
      ...views.map(({ at, things }): Line => [at, `${source} shows [${things}]`]),
      ...blind.flatMap((span) => lasting(span, `blindness of ${source}`)),
    ]),
    ...record.outages.flatMap((span) =>
      lasting(span, `outage of ${span.machine} (${span.killed ? "killed" : "stopped"})`),
    ),
    ...story.perceptionSpells.flatMap((span) => lasting(span, `${span.kind} perception on ${span.target}`)),
    ...record.versions.flatMap((version) =>
      hoursOf(story, record, version).flatMap((span) => lasting(span, `duty of ${version.tag}`)),
    ),
    ...story.linkSpells.flatMap((span) => lasting(span, `${span.kind} link of ${span.node}`)),
    ...story.mishaps.flatMap((each): Line[] =>
      each.kind === "sleep" || each.kind === "step"
        ? [[each.at, `clock of ${each.machine}: ${each.kind} of ${each.seconds} s`]]
        : [],
    ),
    ...record.calls.map(({ at, machine, tags, pictures, answers, answeredAt }): Line => {
      const said = answers.map(
        ({ match, confidence, isLie }) => `${match} ${confidence.toFixed(2)}${isLie ? " (a lie)" : ""}`,
      );
      const { shows, at: takenAt } = pictures.at(-1) ?? {};
      return [
        at,
        `call on ${machine} for ${tags} on [${shows}] of ${takenAt?.toFixed(1)}: ${said.join() || "nothing"} at ${answeredAt?.toFixed(1)}`,
      ];
    }),
    ...[...record.events.values()].map(
      ({ id, tag, caption, photo }): Line => [photo?.at ?? 0, `photo of event ${id} of ${tag}: ${caption}`],
    ),
    ...record.arrivals.map(({ at, person, channel, envelope: { id, message }, acknowledged }): Line => {
      const what =
        message.type === "event" ? `event ${message.event_id} and ${message.skipped} more` : message.message;
      return [
        at,
        `parcel ${id} to ${person} on ${channel}${acknowledged ? "" : ", unacknowledged"}: ${what}`,
      ];
    }),
  ];
  return lines
    .sort(([a], [b]) => a - b)
    .map(([at, text]) => `${at.toFixed(1).padStart(9)} ${text}`)
    .join("\n");
}
