import type { BacktestOptions } from "../../engine/backtest/scan.ts";
import type { SessionOptions } from "../../engine/session.ts";
import type { ModelOptions } from "./model-options.ts";

export interface CommonOptions extends ModelOptions {
  /** Ends the messages cleanly, a watch's with its summary. So does leaving the loop, without one. */
  readonly signal?: AbortSignal | undefined;
}

export interface WatchOptions extends SessionOptions, CommonOptions {
  /** The notification channels that its alerts and notices also go to, or `all` or `default`. */
  readonly notify?: ReadonlyArray<string> | undefined;
}
export interface ScanOptions extends BacktestOptions, CommonOptions {}
