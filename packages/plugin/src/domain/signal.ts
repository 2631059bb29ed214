/** What a source reports. Times are seconds on the feed's own timeline, which starts at 0. */
import type { Box } from "../base/box.ts";
import type { SentinelError } from "../base/errors.ts";
import type { Frame } from "./frame.ts";

/** The gate found something worth a look in one region. */
export interface Wake {
  readonly type: "wake";
  readonly t: number;
  readonly region: number;
  readonly phase: "start" | "moving" | "settled";
  readonly box: Box;
  readonly began: number;
  /** The share of the region that differed at the strongest moment. */
  readonly peak: number;
  /** Identifies the scene at rest: the same view gets the same number again. Absent while things move. */
  readonly scene?: number | undefined;
  /** The frame at which the gate decided. */
  readonly frame: Frame;
  /** Frames of the change since the previous wake, strongest first. */
  readonly peaks: ReadonlyArray<Frame>;
  readonly before?: Frame | undefined;
  /** The gate did not wake: these are more frames of a movement that it has reported. */
  readonly sample?: boolean;
  /** Perception's scores for the region's rule, by frame id. Frames that it did not see have none. */
  readonly scores?: ReadonlyMap<number, number> | undefined;
}

/** Whether a source's frames can be trusted. A `reason` gives the cause, then the fix. */
export type Health =
  | { readonly state: "connecting" | "online" }
  | { readonly state: "offline" | "frozen" | "covered"; readonly reason: string };

export type Signal =
  | Wake
  /** A tick may come before the time that was asked for. */
  | { readonly type: "tick" | "ended"; readonly t: number }
  /**
   * The health changed, from `connecting` at first. The feed keeps trying by itself. A source that goes offline gives the
   * time of its last frame, since silence is noticed late.
   */
  | { readonly type: "health"; readonly t: number; readonly health: Health; readonly lastFrameAt?: number }
  /** A message for the user. The feed has already filtered out repeats and brief outages. */
  | { readonly type: "notice"; readonly t: number; readonly message: string }
  /** The source is over for good, and not because it reached its end. */
  | { readonly type: "failed"; readonly t: number; readonly error: SentinelError };

export const framesOfWake = (wake: Wake): Frame[] => [
  wake.frame,
  ...wake.peaks,
  ...(wake.before ? [wake.before] : []),
];
