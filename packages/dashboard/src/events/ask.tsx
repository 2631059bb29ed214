import { type FormEvent, useState } from "react";
import type { Call, OutputOf } from "../api.ts";
import { useAction } from "../engine.ts";
import { Button, Input } from "../parts/controls.tsx";
import { Empty, Notice } from "../parts/messages.tsx";
import { Photo } from "../parts/photo.tsx";
import { EventCard } from "./event-card.tsx";

type Reply = OutputOf<"ask">;

const EXAMPLES = ["What happened today?", "How many people came this week?", "Did anyone come last night?"];

const Answer = ({ reply, onEvent }: { reply: Reply; onEvent(id: number): void }) => (
  <>
    <section className="card answer" aria-label="Answer">
      <div>
        <h2>{reply.answer}</h2>
        {reply.details.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {reply.caveats.length > 0 && (
          <ul aria-label="Limits of this answer">
            {reply.caveats.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
      </div>
      {reply.photo_id !== null && (
        <Photo
          id={reply.photo_id}
          side={1280}
          alt={reply.kind === "overview" ? "Contact sheet" : "What was seen"}
        />
      )}
    </section>
    <div className="cited">
      {reply.events.map((event) => (
        <EventCard key={event.event_id} event={event} onOpen={onEvent} isFixed />
      ))}
    </div>
  </>
);

/** An answer is asked for once and not refreshed, since asking writes to the decision log. */
export function Ask({ onEvent }: { onEvent(id: number): void }) {
  const [question, setQuestion] = useState("");
  const [reply, setReply] = useState<Reply>();
  const { run, busy, error } = useAction(true);
  const show = (text: string, work: (call: Call) => Promise<Reply>) => {
    setQuestion(text);
    setReply(undefined);
    void run(async (call) => void setReply(await work(call)));
  };
  const ask = (text: string) => show(text, (call) => call("ask", { question: text }));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    ask(question);
  };
  return (
    <>
      <form className="card composer" onSubmit={submit}>
        <Input
          label="Ask about the history"
          placeholder="When did you last see my mug?"
          maxLength={500}
          value={question}
          onText={setQuestion}
        />
        <Button type="submit" tone="primary" disabled={busy || !question.trim()}>
          Answer
        </Button>
        <Button disabled={busy} onClick={() => show("", (call) => call("summary"))}>
          Today's summary
        </Button>
      </form>
      <div className="examples">
        {EXAMPLES.map((example) => (
          <Button key={example} tone="quiet" disabled={busy} onClick={() => ask(example)}>
            {example}
          </Button>
        ))}
      </div>
      <Notice text={error} />
      <div className="answered" aria-live="polite">
        {reply && <Answer reply={reply} onEvent={onEvent} />}
      </div>
      {!reply && !error && !busy && (
        <Empty title="Nothing asked yet">
          Counts come from what the rules recorded, and cost no model call.
        </Empty>
      )}
    </>
  );
}
