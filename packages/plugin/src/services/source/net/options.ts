import type * as Redacted from "effect/Redacted";

/** How a network camera is spoken to. */
export interface NetOptions {
  readonly timeoutSeconds: number;
  readonly verifyTls: boolean;
  /** A token that goes to this origin, and to none that it redirects to. */
  readonly bearer?: { readonly origin: string; readonly token: Redacted.Redacted };
}

/** A URL with its secrets filled in. */
export type SecretUrl = Redacted.Redacted<URL>;

export const MAX_REDIRECTS = 5;
