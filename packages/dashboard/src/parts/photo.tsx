/** A stored photo. It comes as a data URL, since an image's own request would carry no token. */
import { useEffect, useState } from "react";
import type { Call } from "../api.ts";
import { pause, useEngine } from "../engine.ts";

const MAX_KEPT = 300;
/** A photo that is scrolled past within this time is never asked for. */
const LINGER_MS = 100;

const kept = new Map<string, string>();
/** Photos load one at a time, which leaves the browser's few connections free for other requests. */
let queue: Promise<unknown> = Promise.resolve();

async function load(call: Call, photo_id: number, max_side: number, isWanted: () => boolean) {
  await pause(LINGER_MS);
  const turn = queue.then(() => (isWanted() ? call("picture", { photo_id, max_side }) : undefined));
  queue = turn.catch(() => undefined);
  return (await turn)?.data_url;
}

export function Photo({ id, side, alt }: { id: number | null; side: number; alt: string }) {
  const { call, offline } = useEngine();
  const key = `${id}/${side}`;
  const [loaded, setLoaded] = useState<{ key: string; url?: string }>();
  useEffect(() => {
    let wanted = true;
    if (id !== null && !offline && !kept.has(key))
      load(call, id, side, () => wanted).then(
        (url) => {
          if (!url) return;
          kept.set(key, url);
          for (const oldest of kept.keys()) if (kept.size > MAX_KEPT) kept.delete(oldest);
          if (wanted) setLoaded({ key, url });
        },
        () => wanted && setLoaded({ key }),
      );
    return () => {
      wanted = false;
    };
  }, [call, id, side, key, offline]);
  const url = (loaded?.key === key && loaded.url) || kept.get(key);
  const isGone = id === null || loaded?.key === key;
  return <span className="photo">{url ? <img src={url} alt={alt} /> : isGone && "No photo"}</span>;
}
