import type { HistoryEvent } from "../api.ts";
import { useAction } from "../engine.ts";
import { Button } from "../parts/controls.tsx";

const VERDICTS = [
  ["correct", "Correct", "tick", "good"],
  ["false_alarm", "False alarm", "cross", "bad"],
] as const;

export function Feedback({ event: { event_id, feedback }, named }: { event: HistoryEvent; named?: boolean }) {
  const { run } = useAction();
  return VERDICTS.map(([verdict, label, icon, tone]) => (
    <Button
      key={verdict}
      {...{ label, icon, tone }}
      aria-pressed={feedback === verdict}
      onClick={() =>
        run((call) => call("feedback", { event_id, verdict: feedback === verdict ? "clear" : verdict }))
      }
    >
      {named && label}
    </Button>
  ));
}
