/** What really happened in front of a rule, and what stood in its way. */
import type { Footage } from "../footage.ts";
import { HUB } from "../nodes-story.ts";
import type { Record, Version } from "../record.ts";
import { DAY, EVER, gapsBetween, holds, MINUTE, overlap, type Span } from "../spans.ts";
import type { Story } from "../story.ts";
import { offDuty, wallAt } from "./clock.ts";

/** A frame's time is rounded down, and a picture's time is compared after sums of fractions. */
export const SLACK_SECONDS = 1e-3;

export const footageFor = (story: Story, { source }: Version) => story.footage.get(source) as Footage;

/** The unbroken stretches in which the view was what the rule waits for. */
export function episodesOf(story: Story, version: Version): Span[] {
  if (version.isStillness) return gapsBetween(footageFor(story, version).movements);
  const episodes: Array<{ from: number; to: number }> = [];
  for (const { at, things } of footageFor(story, version).views) {
    const open = episodes.at(-1)?.to === EVER ? episodes.at(-1) : undefined;
    const isAwaited = things.includes(version.thing) !== (version.mode === "absence");
    if (isAwaited && !open) episodes.push({ from: at - SLACK_SECONDS, to: EVER });
    if (!isAwaited && open) open.to = at;
  }
  return episodes;
}

/** An `after` condition counts for this long once it has ended. */
const AFTER_SECONDS = 5 * MINUTE;

/** When the rule's condition was met. For `after`, only what began before `startedAt` counts. */
export function whenMet(story: Story, { condition, part }: Version, startedAt = EVER): Span[] {
  if (!part) return gapsBetween([]);
  const episodes = episodesOf(story, part);
  if (condition?.relation === "unless") return gapsBetween(episodes);
  if (condition?.relation === "and") return episodes;
  return episodes.flatMap(({ from, to }) => (from < startedAt ? [{ from, to: to + AFTER_SECONDS }] : []));
}

/** The gate needs this long to report a change, so a photo from that moment may show the episode just over. */
const GATE_SECONDS = 0.6;

export const episodeOf = (episodes: Span[], photoAt: number): Span | undefined =>
  episodes.findLast(({ from, to }) => from <= photoAt && photoAt < to + GATE_SECONDS);

/** Oldest first, by their photos. */
export const eventsOf = ({ events }: Record, { tag }: Version) =>
  [...events.values()]
    .flatMap(({ id, photo, ...event }) =>
      event.tag === tag && photo ? [{ ...photo, id, caption: event.caption }] : [],
    )
    .sort((a, b) => a.at - b.at);

/** What the models told the rule. `leans` is the answer that it waits for. */
export const answersTo = ({ calls }: Record, { tag, mode }: Version) =>
  calls.flatMap(({ machine, answers, answeredAt, pictures, isSecondOpinion }) =>
    answers.flatMap((answer) =>
      answer.tag === tag && answeredAt !== undefined
        ? [
            {
              ...answer,
              machine,
              isSecondOpinion,
              at: answeredAt,
              takenAt: pictures.at(-1)?.at ?? 0,
              leans: answer.match !== (mode === "absence"),
            },
          ]
        : [],
    ),
  );

/** A wrong belief lasts until the scene next changes, which may be this long after the verdict is forgotten. */
const LONGEST_QUIET_SECONDS = DAY / 2;

/** Whether a lie or a doubt may have decided what the rule believed in `span`. */
export function isMisled({ settings }: Story, record: Record, version: Version, span: Span): boolean {
  const since = span.from - settings.verdict_memory_seconds - LONGEST_QUIET_SECONDS;
  return answersTo(record, version).some(
    ({ isLie, confidence, at, takenAt }) =>
      (isLie || confidence < 0.9) && at > since && takenAt < span.to + MINUTE,
  );
}

export const outagesOf = ({ outages }: Record, machine: string | undefined) =>
  outages.filter((outage) => outage.machine === machine);

/** A change or a covered lens takes this long to be noticed. */
const NOTICED_SECONDS = 3;

/** The engine cannot know of what began and ended in one of `outages`, or began just before it. */
export const isUnseen = (outages: ReadonlyArray<Span>, span: Span): boolean =>
  outages.some(({ from, to }) => from - NOTICED_SECONDS <= span.from && span.to <= to);

/** A node needs a heartbeat or two to be in step again, and the next minute to apply a schedule. */
const CATCHING_UP_SECONDS = 2 * MINUTE;

/** When a node and the hub may have been out of step. Empty for the hub itself. */
export function linkTroubles(story: Story, record: Record, machine: string | undefined): Span[] {
  if (machine === HUB) return [];
  const steps = story.mishaps.filter((each) => each.kind === "step" && [HUB, machine].includes(each.machine));
  return [
    ...story.linkSpells.filter(({ node, kind }) => node === machine && kind !== "repeating"),
    ...[HUB, machine].flatMap((each) => outagesOf(record, each)),
    ...steps.map(({ at }) => ({ from: at, to: at })),
  ].map(({ from, to }) => ({ from, to: to + CATCHING_UP_SECONDS }));
}

export const linkTroublesOf = (story: Story, record: Record, { source }: Version): Span[] =>
  linkTroubles(story, record, story.machineOf.get(source));

/** The pauses and the end of a rule. Those that its node may have heard of late, or never, are left out. */
function stopsOf(story: Story, record: Record, version: Version): Span[] {
  const troubles = linkTroublesOf(story, record, version);
  return [...version.pauses, { from: version.to, to: EVER }].filter(
    ({ from }) => !troubles.some((each) => holds(each, from)),
  );
}

/** When the rule could not see. */
export const gapsInSight = (story: Story, record: Record, version: Version): Span[] => [
  ...footageFor(story, version).blind,
  ...outagesOf(record, story.machineOf.get(version.source)),
  ...record.sleeps.map((at) => ({ from: at, to: at + SLACK_SECONDS })),
  ...stopsOf(story, record, version),
  { from: -EVER, to: version.from },
];

/** A node with a model of its own needs its link only to hear of a change to the rule, or to the hub's clock. */
function linkHindrances(story: Story, record: Record, version: Version): Span[] {
  const troubles = linkTroublesOf(story, record, version);
  const node = story.nodes.find(({ name }) => name === story.machineOf.get(version.source));
  if (!node?.hasModel || version.hours || version.life) return troubles;
  const changes = [
    version.from,
    version.to,
    ...version.resumedAt,
    ...version.pauses.flatMap(({ from, to }) => [from, to]),
  ];
  // Troubles that follow each other can keep a change from the node for as long as they all last.
  const late: Span[] = [];
  for (const trouble of troubles.toSorted((a, b) => a.from - b.from))
    if (changes.some((at) => holds(trouble, at)) || late.some((each) => overlap(each, trouble)))
      late.push(trouble);
  return late;
}

/** When the rule may have paused itself: from each alert that may be its last, or from its end, until a resume. */
export function ownPauses(story: Story, record: Record, version: Version): Span[] {
  const { maxAlerts, life, from, resumedAt } = version;
  const troubles = linkTroublesOf(story, record, version);
  const endsAt = wallAt(record, from) + (life?.to ?? EVER);
  const ends = [
    ...eventsOf(record, version)
      .slice(maxAlerts ? maxAlerts - 1 : EVER)
      .map(({ at }) => at),
    ...offDuty(story, record, version).flatMap((each) =>
      wallAt(record, each.to - 1) >= endsAt ? [each.from] : [],
    ),
  ];
  // On a node, the pause may reach the hub after the resume.
  const resumes = life ? [] : resumedAt.filter((at) => !troubles.some((each) => holds(each, at)));
  return ends.map((at) => ({ from: at + 1, to: resumes.find((each) => each > at + MINUTE) ?? EVER }));
}

/** When it could not see, or might not get a verdict, its hours aside. Trouble with perception is no such thing. */
export const obstacles = (story: Story, record: Record, version: Version): Span[] => [
  ...gapsInSight(story, record, version),
  ...version.pauses,
  ...ownPauses(story, record, version),
  { from: version.to, to: EVER },
  ...linkHindrances(story, record, version),
  ...(version.isStillness
    ? []
    : [...story.modelSpells, { from: 0, to: story.isThrifty ? story.calmFrom : 0 }]),
  { from: story.end, to: EVER },
];

export const hindrances = (story: Story, record: Record, version: Version): Span[] => [
  ...obstacles(story, record, version),
  ...offDuty(story, record, version),
  ...(version.part
    ? [
        ...obstacles(story, record, version.part),
        ...linkTroublesOf(story, record, version.part),
        ...linkTroublesOf(story, record, version),
      ]
    : []),
];
