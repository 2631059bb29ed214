import { type FormEvent, useState } from "react";
import { useAction, useQuery } from "../engine.ts";
import { Input, Tickbox } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Pending } from "../parts/messages.tsx";
import { SubmitRow } from "../parts/submit-row.tsx";

export function JoinDialog({ offered, onClose }: { offered: ReadonlyArray<string>; onClose(): void }) {
  const { data, error: unlisted } = useQuery("sources", { probe_cameras: false }, true);
  const [invite, setInvite] = useState("");
  const [ticked, setTicked] = useState(offered);
  const [other, setOther] = useState("");
  const { run, busy, error } = useAction(true);
  const choices = new Map([
    ...offered.map((spec) => [spec, spec] as const),
    ...(data?.sources ?? [])
      .filter(({ kind, available }) => /^(camera|screen|stream|page)$/.test(kind) && available !== false)
      .map(({ spec, name }) => [spec, spec.endsWith(name) ? spec : `${name} (${spec})`] as const),
  ]);
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async (call) => {
      const done = await call("join_hub", { invite, offers: other.trim() ? [...ticked, other] : ticked });
      onClose();
      return done;
    });
  }
  return (
    <Dialog title="Join a hub" size="small" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Input
          label="The hub's invitation"
          placeholder="sentinel1:…"
          autoComplete="off"
          spellCheck={false}
          value={invite}
          onText={setInvite}
          required
        />
        <p>The hub can watch the sources that you choose here, at any time, and no others.</p>
        {!data && <Pending error={unlisted} />}
        {[...choices].map(([spec, label]) => (
          <Tickbox
            key={spec}
            checked={ticked.includes(spec)}
            onTick={(on) => setTicked(on ? [...ticked, spec] : ticked.filter((each) => each !== spec))}
          >
            {label}
          </Tickbox>
        ))}
        <Input label="Another source" placeholder="folder:~/Pictures/door" value={other} onText={setOther} />
        <SubmitRow label="Join" error={error} busy={busy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
