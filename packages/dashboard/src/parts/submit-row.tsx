import { Button } from "./controls.tsx";
import { Notice } from "./messages.tsx";

interface SubmitRowProps {
  readonly label: string;
  readonly error: string | null | undefined;
  readonly busy: boolean;
  readonly onClose: () => void;
}

/** The end of a dialog's form: its error, Cancel, and the button that submits it. */
export function SubmitRow({ label, error, busy, onClose }: SubmitRowProps) {
  return (
    <>
      <Notice text={error} />
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" tone="primary" disabled={busy}>
          {label}
        </Button>
      </div>
    </>
  );
}
