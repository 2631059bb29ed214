import * as Effect from "effect/Effect";
import { messageOf, SentinelError } from "../../../base/errors.ts";
import { nameOf } from "../../../services/inference/hub.ts";
import { install, type Progress } from "../../../services/inference/install.ts";
import { PERCEPTION_MODEL } from "../../../services/perception/model.ts";
import { Settings } from "../../../settings/settings.ts";
import { interruption } from "../interrupt.ts";
import { Terminal } from "../terminal.ts";

export async function downloadCommand({ json }: { readonly json?: boolean }): Promise<void> {
  const terminal = new Terminal(json);
  const {
    cache: cacheDir,
    env,
    values,
  } = await Effect.runPromise(Effect.provide(Settings, Settings.layer()));
  const name = nameOf(PERCEPTION_MODEL);
  if (!values.perception)
    return terminal.result(
      { type: "model", name, folder: null },
      "Perception is switched off in the settings, so its model is not fetched.",
    );
  const signal = interruption();
  const onProgress = (progress: Progress) => terminal.progress({ ...progress, unit: "bytes" });
  try {
    const { model: folder } = await install({ cacheDir, env, signal, onProgress }, PERCEPTION_MODEL);
    terminal.result({ type: "model", name, folder }, `Perception is ready, in ${folder}.`);
  } catch (error) {
    const message = signal.aborted ? "Stopped. Run it again to resume the download." : messageOf(error);
    throw new SentinelError({ code: "model", message });
  } finally {
    terminal.clearBar();
  }
}
