import { useState } from "react";
import { describeScore, SCORE_LEGEND } from "../../../plugin/src/services/journal/scores.ts";
import type { OutputOf } from "../api.ts";
import { useQuery } from "../engine.ts";
import { confidence, sourceName } from "../format.ts";
import { Badge } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice, Pending, Prose } from "../parts/messages.tsx";
import { Photo } from "../parts/photo.tsx";
import { useTimes } from "../times.ts";
import { Clip } from "./clip.tsx";
import { EventActions } from "./event-actions.tsx";
import { Feedback } from "./feedback.tsx";

const PHASES = [
  ["before", "Before"],
  ["during", "During"],
  ["after", "After"],
] as const;

const OUTCOMES = {
  no: "not it",
  unsure: "too unsure to count",
  unconfirmed: "needs another look",
  holding: "must last longer",
  confirmed: "confirmed",
  silenced: "in the cooldown",
  latched: "already reported",
};

const MARKING = {
  same: "A mark makes the photo an example for the rule. Press it again to clear both.",
  reworded: "The rule has asked another question since, so a mark teaches it nothing.",
  gone: "The rule is deleted.",
};

function Verdict(verdict: OutputOf<"story">["verdicts"][number]) {
  const { exactClock } = useTimes();
  return (
    <li className="verdict">
      {verdict.photo_id !== null && <Photo id={verdict.photo_id} side={320} alt="What the model saw" />}
      <div className="wide">
        <Badge tone={verdict.match ? "good" : "idle"}>{verdict.match ? "Yes" : "No"}</Badge>{" "}
        <strong>{verdict.kind === "look" ? OUTCOMES[verdict.outcome] : "remembered"}</strong>
        <p>{verdict.reason}</p>
        <p className="hint">
          {exactClock(verdict.at_ms)} · {confidence(verdict.confidence)}
          {"score" in verdict && <span title={SCORE_LEGEND}> · score {describeScore(verdict)}</span>}
        </p>
      </div>
    </li>
  );
}

type Phase = keyof OutputOf<"story">["frames"] | "clip";

function Story({
  story,
  phase,
  setPhase,
}: {
  story: OutputOf<"story">;
  phase: Phase;
  setPhase(phase: Phase): void;
}) {
  const { event, question, rule_is, frames, has_clip, verdicts } = story;
  const { dayAndClock } = useTimes();
  if (event.kind === "state")
    return (
      <div>
        <p className="lead">{event.caption}</p>
        <p>{event.reason}</p>
        <p className="hint">{dayAndClock(event.ts_utc)}</p>
      </div>
    );
  const facts = [
    dayAndClock(event.ts_utc),
    sourceName(event.source),
    confidence(event.confidence),
    event.delivery,
  ];
  return (
    <div className="split">
      <div className="stack">
        {phase === "clip" ? (
          <Clip eventId={event.event_id} />
        ) : (
          <Photo id={frames[phase]} side={1600} alt={`The scene ${phase} the event`} />
        )}
        <div className="phases">
          {has_clip && (
            <button type="button" aria-pressed={phase === "clip"} onClick={() => setPhase("clip")}>
              <span className="photo">
                <Icon name="play" />
              </span>
              Clip
            </button>
          )}
          {PHASES.map(([each, name]) => (
            <button key={each} type="button" aria-pressed={each === phase} onClick={() => setPhase(each)}>
              <Photo id={frames[each]} side={480} alt="" />
              {name}
            </button>
          ))}
        </div>
      </div>
      <div className="stack">
        <div>
          <p className="lead">{event.caption}</p>
          <p className="hint">
            <Prose text={facts.filter(Boolean).join(" · ")} />
          </p>
        </div>
        <div className="row">
          <Feedback event={event} />
        </div>
        <p className="hint">{MARKING[rule_is]} </p>
        <h3>What led to it</h3>
        {question && <p className="hint">The rule asked: {question}</p>}
        {verdicts.length === 0 && (
          <p className="hint">{event.reason || "No verdict is recorded for this event."}</p>
        )}
        <ol className="stack">
          {verdicts.map((verdict) => (
            <Verdict key={`${verdict.at_ms}/${verdict.photo_id}`} {...verdict} />
          ))}
        </ol>
      </div>
    </div>
  );
}

function Contents({ story }: { story: OutputOf<"story"> }) {
  const [phase, setPhase] = useState<Phase>(story.has_clip ? "clip" : "during");
  return (
    <>
      <Story story={story} phase={phase} setPhase={setPhase} />
      <EventActions story={story} shown={phase} />
    </>
  );
}

export function EventDialog({ id, onClose }: { id: number; onClose(): void }) {
  const { data, error } = useQuery("story", { event_id: id });
  return (
    <Dialog title={data?.event.rule ?? "Event"} onClose={onClose}>
      <Notice text={error} />
      {data ? <Contents story={data} /> : !error && <Pending />}
    </Dialog>
  );
}
