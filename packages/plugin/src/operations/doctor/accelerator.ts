/** The set-up check's row for where the local models run. It reports their last trials, and starts none. */
import * as Effect from "effect/Effect";
import { notTried, ok, warning } from "../../domain/check.ts";
import { adviceFor, onCpu, providersFor } from "../../services/inference/accelerator.ts";
import { foldersIn } from "../../services/inference/install.ts";
import { lastChoice } from "../../services/inference/last-choice.ts";
import { PROVIDER_NAMES } from "../../services/inference/providers.ts";
import { EMBEDDED_MODEL, EMBEDDED_TITLE } from "../../services/judge/embedded/model.ts";
import { PERCEPTION_MODEL, PERCEPTION_TITLE } from "../../services/perception/model.ts";
import { Settings } from "../../settings/settings.ts";

const MODELS = [
  [PERCEPTION_TITLE, PERCEPTION_MODEL],
  [EMBEDDED_TITLE, EMBEDDED_MODEL],
] as const;

export const accelerator = Effect.gen(function* () {
  const { cache, values } = yield* Settings;
  const setting = values.accelerator;
  if (setting === "off") return ok("switched off, so the local models run on the CPU");
  const providers = providersFor(setting).map((provider) => PROVIDER_NAMES[provider]);
  if (providers.length === 0) return ok("no GPU or NPU can be used here, so the local models run on the CPU");
  const sentences: string[] = [];
  let hasFallenBack = false;
  for (const [title, model] of MODELS) {
    const choice = yield* Effect.promise(() => lastChoice(foldersIn(cache, model), setting));
    if (!choice) continue;
    const { provider, problem = "" } = choice;
    sentences.push(
      provider === "cpu" ? onCpu(title, problem) : `${title} runs on ${PROVIDER_NAMES[provider]}.`,
    );
    hasFallenBack ||= provider === "cpu";
  }
  if (sentences.length === 0)
    return notTried(`${providers.join(" or ")} is tried when a local model first runs`);
  // With `auto`, the CPU is as good an outcome as any.
  return hasFallenBack && setting !== "auto"
    ? warning(sentences.join(" "), adviceFor(setting))
    : ok(sentences.join(" "));
});
