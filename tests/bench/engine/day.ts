/** A simulated day: what happens, and what a policy made of it. Times are seconds from midnight. */
import type { Box } from "../../../packages/plugin/src/base/box.ts";
import { FPS, type Leg } from "../../../packages/plugin/src/testing/gate-pace.ts";
import { draw } from "./chance.ts";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const MODEL_SECONDS = 2;
const ERROR_RATE = 0.05;

export interface Change {
  readonly at: number;
  /** A single leg of no length is a cut. */
  readonly legs: readonly [Leg, ...Leg[]];
  /** Names the scene that it leaves. Without one, the scene is as it was. */
  readonly leaves?: string | undefined;
  /** For a nuisance that fools only one of the gates. */
  readonly wakesOnly?: "sentinel" | "reference";
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Day {
  readonly seed: string;
  readonly holdSeconds: number;
  readonly cooldownSeconds: number;
  /** In order. */
  readonly changes: ReadonlyArray<Change>;
  /** When the right answer is yes. Those that outlast the hold are the day's events. */
  readonly yes: ReadonlyArray<Span>;
}

export interface Outcome {
  /** When each call was sent. */
  readonly calls: number[];
  /** When each went out, and when its photo was taken. */
  readonly alerts: Array<{ readonly at: number; readonly photoAt: number }>;
}

export const onFrame = (t: number): number => Math.round(t * FPS) / FPS;

export const endOf = ({ at, legs }: Change): number => legs.reduce((end, { seconds }) => end + seconds, at);

export const cut = (box: Box, strength: number): [Leg] => [{ seconds: 0, box, strength }];

export const isWithin = ({ from, to }: Span, t: number): boolean => t > from - 1e-3 && t < to - 1e-3;

/** The oracle. As at temperature 0, asking twice about one frame does not help. */
export const answerAt = (day: Day, t: number): boolean =>
  day.yes.some((span) => isWithin(span, t)) !== draw(`${day.seed} ${t.toFixed(1)}`) < ERROR_RATE;
