/** Ready-made rules. They need no model to compile, so they are the same on every machine. */
import { badInput } from "../../base/errors.ts";
import { didYouMean } from "../../base/text/nearest.ts";
import { quoted } from "../../base/text/plain.ts";
import type { Mode } from "./rule.ts";

export interface Recipe {
  readonly text: string;
  readonly question: string;
  readonly mode: Mode;
  readonly holdSeconds: number;
  readonly cooldownSeconds: number;
  readonly leastThreshold?: number;
  /** Only a hint: the default source is used unless one is given. */
  readonly suggestedSource: "camera" | "screen";
}

export const RECIPES = {
  "package-at-door": {
    text: "A package is left at the door",
    question: "Is there a parcel, box or large envelope lying near the door, with nobody holding it?",
    mode: "trigger",
    holdSeconds: 0,
    cooldownSeconds: 1800,
    suggestedSource: "camera",
  },
  "pet-on-couch": {
    text: "A pet gets on the couch",
    question: "Is there a cat or a dog up on the couch, and not on the floor beside it?",
    mode: "trigger",
    holdSeconds: 0,
    cooldownSeconds: 900,
    suggestedSource: "camera",
  },
  "print-failure": {
    text: "The 3D print fails",
    question:
      "Has the 3D print gone wrong, with loose strands of filament, a part that has left the bed, or a lump on the nozzle?",
    mode: "condition",
    holdSeconds: 60,
    cooldownSeconds: 1800,
    leastThreshold: 0.75,
    suggestedSource: "camera",
  },
  "training-loss-plateau": {
    text: "The training loss stops falling",
    question: "Is the right-hand end of the loss curve flat or rising, instead of still going down?",
    mode: "condition",
    holdSeconds: 900,
    cooldownSeconds: 3600,
    suggestedSource: "screen",
  },
  "desk-intruder": {
    text: "Someone is at the desk",
    question: "Is there a person sitting at the desk, standing by it, or reaching over it?",
    mode: "trigger",
    holdSeconds: 0,
    cooldownSeconds: 600,
    suggestedSource: "camera",
  },
  "stove-unattended": {
    text: "The stove is left on",
    question: "Is a burner of the stove lit or glowing while no person is in view?",
    mode: "condition",
    holdSeconds: 300,
    cooldownSeconds: 1800,
    suggestedSource: "camera",
  },
} as const satisfies Record<string, Recipe>;

export type RecipeName = keyof typeof RECIPES;

/** An editor offers the names. Any text is taken, since `recipeNamed` reads other spellings too. */
export type RecipeChoice = RecipeName | (string & {});

export const RECIPE_NAMES = Object.keys(RECIPES) as RecipeName[];

/** Throws a `SentinelError` that lists the recipes. */
export function recipeNamed(typed: string): RecipeName {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const name = RECIPE_NAMES.find((each) => each === wanted);
  if (name) return name;
  throw badInput(
    `There is no recipe ${quoted(typed)}. Choose from ${RECIPE_NAMES.join(", ")}.${didYouMean(wanted, RECIPE_NAMES)}`,
  );
}
