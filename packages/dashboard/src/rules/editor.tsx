/** Every field of a rule, beside its picture. */
import { type FormEvent, useState } from "react";
import type { Rule, Source } from "../api.ts";
import { useAction } from "../engine.ts";
import { counted } from "../format.ts";
import { Drawing } from "../live/drawing.tsx";
import { Button, Input, Select, Tickbox } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/messages.tsx";
import { changesOf, type Draft, newRuleOf, savedMessage } from "./draft.ts";
import { NotifyFields } from "./notify-fields.tsx";
import { ScheduleFields } from "./schedule-fields.tsx";
import { SourceInput } from "./source-input.tsx";
import { Teaching } from "./teaching.tsx";
import { TermFields } from "./term-fields.tsx";
import { Trial } from "./trial.tsx";

interface EditorProps {
  start: Draft;
  /** Absent for a new rule. */
  rule?: Rule;
  sources: ReadonlyArray<Source>;
  onSaved?(): void;
  onClose(): void;
}

const MODES = [
  ["", "As the sentence says"],
  ["trigger", "The answer becomes yes"],
  ["condition", "The answer stays yes"],
  ["absence", "The answer stays no"],
] as const;

type TextField = { [Name in keyof Draft]: string extends Draft[Name] ? Name : never }[keyof Draft];

export function Editor({ start, rule, sources, onSaved, onClose }: EditorProps) {
  const [before] = useState(start);
  const [draft, setDraft] = useState(start);
  const { run, busy, error } = useAction(true);
  const set = (change: Partial<Draft>) => setDraft((current) => ({ ...current, ...change }));
  const text = (name: TextField) => ({
    value: draft[name],
    onText: (typed: string) => set({ [name]: typed }),
  });
  const number = (name: TextField, min: number, max: number) =>
    ({ ...text(name), type: "number", step: "any", min, max, placeholder: "Automatic" }) as const;
  const open = sources.find(({ key, rule_ids }) =>
    rule?.source === draft.source ? rule_ids.includes(rule.rule_id) : key === draft.source,
  );
  const examples = rule ? rule.examples.yes + rule.examples.no : 0;

  function save(event: FormEvent) {
    event.preventDefault();
    void run(async (call) => {
      const changes = changesOf(before, draft);
      const saved = !rule
        ? await call("watch", newRuleOf(draft))
        : Object.keys(changes).length > 0
          ? await call("update", { rule_id: rule.rule_id, action: "edit", changes })
          : { rule };
      onSaved?.();
      onClose();
      return { message: saved.rule ? savedMessage(saved.rule) : "The rule is saved." };
    });
  }

  return (
    <Dialog title={rule ? "Edit rule" : "New rule"} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <div className="split">
          <div className="stack">
            <Drawing
              kind="region"
              source={draft.source}
              open={open}
              boxes={draft.roi ? [draft.roi] : []}
              onBoxes={([roi]) => set({ roi: roi ?? null })}
            />
            <Trial draft={draft} rule={rule} />
            {rule && (
              <Teaching
                rule_id={rule.rule_id}
                from_source
                prompt="What is the right answer for the picture now?"
              />
            )}
          </div>
          <div className="stack">
            {rule?.compiled_by === "manual" ? (
              <Input label="Name" maxLength={2000} {...text("name")} />
            ) : (
              <Input label="What to watch for" maxLength={2000} {...text("watching_for")} />
            )}
            <Input
              label="Question for the model"
              placeholder="Made from the sentence"
              required={rule !== undefined}
              maxLength={500}
              {...text("question")}
            />
            <SourceInput sources={sources} {...text("source")} />
            <Select
              label="Alert when"
              value={draft.mode}
              options={MODES.slice(rule ? 1 : 0)}
              onPick={(mode) => set(mode === "trigger" ? { mode, hold_seconds: "0" } : { mode })}
            />
            <div className="fields">
              <Input label="Hold, in seconds" {...number("hold_seconds", 0, 604_800)} />
              <Input label="Cooldown, in seconds" {...number("cooldown_seconds", 0, 604_800)} />
            </div>
            {rule && (
              <div className="fields">
                <Input label="Least confidence" {...number("confidence_threshold", 0, 1)} />
                <Input label="Looks to agree" {...number("confirm_k", 1, 20)} step={1} />
                <Input label="Out of" {...number("confirm_n", 1, 20)} step={1} />
              </div>
            )}
            <Input
              label="What an agent should do then"
              placeholder="Nothing: just alert"
              {...text("action_prompt")}
            />
            <Tickbox checked={draft.motion ?? false} onTick={(motion) => set({ motion })}>
              The question is about movement
            </Tickbox>
            <NotifyFields notify={draft.notify} onNotify={(notify) => set({ notify })} />
            <ScheduleFields schedule={draft.schedule} onSchedule={(schedule) => set({ schedule })} />
            <TermFields draft={draft} sources={sources} onChange={set} />
            <details open={Boolean(before.armed_when || before.look_when)}>
              <summary>Home Assistant</summary>
              <div className="stack">
                <Input
                  label="Armed only when"
                  placeholder="Always. For example: nobody is home"
                  maxLength={500}
                  {...text("armed_when")}
                />
                <Input
                  label="Look at once on"
                  placeholder="For example: binary_sensor.doorbell=on"
                  maxLength={500}
                  {...text("look_when")}
                />
              </div>
            </details>
          </div>
        </div>
        <Notice text={error} />
        <div className="actions">
          {rule && examples > 0 && (
            <Button tone="quiet" onClick={() => run((call) => call("forget", { rule_id: rule.rule_id }))}>
              Forget {counted(examples, "example")}
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" disabled={busy}>
            {rule ? "Save" : "Start watching"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
