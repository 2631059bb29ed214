/** Writes an alert's caption. */
import * as Effect from "effect/Effect";
import { orLogAnd } from "../../base/log.ts";
import type { Finding } from "../../domain/plan/advance.ts";
import { ANY_CHANGE } from "../../domain/rule/question.ts";
import type { Rule } from "../../domain/rule/rule.ts";
import { subjectOf } from "../../domain/rule/subject.ts";
import { statementOf } from "../../domain/statement.ts";
import { Judge } from "../../services/judge/judge.ts";
import type { AlertPhoto } from "./alert-photo.ts";

export const captionOf = Effect.fnUntraced(function* (
  rule: Rule,
  { verdict, frame }: Finding,
  photo: AlertPhoto | undefined,
) {
  if (!verdict)
    return rule.question === ANY_CHANGE
      ? "Something changed."
      : "Something changed (unjudged: there is no vision model).";
  if (verdict.caption) return verdict.caption;
  const caption = (yield* Judge).models().find((model) => model.caption)?.caption;
  // An alert must not be lost for want of a caption.
  const describe = (shown: Finding["frame"]) =>
    caption ? caption(shown, rule.roi).pipe(orLogAnd("The model wrote no caption.", "")) : Effect.succeed("");
  const statement = statementOf(rule.question, verdict.match);
  // A description of the judged frame would not mention what is gone from it.
  if (photo?.isComparison || subjectOf(rule).isSoughtAbsent) {
    const act = photo?.act && (yield* describe(photo.act));
    return act ? `${statement} As it happened: ${act}` : statement;
  }
  return (yield* describe(frame)) || verdict.reason || statement;
});
