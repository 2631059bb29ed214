import { type FormEvent, useState } from "react";
import type { OutputOf } from "../api.ts";
import { useAction } from "../engine.ts";
import { Button, Input, Tickbox } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Copyable, Notice } from "../parts/messages.tsx";
import { SubmitRow } from "../parts/submit-row.tsx";
import { useTimes } from "../times.ts";

function Invitation({ made }: { made: OutputOf<"invite_node"> }) {
  const { name, role, invite, addresses, expires_utc, replaces } = made;
  const { clock } = useTimes();
  return (
    <>
      <p>
        {role === "node"
          ? "On the other machine, paste this under Settings, “Join a hub”. Or run it there, with a source such as camera:0 for SOURCE."
          : "Run this on the other machine."}{" "}
        It works once, until {clock(expires_utc)}.
      </p>
      <div className="invitation">
        <Copyable
          text={role === "node" ? `sentinel join --offer SOURCE ${invite}` : `sentinel worker ${invite}`}
          label="Copy the command"
        />
      </div>
      <p className="hint">
        It will dial {addresses.join(" or ")}. If it cannot, see “Several machines” in the settings below.
      </p>
      <Notice
        tone="warn"
        text={replaces ? `The machine that uses it takes the place of the present “${name}”.` : null}
      />
    </>
  );
}

export function InviteDialog({ listed, onClose }: { listed: OutputOf<"nodes">; onClose(): void }) {
  const [name, setName] = useState("");
  const [worker, setWorker] = useState(false);
  const [hub_listen, setListen] = useState("0.0.0.0:7422");
  const [made, setMade] = useState<OutputOf<"invite_node">>();
  const { run, busy, error } = useAction(true);
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async (call) => {
      if (!listed.is_hub) await call("save_settings", { values: { hub_listen } });
      setMade(await call("invite_node", { name, worker }));
      return undefined;
    });
  }
  return (
    <Dialog title={made ? `Invitation for ${made.name}` : "Invite a machine"} size="small" onClose={onClose}>
      {made ? (
        <div className="stack">
          <Invitation made={made} />
          <Notice text={listed.trouble} />
          <div className="actions">
            <Button onClick={onClose}>Done</Button>
          </div>
        </div>
      ) : (
        <form className="stack" onSubmit={submit}>
          <Input
            label="Its name"
            placeholder="home"
            autoCapitalize="none"
            value={name}
            onText={setName}
            required
          />
          <Tickbox checked={worker} onTick={setWorker}>
            It only judges pictures, with a model of its own
          </Tickbox>
          {!listed.is_hub && (
            <>
              <Input label="Address to listen on" value={hub_listen} onText={setListen} required />
              <p className="hint">
                This computer becomes a hub, and opens that port. The link is encrypted, and only a machine
                that you invite can use it.
              </p>
            </>
          )}
          <SubmitRow label="Invite" error={error} busy={busy} onClose={onClose} />
        </form>
      )}
    </Dialog>
  );
}
