/** `window:Firefox`: one application's window. */
import * as Effect from "effect/Effect";
import { badInput } from "../../../base/errors.ts";
import { oneLine } from "../../../base/text/plain.ts";
import { unquoted } from "../../../base/text/typed.ts";
import { nativeLink } from "../link.ts";
import { looksLikeAddress } from "../net/address.ts";
import type { Scheme } from "../scheme.ts";
import { availableAt, findCapture, listDevices } from "./capture.ts";
import { screenRefusalForChats } from "./screen.ts";

export interface WindowSource {
  readonly kind: "window";
  /** Part of its title, or of its application's name. */
  readonly name: string;
}

const listWindows = Effect.match(listDevices("windows"), {
  // With no display, the row for screens gives the reason already.
  onFailure: () => [],
  onSuccess: (rows) =>
    rows
      .filter(([title, application]) => title || application)
      .map(([title = "", application = "", width, height]) => ({
        spec: `window:${oneLine(title || application)}`,
        name: oneLine(application),
        detail: "",
        ...availableAt(width, height),
      })),
});

export const windowScheme: Scheme<WindowSource> = {
  kind: "window",
  suggestions: ["window"],

  parse({ typed, prefix, rest }) {
    // A mistyped URL must not become a title, since it may hold a password.
    if ((prefix !== "window" && prefix !== "app") || looksLikeAddress(typed)) return undefined;
    const name = oneLine(unquoted(rest));
    if (name === "") throw badInput("Give part of the window's title or application, as in window:Firefox.");
    return { kind: "window", name };
  },

  label: ({ name }) => `window:${name}`,
  key: ({ name }) => `window:${name.toLowerCase()}`,
  traits: () => ({ isScreen: true }),
  refusalForChats: screenRefusalForChats,
  list: ({ windows }) => (windows ? listWindows : Effect.succeed([])),
  link: ({ kind, name }) => Effect.succeed(nativeLink(() => ({ kind, name, program: findCapture() }))),
};
