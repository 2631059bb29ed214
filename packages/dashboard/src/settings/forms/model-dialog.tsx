import type { Check, InputOf, Overview } from "../../api.ts";
import { useAction } from "../../engine.ts";
import { Input, Select } from "../../parts/controls.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import type { FormProps } from "../opening.tsx";
import { SecretInput } from "../secret-input.tsx";
import { TestAndSave } from "./test-and-save.tsx";
import { useForm } from "./use-form.ts";

type Model = Overview["models"][number];

interface Fields {
  /** A provider's name, or one of `embedded`, `none` and `other`. */
  choice: string;
  base_url: string;
  model: string;
  key?: string | undefined;
}

function fieldsOf({ role, provider, base_url, model }: Model): Fields {
  const unserved = model || (role === "first" ? "embedded" : "none");
  if (!/^(embedded|none)$/.test(model) && (provider || base_url || model))
    return { choice: provider || "other", base_url, model };
  return { choice: unserved, base_url: "", model: "" };
}

const isServed = ({ choice }: Fields) => choice !== "embedded" && choice !== "none";

function inputOf(fields: Fields, role: Model["role"]): InputOf<"save_model"> {
  const { choice, ...rest } = fields;
  if (isServed(fields)) return { role, provider: choice === "other" ? "" : choice, ...rest };
  return { role, provider: "", base_url: "", model: choice === "none" && role === "fallback" ? "" : choice };
}

export function ModelDialog({ model, overview, onClose }: FormProps & { model: Model }) {
  const { fields, change, isDirty, result, setResult } = useForm<Fields, Check>(() => fieldsOf(model));
  const { run, busy, error } = useAction(true);
  const input = inputOf(fields, model.role);
  const preset = overview.providers.find(({ name }) => name === fields.choice);
  const test = () => run(async (call) => void setResult(await call("try_model", input)));
  const save = () =>
    run(async (call) => {
      const check = result ?? (await call("try_model", input));
      if (check.status === "fail" && !result) return void setResult(check);
      await call("save_model", input);
      onClose();
      return { message: "The model is saved, and in use." };
    });
  return (
    <Dialog
      title={model.role === "first" ? "Vision model" : "Fallback model"}
      size="medium"
      isDirty={isDirty}
      onClose={onClose}
    >
      <Select
        label="Who judges the pictures"
        value={fields.choice}
        options={[
          ["embedded", "The embedded model, on this computer"],
          ...overview.providers.map(({ name }) => [name, name] as const),
          ["other", "Another OpenAI-compatible server"],
          ["none", model.role === "first" ? "None: report every change unjudged" : "None"],
        ]}
        onPick={(choice) => change({ choice, base_url: "" })}
      />
      {fields.choice === "embedded" && (
        <p className="hint">
          It is free, and no picture leaves this computer. A larger model is quicker, and judges better.
        </p>
      )}
      {isServed(fields) && (
        <>
          <div className="form">
            <Input
              label="Server address"
              placeholder={preset?.base_url ?? "http://localhost:8000/v1"}
              value={fields.base_url}
              onText={(base_url) => change({ base_url })}
            />
            <Input label="Model name" value={fields.model} onText={(name) => change({ model: name })} />
            <SecretInput
              label="API key"
              isStored={model.has_key}
              value={fields.key}
              onValue={(key) => change({ key })}
            />
          </div>
          <p className="hint">
            Pictures of changes go to this server. A test sends a blank one, and counts as a vision call.
          </p>
        </>
      )}
      <TestAndSave testLabel={busy ? "Testing…" : "Test"} {...{ result, error, busy, test, save, onClose }} />
    </Dialog>
  );
}
