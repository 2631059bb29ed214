/** What an answer holds, before its events and photo are read for the caller. */
import type { Store } from "../../store/database.ts";
import type { EventBrief } from "../../store/history.ts";
import type { Span } from "../../store/summaries.ts";
import type { Doubts, Setting } from "./caveats.ts";
import type { RuleRecord, Viewer } from "./records.ts";

export interface Inquiry {
  readonly store: Store;
  readonly viewer: Viewer;
  readonly span: Span;
  readonly setting: Setting;
}

/** No text here comes from a scene or a model. */
export interface Finding extends Doubts {
  /** One or two sentences. */
  readonly answer: string;
  /** Null when the database cannot say. */
  readonly count: number | null;
  readonly rules: ReadonlyArray<{ readonly record: RuleRecord; readonly count: number }>;
  readonly details: string[];
  readonly events: ReadonlyArray<Pick<EventBrief, "id" | "at_ms">>;
  /** The time that a question about "when" asks for. */
  readonly atMs?: number | undefined;
  readonly photoId?: number | undefined;
  /** When the photo was taken, where that may differ from `atMs`. */
  readonly photoMs?: number | undefined;
  /** The rule that has the thing in view at this moment. */
  readonly seenNowBy?: RuleRecord | undefined;
}

export const PARTLY = " It could not watch all of that time.";
