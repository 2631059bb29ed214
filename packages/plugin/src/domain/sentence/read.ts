/**
 * Reads a sentence with no model. Each step takes its terms out of the text, and what is left becomes the question and the
 * conditions. It loads a date library, so import it only when there is a sentence to read. Pure.
 */
import { wallClock } from "../../base/text/local-time.ts";
import { oneLine } from "../../base/text/plain.ts";
import { straightened, unquoted } from "../../base/text/typed.ts";
import { MAX_RULE_TEXT } from "../rule/rule.ts";
import { takeAction } from "./action.ts";
import { takeAway, takeBackground, takeOtherRequests, thingsIn, withTopic } from "./asides.ts";
import { spellUnless, takeClauses } from "./clauses.ts";
import { takeOccurrence } from "./count.ts";
import { deadlineOf } from "./deadline.ts";
import { Draft, trimmed } from "./draft.ts";
import { type StatedHours, takeHours } from "./hours.ts";
import { isForeign } from "./language.ts";
import { warnOfOwnTerms, warnOfTimes } from "./leftovers.ts";
import { takeLife } from "./life.ts";
import { withinLimits } from "./limits.ts";
import { meaningOf } from "./meaning.ts";
import { takePace, watchUntil } from "./pace.ts";
import { paraphrase } from "./paraphrases.ts";
import { NOT_AN_ALERT, type ParsedSentence, type SentenceContext } from "./parsed.ts";
import { quotedWhole } from "./question.ts";
import { declines, dropCourtesy, markRequests, spellIf, takeRequest } from "./request.ts";
import { respell } from "./spelling.ts";
import { timingOf } from "./timing.ts";
import { minutesIn } from "./week.ts";

const FOREIGN =
  "does not seem to be English, the only language that is read without a chat model. Write it in English, or set up a chat model.";

/** A count starts again at midnight, which would cut a night's count in two. */
function overOneNight(occurrence: ParsedSentence["occurrence"], hours: StatedHours | undefined) {
  const night = hours?.included.find(({ start, end }) => end < start);
  return occurrence && night
    ? { withinSeconds: Math.round(minutesIn(night)) * 60, ...occurrence }
    : occurrence;
}

function readDraft(draft: Draft, context: SentenceContext): Partial<ParsedSentence> {
  const typed = draft.text;
  respell(draft);
  if (isForeign(draft.text)) {
    draft.giveUp(typed, FOREIGN);
    return { question: quotedWhole(trimmed(typed)) };
  }
  markRequests(draft);
  dropCourtesy(draft);
  spellIf(draft);
  paraphrase(draft);
  takeAway(draft);
  takeOtherRequests(draft);
  const topics = takeBackground(draft);
  const pace = takePace(draft);
  if (declines(draft)) return { refusal: NOT_AN_ALERT };
  spellUnless(draft);
  const action = takeAction(draft);
  if (action) warnOfOwnTerms(draft, action);
  const occurrence = takeOccurrence(draft);
  const wallNowMs = wallClock(context.nowMs, context.zone).getTime();
  const life = takeLife(draft, wallNowMs);
  const hours = takeHours(draft, life.dayPart);
  const topic = takeRequest(draft);
  if (topic) warnOfTimes(draft, topic);
  if (pace.remindSeconds) watchUntil(draft);
  // In "the room has people in it", "it" is the room, whatever the action names.
  const acted = /\b(?:has|have) .+ (?:it|them)$/i.test(draft.text) ? [] : thingsIn(action ?? "");
  draft.text = withTopic(draft.text, [...(topic ? [topic] : []), ...topics, ...acted]) || (topic ?? "");

  const meaning = meaningOf(draft, takeClauses(draft), context, (asked) =>
    deadlineOf(draft, hours, { ...asked, hasDay: life.day !== undefined }),
  );
  const { deadline, ...asked } = meaning ?? {};
  return {
    ...asked,
    ...pace,
    ...timingOf(draft, { hours, life, deadline }, context, wallNowMs),
    occurrence: overOneNight(occurrence, hours),
    actionPrompt: action && oneLine(action, MAX_RULE_TEXT),
  };
}

const someOf = <A>(items: A[]): A[] | undefined => (items.length > 0 ? items : undefined);

/** The question is empty when the sentence asks for nothing. */
export function readSentence(sentence: string, context: SentenceContext): ParsedSentence {
  const draft = new Draft();
  draft.text = unquoted(oneLine(straightened(sentence))).slice(0, MAX_RULE_TEXT);
  const read = readDraft(draft, context);
  return withinLimits({
    ...{ question: "", mode: context.mode ?? "trigger", holdSeconds: 0 },
    ...read,
    warnings: draft.warnings,
    questionWarnings: someOf(draft.questionWarnings),
    unread: someOf(draft.unread),
  });
}
