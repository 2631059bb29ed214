/** What was seen from outside the engine: at the models, at the carriers, and by those who made requests. */

import type { LogEntry } from "../../packages/plugin/src/services/log/entry.ts";
import type { Envelope } from "../../packages/plugin/src/services/outbox/queue.ts";
import type { Picture } from "../../packages/plugin/src/testing/stage.ts";
import { EVER, type Span } from "./spans.ts";
import type { PerceptionFault, Wish } from "./story.ts";

/** A rule for as long as it asks one question, which has its `tag` in it. */
export interface Version extends Wish {
  readonly tag: string;
  readonly ruleId: string;
  readonly from: number;
  to: number;
  /** The longest that it has had. */
  cooldown: number;
  readonly pauses: Array<{ from: number; to: number }>;
  readonly retunedAt: number[];
  readonly resumedAt: number[];
  /** Its condition, as the rule that watches that. */
  readonly part: Version | undefined;
}

export interface Answer {
  readonly tag: string;
  readonly match: boolean;
  readonly confidence: number;
  readonly isLie: boolean;
}

export interface Call {
  readonly machine: string;
  readonly at: number;
  /** Seconds that caps are counted in: sleep is part of them, and steps of the wall clock are not. */
  readonly elapsed: number;
  readonly isSecondOpinion: boolean;
  /** The first pays. */
  readonly tags: string[];
  readonly pictures: Picture[];
  /** Empty when the call failed. */
  readonly answers: Answer[];
  /** Absent if the engine was gone by then. */
  answeredAt?: number;
}

/** A parcel that reached its reader. */
export interface Arrival {
  readonly at: number;
  /** Whose it was by its address. */
  readonly person: string;
  readonly channel: string;
  readonly envelope: Envelope;
  readonly photo: Picture | undefined;
  acknowledged?: { readonly at: number; readonly elapsed: number };
}

/** An event, as the history gave it. */
export interface Listed {
  readonly id: number;
  readonly tag: string;
  readonly caption: string;
  readonly photo: Picture | undefined;
}

export class Record {
  readonly versions: Version[] = [];
  readonly calls: Call[] = [];
  readonly arrivals: Arrival[] = [];
  readonly embeddings: Array<{ at: number; fault: PerceptionFault | "released" | undefined }> = [];
  readonly events = new Map<number, Listed>();
  /** By machine and row, the events that nodes raised, and all that the hub has stored. */
  readonly originals = new Map<string, { tag: string; atMs: number }>();
  readonly copies = new Map<string, { tag: string; atMs: number }>();
  readonly leftOnNodes = new Map<string, number>();
  readonly replies: Array<{ at: number; person: string; text: string; trespassed: boolean }> = [];
  readonly outages: Array<Span & { machine: string; killed: boolean }> = [];
  readonly facts: Array<{ id: number; kind: string; tag: string }> = [];
  log: ReadonlyArray<LogEntry> = [];
  readonly sleeps: number[] = [];
  /** How far the wall clock is ahead of the time awake, from each time on. */
  readonly leads = [{ at: 0, seconds: 0 }];
  refusals = 0;
  framesLeaked = 0;

  begin(wish: Wish, tag: string, ruleId: string, from: number): Version {
    const life = { ruleId, from, to: EVER, pauses: [], retunedAt: [], resumedAt: [] };
    const asked = wish.condition && { ...wish, ...wish.condition, mode: "trigger" as const, hold: 0 };
    const part = asked && {
      ...asked,
      ...life,
      tag: partTagOf(wish, tag),
      condition: undefined,
      part: undefined,
    };
    const version = { ...wish, ...life, tag, part };
    this.versions.push(version);
    return version;
  }
}

export const tagsIn = (text: string): string[] =>
  [...text.matchAll(/\b[a-z]+-[a-z]+-\d+\b/g)].map(([tag]) => tag);

export const tagOf = ({ person, thing }: Wish, serial: number): string => `${person}-${thing}-${serial}`;

/** A condition is about another thing than its rule is, so its tag differs too. */
export const partTagOf = ({ thing, condition }: Wish, tag: string): string =>
  tag.replace(thing, condition?.thing ?? thing);

export const personOf = (tag: string): string => tag.split("-")[0] as string;

export const thingOf = (tag: string): string => tag.split("-")[1] as string;
