import type { Check } from "../../api.ts";
import { Button } from "../../parts/controls.tsx";
import { TestResult } from "../../parts/finding.tsx";
import { Notice } from "../../parts/messages.tsx";

interface TestAndSaveProps {
  readonly testLabel: string;
  /** What to say when the test passes, in place of its own words. */
  readonly passed?: string;
  readonly result: Check | undefined;
  readonly error: string | null | undefined;
  readonly busy: boolean;
  readonly test: () => void;
  readonly save: () => void;
  readonly onClose: () => void;
}

/** The end of a form whose settings can be tested before they are saved. */
export function TestAndSave({
  testLabel,
  passed,
  result,
  error,
  busy,
  test,
  save,
  onClose,
}: TestAndSaveProps) {
  return (
    <div className="actions pinned">
      {error ? <Notice text={error} /> : <TestResult check={result} passed={passed} />}
      <Button onClick={onClose}>Cancel</Button>
      <Button disabled={busy} onClick={test}>
        {testLabel}
      </Button>
      <Button tone="primary" disabled={busy} onClick={save}>
        {result?.status === "fail" ? "Save anyway" : "Save"}
      </Button>
    </div>
  );
}
