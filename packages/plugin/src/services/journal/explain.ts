/** Turns the decision log into an answer to "why didn't you alert?". Pure. */

import { formatDuration } from "../../base/text/duration.ts";
import {
  type ChangeStatus,
  type Decision,
  type Outcome,
  type PassedOver,
  type Scores,
  type State,
  scoresHigher,
} from "../../domain/decision.ts";
import type { StoredDecision } from "../../store/decisions.ts";
import { describeScore } from "./scores.ts";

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
  /** The log entry that the answer is based on. */
  readonly entry?: StoredDecision | undefined;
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
  asleep: "It was not watching: the machine was asleep or stalled, or its clock was moved on.",
};

const OUTCOMES: Record<Outcome, string> = {
  no: "",
  unsure: " That is under the rule's confidence threshold.",
  unconfirmed: " One look is not enough: others must agree.",
  holding: " The hold time had not passed yet.",
  confirmed: " That confirmed it.",
  silenced: " It is in the history as a silenced event.",
  latched: " The rule had alerted for this already.",
};

const PASSED_BECAUSE: Record<PassedOver["reason"], string> = {
  pace: "looks are spaced out while a scene keeps changing, and it did not stand out enough",
  episode: "the rule had found what it waits for already, and this did not look like the end of that",
  cooldown: "the rule was in its cooldown",
  delay: "looks were held up, and other moments were kept in its place",
};

const CAUSE_PHRASES: Record<string, string> = {
  change: "Something changed, and was",
  summons: "A Home Assistant entity changed, and the scene was",
};

/** Outcomes from farthest to nearest to an alert. Of several looks, the nearest one explains the most. */
const OUTCOME_RANK: Outcome[] = [
  "no",
  "latched",
  "unsure",
  "unconfirmed",
  "holding",
  "confirmed",
  "silenced",
];
const LATE_SECONDS = 10;
/** A shorter blind spell is not given as the reason for a missing alert. */
const MIN_BLIND_MS = 2000;
/** A running engine saves its states once a minute, so the log may lag by this much. */
const UNSAVED_MS = 61_000;

const FORGOTTEN =
  "Something changed, but never got its verdict: the engine was killed before it could save the change, or the rule was paused or given a new question.";
const PENDING = "Something changed, and has no verdict yet.";
const STOOD_FOR = "Something changed, and another moment of the change was judged for this one.";

const scoresIn = ({ decision }: StoredDecision): Scores =>
  decision.kind === "look" || decision.kind === "passed" ? decision : {};

function scoreSentence(opening: string, scores: Scores): string {
  const score = describeScore(scores);
  return score ? ` ${opening} ${score}.` : "";
}

export function describeDecision(decision: Decision): string {
  switch (decision.kind) {
    case "state":
      return `${STATES[decision.state]} ${decision.detail}`.trim();
    case "change":
      return "Something changed.";
    case "passed":
      return `A change was not judged: ${PASSED_BECAUSE[decision.reason]}.${scoreSentence("Its best frame scored", decision)}`;
    case "summons":
      return `${decision.entity} became ${decision.to}, so it looked at once.`;
    case "dropped":
      if (decision.refusal)
        return `A change was set aside, because the model refused its pictures. ${decision.refusal}`;
      return "A change was dropped without a verdict, because too many were waiting for one, or its rule's hours ended first.";
    case "alert":
      return `It alerted, as event ${decision.event_id}.`;
  }
  const { match, confidence, reason } = decision;
  const said = `"${match ? "yes" : "no"}" (confidence ${confidence.toFixed(2)}${reason ? `: ${reason}` : ""}).`;
  if (decision.kind === "remembered") return `The scene was one that had been judged before, as ${said}`;
  const late = decision.waited_s >= LATE_SECONDS ? ` ${formatDuration(decision.waited_s)} later` : "";
  const what = CAUSE_PHRASES[decision.cause] ?? "The scene was";
  return `${what} judged${late} ${said}${OUTCOMES[decision.outcome]}${scoreSentence("The frame scored", decision)}`;
}

const canSee = (state: State): boolean => state === "watching" || state === "latched";

/** `entries` are the log's entries in and around the span from `fromMs` to `untilMs`. */
export function explain(
  entries: ReadonlyArray<StoredDecision>,
  fromMs: number,
  untilMs: number,
  nowMs: number,
  statusOfChange: (change: StoredDecision, aliveMs: number) => ChangeStatus,
): Explanation {
  const overlap = (entry: StoredDecision) =>
    Math.min(entry.untilMs, untilMs) - Math.max(entry.fromMs, fromMs);
  const distance = (entry: StoredDecision) => Math.max(0, -overlap(entry));
  const ofKind = (kind: Decision["kind"]) =>
    entries.filter(({ decision }) => decision.kind === kind).sort((a, b) => distance(a) - distance(b));
  const by = (answer: Explanation["answer"], entry: StoredDecision): Explanation => ({
    answer,
    summary: describeDecision(entry.decision),
    entry,
  });

  const [alert] = ofKind("alert");
  if (alert && distance(alert) === 0) return by("alerted", alert);

  const refused = ofKind("dropped").find((entry) => distance(entry) === 0 && "refusal" in entry.decision);
  if (refused) return by("dropped", refused);

  const states = entries
    .flatMap((entry) =>
      entry.decision.kind === "state" && overlap(entry) >= 0 ? [{ entry, state: entry.decision.state }] : [],
    )
    .sort((a, b) => overlap(b.entry) - overlap(a.entry));
  const rankOf = ({ decision }: StoredDecision) =>
    decision.kind === "look" ? OUTCOME_RANK.indexOf(decision.outcome) : 0;
  const looks = ofKind("look");
  const [lookThen] = looks.filter((entry) => distance(entry) === 0).sort((a, b) => rankOf(b) - rankOf(a));
  const [passed] = ofKind("passed")
    .filter((entry) => distance(entry) === 0)
    .sort(
      (a, b) =>
        Number(scoresHigher(scoresIn(b), scoresIn(a))) - Number(scoresHigher(scoresIn(a), scoresIn(b))),
    );
  // What went unjudged may be the very thing that is asked about, if it scored higher than the look.
  const withPassed = (explanation: Explanation): Explanation =>
    passed && scoresHigher(scoresIn(passed), lookThen ? scoresIn(lookThen) : {})
      ? { ...explanation, summary: `${explanation.summary} ${describeDecision(passed.decision)}` }
      : explanation;
  const blind = states.find(
    ({ state, entry }, index) => !canSee(state) && (index === 0 || overlap(entry) >= MIN_BLIND_MS),
  );
  const changes = ofKind("change").filter((entry) => distance(entry) === 0);
  const changeStatuses = changes.map((change) => statusOfChange(change, nowMs - UNSAVED_MS));
  // A scene that never rests is one long change, and only its end can still lack a verdict.
  const withStatus = (status: ChangeStatus) =>
    changes.find(
      (change, index) => changeStatuses[index] === status && !(passed && change.untilMs > untilMs),
    );
  const forgotten = withStatus("forgotten");
  // In a cooldown, or with a blind source, the change would not have been judged anyway, so that state explains it
  // better.
  if (forgotten && !states.some(({ state }) => state === "cooldown" || state === "source")) {
    const wait = states.find(({ state }) => ["budget", "model", "storage"].includes(state));
    const summary = wait ? `${FORGOTTEN} ${describeDecision(wait.entry.decision)}` : FORGOTTEN;
    return { answer: "dropped", summary, entry: lookThen ?? forgotten };
  }
  // A rule that was blind for a moment and looked for the rest is explained by its look.
  if (blind && (blind === states[0] || !lookThen)) {
    const late = lookThen ? ` ${describeDecision(lookThen.decision)}` : "";
    return withPassed({
      answer: "blind",
      cause: blind.state,
      summary: describeDecision(blind.entry.decision) + late,
      entry: lookThen ?? blind.entry,
    });
  }
  if (lookThen) return withPassed(by("judged", lookThen));
  const covered = states.reduce((sum, { entry }) => sum + overlap(entry), 0);
  // A rule that began within the last minute is explained by what it has done since.
  const startedRecently = untilMs >= nowMs && states.some(({ entry }) => nowMs - entry.untilMs < UNSAVED_MS);
  if (states.length === 0 || (covered < (untilMs - fromMs) / 2 && !startedRecently))
    return {
      answer: "blind",
      cause: "off",
      summary: "No engine was running this rule, or the log no longer reaches that far.",
    };

  const then = (kind: Decision["kind"]) => ofKind(kind).find((entry) => distance(entry) === 0);
  const [dropped, remembered, change] = [then("dropped"), then("remembered"), changes[0]];
  if (dropped) return withPassed(by("dropped", dropped));
  if (states[0]?.state === "latched") return withPassed(by("latched", states[0].entry));
  const pending = withStatus("pending");
  if (passed) {
    const rest = pending ? " The latest change has no verdict yet." : "";
    return { answer: "waiting", summary: describeDecision(passed.decision) + rest, entry: passed };
  }
  if (remembered) return by("remembered", remembered);
  if (pending) return { answer: "waiting", summary: PENDING, entry: pending };
  if (change) return { answer: "waiting", summary: STOOD_FOR, entry: looks[0] ?? change };
  return { answer: "unchanged", summary: "It was watching, and nothing changed in its region." };
}
