/** One row of the set-up check. */
import * as Effect from "effect/Effect";

export interface Check {
  readonly id: string;
  readonly title: string;
  readonly status: "ok" | "warn" | "fail";
  readonly detail: string;
  /** Empty when nothing needs fixing. */
  readonly fix: string;
}

export type Finding = Pick<Check, "status" | "detail"> & { readonly fix?: string };

/** It warns if there is something to fix. */
export const rowOf = (id: string, title: string, detail: string, fix = ""): Check => ({
  id,
  title,
  status: fix ? "warn" : "ok",
  detail,
  fix,
});

export const ok = (detail: string): Finding => ({ status: "ok", detail });

/** Every error message ends with its fix. */
export function findingOf(status: Check["status"], message: string): Finding {
  const split = message.search(/(?<=[.)]) (?=[A-Z][^.]*(\.\S[^.]*)*\.?$)/);
  return split < 0
    ? { status, detail: message }
    : { status, detail: message.slice(0, split), fix: message.slice(split + 1) };
}

export const check = <R>(
  id: string,
  title: string,
  onError: Check["status"],
  finding: Effect.Effect<Finding, { message: string }, R>,
) =>
  finding.pipe(
    Effect.catch(({ message }) => Effect.succeed(findingOf(onError, message))),
    Effect.map(({ status, detail, fix = "" }): Check => ({ id, title, status, detail, fix })),
  );

export const TEST_NOTICE = "This is a test. Alerts will arrive here.";
