/** A chat model for staged scenes: the answer is yes when the question names what the last picture shows. */
import * as Effect from "effect/Effect";
import { type ChatModel, type ChatRequest, TokenMeter } from "../services/judge/chat/chat-model.ts";
import { JudgeError } from "../services/judge/judge-error.ts";
import { pictureIn } from "./stage.ts";

export interface Asking {
  readonly schema: string;
  readonly text: string;
  readonly pictures: Array<ReturnType<typeof pictureIn> & { label: string }>;
}

export class Oracle implements ChatModel {
  readonly name: string;
  readonly asked: Asking[] = [];
  seconds = 0.5;
  confidence = 0.95;
  /** It stands for the embedded model, whose calls cost no money. */
  local = false;
  /** Each is told once, after an answer. */
  readonly notices: string[] = [];
  /** Replaces the reply, unless it returns undefined. */
  script: (asking: Asking) => string | JudgeError | undefined = () => undefined;

  constructor(name = "the oracle") {
    this.name = name;
  }

  /** Vision calls so far. */
  get calls(): number {
    return this.asked.filter(({ pictures }) => pictures.length > 0).length;
  }

  #truth({ schema, text, pictures }: Asking): string {
    const shows = pictures.at(-1)?.shows ?? "nothing";
    const verdictOn = (question: string) => ({
      match: shows.split(" ").some((word) => question.includes(word)),
      confidence: this.confidence,
      reason: `It shows: ${shows}.`,
      caption: shows,
    });
    if (schema === "sentinel_look") return JSON.stringify({ answer: `It shows: ${shows}.`, caption: shows });
    if (schema !== "sentinel_batch") return JSON.stringify(verdictOn(text));
    const verdicts = [...text.matchAll(/^Question (\w+): (.*)$/gm)].map(([, rule_id, question = ""]) => ({
      rule_id,
      ...verdictOn(question),
    }));
    return JSON.stringify({ verdicts });
  }

  complete({ schemaName, parts }: ChatRequest): Effect.Effect<string, JudgeError> {
    const asking: Asking = {
      schema: schemaName,
      text: parts.flatMap((part) => ("text" in part ? [part.text] : [])).join("\n"),
      pictures: parts.flatMap((part) =>
        "jpeg" in part ? [{ ...pictureIn(part.jpeg), label: part.label }] : [],
      ),
    };
    this.asked.push(asking);
    const reply = this.script(asking) ?? this.#truth(asking);
    const answer =
      reply instanceof JudgeError
        ? Effect.fail(reply)
        : Effect.as(
            TokenMeter.use((meter) => meter({ input: 900, output: 40 })),
            reply,
          );
    // Rules are compiled while a test awaits them, and so while no time passes.
    return schemaName === "sentinel_rule" || this.seconds === 0
      ? answer
      : Effect.delay(answer, this.seconds * 1000);
  }
}
