import type { Check, InputOf, Overview } from "../../api.ts";
import { useAction } from "../../engine.ts";
import { Input, Select } from "../../parts/controls.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Copyable } from "../../parts/messages.tsx";
import type { FormProps } from "../opening.tsx";
import { SecretInput } from "../secret-input.tsx";
import { TestAndSave } from "./test-and-save.tsx";
import { useForm } from "./use-form.ts";

type Form = Overview["channel_forms"][number];

interface Fields {
  name: string;
  form: Form["name"];
  /** Only what was changed. The engine keeps the rest. */
  typed: Record<string, string | undefined>;
}

const SWITCHES = [
  ["photo", "Photos", "As for all alerts"],
  ["notices", "Notices, such as a camera going offline", "Default (On)"],
] as const;

/** Nobody can guess it, which is all that guards a topic on a public server. */
const newTopic = (): string =>
  `sentinel-${[...crypto.getRandomValues(new Uint8Array(14))].map((byte) => "abcdefghjkmnpqrstuvwxyz023456789"[byte % 32]).join("")}`;

export function ChannelDialog({
  channel,
  overview,
  onClose,
}: FormProps & { channel: Overview["channels"][number] | undefined }) {
  const { fields, change, isDirty, result, setResult } = useForm<Fields, Check>(() => ({
    name: channel?.name ?? (overview.channels.some(({ name }) => name === "phone") ? "" : "phone"),
    form: channel?.form ?? "ntfy",
    typed: channel ? {} : { topic: newTopic() },
  }));
  const { run, busy, error } = useAction(true);
  const { name, typed } = fields;
  const form = overview.channel_forms.find((each) => each.name === fields.form) as Form;
  const input = {
    name,
    form: form.name,
    replace: channel !== undefined,
    fields: typed,
  } as InputOf<"save_channel">;
  const shown = (key: string) => typed[key] ?? channel?.fields[key] ?? "";
  const setter = (key: string) => (value: string | undefined) =>
    change({ typed: { ...typed, [key]: value } });
  const inputFor = ({ key, label, secret }: Form["fields"][number]) =>
    // A new topic must be read, to be typed into the phone.
    secret && (channel || key !== "topic") ? (
      <SecretInput
        key={key}
        label={label}
        isStored={channel?.stored.includes(key) ?? false}
        value={typed[key]}
        onValue={setter(key)}
      />
    ) : (
      <Input key={key} label={label} autoComplete="off" value={shown(key)} onText={setter(key)} />
    );

  const test = () => run(async (call) => void setResult(await call("try_channel", input)));
  const save = () =>
    run(async (call) => {
      const check = result ?? (await call("try_channel", input));
      if (check.status === "fail" && !result) return void setResult(check);
      const saved = await call("save_channel", input);
      onClose();
      return { message: `${saved.name} is saved${check.status === "fail" ? "" : ", and was sent a test"}.` };
    });

  return (
    <Dialog
      title={channel ? `Channel ${name}` : "Add a channel"}
      size="medium"
      isDirty={isDirty}
      onClose={onClose}
    >
      {!channel && (
        <div className="form">
          <Select
            label="Service"
            value={form.name}
            options={overview.channel_forms.map((each) => [each.name, each.label])}
            onPick={(picked) =>
              change({ form: picked, typed: picked === "ntfy" ? { topic: newTopic() } : {} })
            }
          />
          <Input label="Name" value={name} onText={(text) => change({ name: text })} />
        </div>
      )}
      <p>{form.help}</p>
      <div className="form">{form.fields.filter(({ optional }) => !optional).map(inputFor)}</div>
      {!channel && typed.topic && (
        <p className="hint">
          Subscribe to <Copyable text={typed.topic} /> now, since it is not shown again once it is saved.
        </p>
      )}
      <details>
        <summary>More options</summary>
        <div className="form">
          {form.fields.filter(({ optional }) => optional).map(inputFor)}
          {SWITCHES.map(([key, label, usual]) => (
            <Select
              key={key}
              label={label}
              value={shown(key)}
              options={[
                ["", usual],
                ["true", "On"],
                ["false", "Off"],
              ]}
              onPick={setter(key)}
            />
          ))}
        </div>
      </details>
      <TestAndSave
        testLabel={busy ? "Sending…" : "Send a test"}
        passed="The service took a test. See that it has arrived."
        {...{ result, error, busy, test, save, onClose }}
      />
    </Dialog>
  );
}
