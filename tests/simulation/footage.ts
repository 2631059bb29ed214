/** What one camera shows over a story, and when it is blind. */
import type { Box } from "../../packages/plugin/src/base/box.ts";
import { BLANK, type Stage } from "../../packages/plugin/src/testing/stage.ts";
import type { Chance } from "../bench/engine/chance.ts";
import { HOUR, type Span } from "./spans.ts";

/** The first two come and stay. A person only passes. */
export const THINGS = ["cat", "parcel", "person"];

export interface Footage {
  readonly cues: Array<{ readonly at: number; play(stage: Stage): void }>;
  /** What is in view from each time on. What happens while the camera is blind counts once it sees again. */
  readonly views: Array<{ readonly at: number; readonly things: ReadonlyArray<string> }>;
  readonly movements: Span[];
  readonly blind: Array<Span & { readonly isOffline: boolean }>;
}

const SETTLES_SECONDS = 2;
const COVERED_AFTER_SECONDS = 2;

export function footageOf(source: string, chance: Chance, until: number, pace: number): Footage {
  const footage: Footage = { cues: [], views: [{ at: 0, things: [] }], movements: [], blind: [] };
  const { cues, views, movements, blind } = footage;
  let things: string[] = [];
  let at = chance.between(10, HOUR / pace);
  const words = (shown: string[]) => shown.toSorted().join(" ") || "empty";
  const cue = (play: (stage: Stage) => void) => cues.push({ at, play });
  const box = (): Box => [chance.between(0, 0.5), chance.between(0, 0.5), chance.skewed(0.05, 0.5), 0.3];
  const toggle = () => {
    const thing = chance.pick(THINGS.slice(0, 2));
    things = things.includes(thing) ? things.filter((other) => other !== thing) : [...things, thing];
  };

  function cut(): void {
    const [shows, where] = [words(things), box()];
    cue((stage) => stage.cut(shows, where));
    views.push({ at, things });
    movements.push({ from: at, to: at });
  }

  function visit(leavesAChange: boolean): void {
    const [before, seconds, where] = [things, chance.skewed(1.5, 120), box()];
    if (leavesAChange) toggle();
    const during = [...new Set([...before, ...things, chance.happens(0.7) ? "person" : "cat"])];
    const leaves = words(things);
    cue((stage) => stage.move(words(during), seconds, { leaves, box: where }));
    views.push({ at, things: during }, { at: at + seconds, things });
    movements.push({ from: at, to: at + seconds });
    at += seconds;
  }

  function goBlind(): void {
    const [from, before, state] = [at, things, chance.pick(["offline", "frozen", "covered"] as const)];
    if (state === "covered") {
      cue((stage) => stage.cut(BLANK, [0, 0, 1, 1]));
      at += COVERED_AFTER_SECONDS;
    }
    cue((stage) => {
      stage.setHealth({ state, reason: `It is ${state}.` });
      stage.signal({ type: "notice", message: `Cannot see ${source}.` });
    });
    at += chance.skewed(1, (3 * HOUR) / pace);
    blind.push({ from, to: at, isOffline: state === "offline" });
    if (chance.happens(0.4)) toggle();
    if (state === "covered" || things !== before) cut();
    // The gate's wake for an uncovering may come before or after the news of it.
    at += state === "covered" && chance.happens(0.5) ? 1 : 0.25;
    cue((stage) => {
      stage.setHealth({ state: "online" });
      stage.signal({ type: "notice", message: `${source} can be seen again.` });
    });
  }

  for (; at < until; at += chance.skewed(600, 8 * HOUR) / pace) {
    for (let left = chance.skewed(1, 8); left >= 1 && at < until; left -= 1) {
      const kind = chance.between(0, 1);
      if (kind < 0.15) goBlind();
      else if (kind < 0.75) visit(kind < 0.45);
      else {
        toggle();
        cut();
      }
      at += SETTLES_SECONDS + chance.skewed(0.1, 600);
    }
  }
  return footage;
}
