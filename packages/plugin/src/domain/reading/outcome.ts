/** Whether something has passed, failed or finished, by the status words and marks of the lines that name it. Pure. */
import type { OutcomeCondition } from "./condition.ts";
import {
  type Answer,
  heightOf,
  type Line,
  names,
  type Page,
  rightOf,
  shareRow,
  stackedWith,
  textOf,
} from "./page.ts";

type Status = "failed" | "running" | "passed" | "finished";

/** The first that a line has is its status, so "1 failed, 9 passed" has failed. */
const STATUS_WORDS: ReadonlyArray<readonly [Status, RegExp]> = [
  [
    "failed",
    /\b(?:failed|failures?|failing|unsuccessful|errored|crashed|aborted|fatal|panicked|traceback|segmentation fault)\b|(?:error|exception)(?::|$)|(?:\d|with) errors?\b|\bexit(?:ed with)? (?:code|status) [1-9]/i,
  ],
  ["failed", /\b(?:FAIL|ERROR|ERR)\b/],
  [
    "running",
    /\b(?:running|pending|queued|waiting|in progress|started|starting|cancell?ed|skipped$)\b|\bnot (?:yet )?\w+|(?<![\d.])\d\d?(?:\.\d+)? ?%/i,
  ],
  ["passed", /\b(?:passed|passing|succeeded|success|successful|successfully|result: ok)\b/i],
  ["passed", /\bPASS\b/],
  ["finished", /\b(?:finished|complete|completed|done)\b|\b100 ?%/i],
];
const NONE_OF =
  /\b(?:0|O|no|without) (?:\w+ )?(?:failed|failures?|failing|errors?|passed|pending|running)\b|\b(?:failed|failures|errors|passed)[:=] ?[0O]\b/gi;
/** A test runner's summary may not have the word "test" in it. */
const TEST_COUNTS = /\b\d+ (?:passed|failed|passing|failing)\b/i;
const COMMAND = /^\S*[$>#] /;
/** These have finished when they fail, unlike a download. */
const ENDS_BY_FAILING = /^(?:|build|test|pipelin|ci|workflow)$/;

function statusIn(text: string): Status | undefined {
  const stated = text.replace(NONE_OF, "");
  return STATUS_WORDS.find(([, words]) => words.test(stated))?.[0];
}

function markOf({ marks, lines }: Page, line: Line): Status | undefined {
  const reach = 3 * heightOf(line);
  const isBeside = (mark: Page["marks"][number]) =>
    mark.left < line.left + reach / 3
      ? mark.right > line.left - reach
      : mark.right > line.right - reach / 3 &&
        !lines.some(
          (other) =>
            other.left > line.right &&
            other.left < mark.right + reach &&
            shareRow(other, mark) &&
            /\p{L}{3}/u.test(textOf(other)),
        );
  const mark = marks.find(
    (each) => shareRow(each, line) && heightOf(each) > 0.4 * heightOf(line) && isBeside(each),
  );
  return mark && (mark.colour === "red" ? "failed" : "passed");
}

interface Report {
  readonly status: Status;
  readonly line: Line;
  readonly quote: string;
}

/** The status is in the line itself, in a mark beside it, or alone in a cell beside or under it. */
function reportOf(page: Page, line: Line): Report[] {
  const quote = textOf(line);
  if (!/\p{L}{2}/u.test(quote) || (COMMAND.test(quote) && !markOf(page, line))) return [];
  const [stated, marked] = [statusIn(quote), markOf(page, line)];
  const status = stated === "failed" || stated === "passed" ? stated : (marked ?? stated);
  if (status) return [{ status, line, quote }];
  const under = stackedWith(page, line).find(({ top }) => top > line.top);
  for (const cell of [...rightOf(page, line).slice(0, 3), ...(under ? [under] : [])]) {
    const text = textOf(cell);
    const first = /\p{L}{3,}|\d+ ?%/u.exec(text)?.[0] ?? "";
    const status = statusIn(first) && cell.words.length <= 4 && statusIn(text);
    if (status) return [{ status, line, quote: `${quote} ${text}` }];
  }
  return [];
}

/** What a line is about, so that "BUILD SUCCESSFUL" takes the place of a "BUILD FAILED" further up. */
const topicOf = ({ line }: Report): string =>
  (textOf(line).match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !statusIn(word))
    .join(" ")
    .toLowerCase();

function overall(reports: ReadonlyArray<Report>): Report | undefined {
  const latest = [...new Map(reports.map((report) => [topicOf(report), report])).values()];
  const last = reports.at(-1);
  // "Running tests" stays on a terminal above their result.
  return latest.find(({ status }) => status === "failed") ?? last;
}

export function answerOutcome({ subject, wanted, detail }: OutcomeCondition, page: Page): Answer {
  if (!names({ words: page.lines.flatMap(({ words }) => words) }, detail))
    return { is: "no", reason: "The words are not there." };
  const isTests = subject.join() === "test";
  const isNamed = (line: Line) => names(line, subject) || (isTests && TEST_COUNTS.test(textOf(line)));
  const all = page.lines.flatMap((line) => reportOf(page, line));
  const report = overall(all.filter(({ line }) => isNamed(line)));
  const anyFailed = all.some(({ status }) => status === "failed");
  if (!report || report.status === "running") {
    if (!page.lines.some(isNamed)) return { is: "unknown", reason: "No line names it." };
    return wanted === "failed" && anyFailed
      ? { is: "unknown", reason: "Something has failed, but its line does not name it." }
      : { is: "no", reason: "No line gives its outcome." };
  }
  const { status, quote } = report;
  if (status === "finished" && wanted !== "finished" && (isTests || anyFailed))
    return { is: "unknown", reason: "It has finished, but no line says how." };
  // One step that has passed says nothing of the whole.
  const isOneStep = subject.length === 0 && wanted !== "failed" && status !== "failed" && !statusIn(quote);
  if (isOneStep)
    return { is: "unknown", reason: "Some steps have passed, but no line says that all is over." };
  const holds =
    status === "failed"
      ? wanted === "failed" || (wanted === "finished" && ENDS_BY_FAILING.test(subject.at(-1) ?? ""))
      : wanted !== "failed";
  return { is: holds ? "yes" : "no", reason: `Its line shows that it has ${status}.`, quote };
}
