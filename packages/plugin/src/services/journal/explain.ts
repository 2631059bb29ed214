/** Turns the decision log into an answer to "why didn't you alert?". Pure. */

import { formatDuration } from "../../base/text/duration.ts";
import type { Decision, Fate, Outcome, State } from "../../domain/decision.ts";
import type { Read } from "../../store/decisions.ts";

export interface Explanation {
  readonly answer:
    | "alerted"
    | "blind"
    | "judged"
    | "remembered"
    | "dropped"
    | "waiting"
    | "latched"
    | "unchanged";
  /** For `blind`: what kept the rule from seeing. `off` means that no engine was running it. */
  readonly cause?: State | "off";
  readonly summary: string;
  /** The line that the answer rests on. */
  readonly line?: Read | undefined;
}

const STATES: Record<State, string> = {
  watching: "It was watching.",
  latched: "It had alerted already, and was waiting for the scene to clear before it would alert again.",
  starting: "It was still opening its source, or loading the model.",
  cooldown: "It was in its cooldown after an alert.",
  schedule: "It was outside its schedule.",
  disarmed: "It was not armed.",
  paused: "It was paused.",
  source: "It could not see its source.",
  budget: "A change was waiting for the budget.",
  model: "A change was waiting for the model.",
  storage: "Nothing could be stored.",
  asleep: "The machine was asleep, or its clock was moved on.",
};

const OUTCOMES: Record<Outcome, string> = {
  no: "",
  unsure: " That is under the rule's confidence threshold.",
  unconfirmed: " One look is not enough: others must agree.",
  holding: " The hold time had not passed yet.",
  confirmed: " That confirmed it.",
  latched: " The rule had alerted for this already.",
};

const OCCASIONS: Record<string, string> = {
  change: "Something changed, and was",
  summons: "A Home Assistant entity changed, and the scene was",
};

/** The nearer to an alert, the more it explains. */
const NEARNESS: Outcome[] = ["no", "latched", "unsure", "unconfirmed", "holding", "confirmed"];
const LATE_SECONDS = 10;
/** Being blind for less than this explains nothing. */
const BLINK_MS = 2000;
/** Another process saves its states once a minute. */
const UNSAVED_MS = 61_000;

const FORGOTTEN =
  "Something changed, but never got its verdict: the engine was killed before it could save the change, or the rule was paused or given a new question.";
const OWED = "Something changed, and has no verdict yet.";
const SPACED_OUT =
  "Something changed, but the scene had been busy for a while, so looks were spaced out and another moment stood for this one.";

export function describeDecision(decision: Decision): string {
  switch (decision.kind) {
    case "state":
      return `${STATES[decision.state]} ${decision.detail}`.trim();
    case "change":
      return "Something changed.";
    case "summons":
      return `${decision.entity} became ${decision.to}, so it looked at once.`;
    case "dropped":
      return "A change was dropped without a verdict, because too many were waiting for one, or its rule's hours ended first.";
    case "alert":
      return `It alerted, as event ${decision.event_id}.`;
  }
  const { match, confidence, reason } = decision;
  const said = `"${match ? "yes" : "no"}" (confidence ${confidence.toFixed(2)}${reason ? `: ${reason}` : ""}).`;
  if (decision.kind === "remembered") return `The scene was one that had been judged before, as ${said}`;
  const late = decision.waited_s >= LATE_SECONDS ? ` ${formatDuration(decision.waited_s)} later` : "";
  const what = OCCASIONS[decision.cause] ?? "The scene was";
  return `${what} judged${late} ${said}${OUTCOMES[decision.outcome]}`;
}

const canSee = (state: State): boolean => state === "watching" || state === "latched";

/** `lines` are those in and around the span from `fromMs` to `untilMs`. */
export function explain(
  lines: ReadonlyArray<Read>,
  fromMs: number,
  untilMs: number,
  nowMs: number,
  fateOf: (change: Read, aliveMs: number) => Fate,
): Explanation {
  const overlap = (line: Read) => Math.min(line.untilMs, untilMs) - Math.max(line.fromMs, fromMs);
  const distance = (line: Read) => Math.max(0, -overlap(line));
  const ofKind = (kind: Decision["kind"]) =>
    lines.filter(({ decision }) => decision.kind === kind).sort((a, b) => distance(a) - distance(b));
  const by = (answer: Explanation["answer"], line: Read): Explanation => ({
    answer,
    summary: describeDecision(line.decision),
    line,
  });

  const [alert] = ofKind("alert");
  if (alert && distance(alert) === 0) return by("alerted", alert);

  const states = lines
    .flatMap((line) =>
      line.decision.kind === "state" && overlap(line) >= 0 ? [{ line, state: line.decision.state }] : [],
    )
    .sort((a, b) => overlap(b.line) - overlap(a.line));
  const nearness = ({ decision }: Read) =>
    decision.kind === "look" ? NEARNESS.indexOf(decision.outcome) : 0;
  const looks = ofKind("look");
  const [lookThen] = looks.filter((line) => distance(line) === 0).sort((a, b) => nearness(b) - nearness(a));
  const blind = states.find(
    ({ state, line }, index) => !canSee(state) && (index === 0 || overlap(line) >= BLINK_MS),
  );
  const changes = ofKind("change").filter((line) => distance(line) === 0);
  const fates = changes.map((change) => fateOf(change, nowMs - UNSAVED_MS));
  const forgotten = changes[fates.indexOf("forgotten")];
  // These have no verdict to give in any case.
  if (forgotten && !states.some(({ state }) => state === "cooldown" || state === "source")) {
    const wait = states.find(({ state }) => ["budget", "model", "storage"].includes(state));
    const summary = wait ? `${FORGOTTEN} ${describeDecision(wait.line.decision)}` : FORGOTTEN;
    return { answer: "dropped", summary, line: lookThen ?? forgotten };
  }
  // A rule that was blind for a moment and looked for the rest is explained by its look.
  if (blind && (blind === states[0] || !lookThen)) {
    const late = lookThen ? ` ${describeDecision(lookThen.decision)}` : "";
    return {
      answer: "blind",
      cause: blind.state,
      summary: describeDecision(blind.line.decision) + late,
      line: lookThen ?? blind.line,
    };
  }
  if (lookThen) return by("judged", lookThen);
  const covered = states.reduce((sum, { line }) => sum + overlap(line), 0);
  // A rule that began within the last minute is explained by what it has done since.
  const isYoung = untilMs >= nowMs && states.some(({ line }) => nowMs - line.untilMs < UNSAVED_MS);
  if (states.length === 0 || (covered < (untilMs - fromMs) / 2 && !isYoung))
    return {
      answer: "blind",
      cause: "off",
      summary: "No engine was running this rule, or the log no longer reaches that far.",
    };

  const then = (kind: Decision["kind"]) => ofKind(kind).find((line) => distance(line) === 0);
  const [dropped, remembered, change] = [then("dropped"), then("remembered"), changes[0]];
  if (dropped) return by("dropped", dropped);
  if (states[0]?.state === "latched") return by("latched", states[0].line);
  if (remembered) return by("remembered", remembered);
  if (change && fates.includes("owed")) return { answer: "waiting", summary: OWED, line: change };
  if (change) return { answer: "waiting", summary: SPACED_OUT, line: looks[0] ?? change };
  return { answer: "unchanged", summary: "It was watching, and nothing changed in its region." };
}
