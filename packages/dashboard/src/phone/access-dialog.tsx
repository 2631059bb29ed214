import { type FormEvent, useState } from "react";
import { useAction } from "../engine.ts";
import { Input } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { SubmitRow } from "../parts/submit-row.tsx";

interface AccessDialogProps {
  suggested: string | null;
  onOpened(): void;
  onClose(): void;
}

/** Asks before the page is served beyond this computer. */
export function AccessDialog({ suggested, onOpened, onClose }: AccessDialogProps) {
  const [remote_url, setUrl] = useState(suggested ?? "");
  const { run, busy, error } = useAction(true);
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async (call) => {
      await call("save_settings", { values: { remote_url } });
      onOpened();
      return undefined;
    });
  }
  return (
    <Dialog title="Let phones reach this page?" size="small" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>
          So far only this computer can. The page will be served to your network over HTTPS, and only a device
          that you pair can sign in.
        </p>
        <Input
          label="This computer's address"
          placeholder="https://192.168.1.20:7369"
          value={remote_url}
          onText={setUrl}
          required
        />
        <p className="hint">
          For your own certificate or a reverse proxy, see “Phone access” in the settings below.
        </p>
        <SubmitRow label="Allow and pair" error={error} busy={busy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
