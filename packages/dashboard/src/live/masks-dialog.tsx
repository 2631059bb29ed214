import { useState } from "react";
import type { Box, Source } from "../api.ts";
import { useAction, useQuery } from "../engine.ts";
import { counted, sourceName } from "../format.ts";
import { Button } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice, Pending } from "../parts/messages.tsx";
import { Drawing } from "./drawing.tsx";
import { useStill } from "./use-still.ts";

export function MasksDialog({ source, onClose }: { source: Source; onClose(): void }) {
  const stored = useQuery("masks", { source: source.key }, true);
  const [drawn, setDrawn] = useState<Box[]>();
  const stills = useStill(source.key);
  const { run, busy, error } = useAction(true);
  const save = () =>
    run(async (call) => {
      const { boxes } = await call("masks", { source: source.key, boxes: drawn });
      onClose();
      return { message: `${sourceName(source.label)} has ${counted(boxes.length, "drawn mask")} now.` };
    });
  return (
    <Dialog
      title={`Privacy masks on ${sourceName(source.label)}`}
      size="medium"
      isDirty={drawn !== undefined}
      onClose={onClose}
    >
      {stored.data ? (
        <Drawing
          kind="mask"
          stills={stills}
          open={source}
          boxes={drawn ?? stored.data.boxes}
          onBoxes={setDrawn}
        />
      ) : (
        <Pending error={stored.error} />
      )}
      <Notice text={error} />
      <div className="actions">
        <p className="hint wide">
          No model, photo or page sees behind a mask. Photos already stored are masked too.
        </p>
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="primary" disabled={busy || !drawn} onClick={save}>
          Save masks
        </Button>
      </div>
    </Dialog>
  );
}
