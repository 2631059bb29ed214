import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { SentinelError } from "../../base/errors.ts";
import type { Feed } from "./feed.ts";
import type { SecretLookup } from "./net/address.ts";
import type { PushSource } from "./pushed.ts";
import type { Asker, Resume, Scheme, SourceSpec } from "./scheme.ts";
import type { Retry } from "./supervisor.ts";

export interface OpenOptions {
  /** Reads a file as fast as it decodes, on its own clock, once. Live sources ignore it. */
  readonly flatOut?: boolean | undefined;
  /** The source shows a computer screen, although it is a recording or a stream. */
  readonly screen?: boolean | undefined;
  /** Decodes key frames only, whatever that misses. */
  readonly keyframes?: boolean | undefined;
  /** Where to write a video of what the gate sees. It is complete once the scope has closed. */
  readonly debugVideo?: string | undefined;
  /** The default is `transient`; a stored rule wants `always`. A file is tried again only if it loops. */
  readonly retry?: Retry | undefined;
  /** The reader calls `Feed.reportProgress`, and a folder's next image waits for that. */
  readonly paced?: boolean | undefined;
  readonly resume?: Resume | undefined;
  /** Only one picture is wanted: it comes from the main stream, and nothing is tried again. */
  readonly once?: boolean | undefined;
}

/** Parses and opens sources. `app/sources.ts` has its layer. */
export class Sources extends Context.Service<
  Sources,
  {
    /** Reads what was typed, with the names that the settings give. Opens nothing. */
    parse(source: string | PushSource, asker: Asker): Effect.Effect<SourceSpec, SentinelError>;
    /** Starts reading a source. It closes with the scope. */
    open(spec: SourceSpec, options?: OpenOptions): Effect.Effect<Feed, SentinelError, Scope.Scope>;
    readonly secret: SecretLookup;
    readonly schemes: ReadonlyArray<Scheme>;
  }
>()("sentinel/services/Sources") {}
