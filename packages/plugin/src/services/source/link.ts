/** A link is how one kind of source is connected. Retrying is the supervisor's job. */
import type * as Native from "@sentinel-vision/native";

export interface Attempt {
  readonly native: Native.Feed;
  /** Aborts when this attempt is replaced, fails or is closed. */
  readonly signal: AbortSignal;
  readonly keyframes: boolean;
  /** The hardware decoder to ask ffmpeg for. */
  readonly hardware: string | undefined;
  /** Tells the user of something that does not stop the source. */
  warn(message: string): void;
}

export interface Link {
  /** Connects the feed, and may go on to carry its frames. A rejection is the attempt's failure. */
  connect(attempt: Attempt): Promise<void>;
  /** Connects the sharper stream that photos are taken from. */
  readonly connectMain?: ((attempt: Attempt) => Promise<void>) | undefined;
  /** Reconnects at once after a failure. */
  readonly needsNoBackoff?: boolean;
  /** Decoding only key frames saves enough to be worth it, when the rules allow it. */
  readonly savesByKeyframes?: boolean;
  /** Takes secrets out of a message. */
  readonly redact?: (message: string) => string;
}

/** For an input that Rust reads by itself. */
export const nativeLink = (input: (attempt: Attempt) => Native.Input): Link => ({
  connect: async (attempt) => attempt.native.connect(input(attempt)),
});
