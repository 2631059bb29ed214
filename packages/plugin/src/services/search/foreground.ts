import * as Context from "effect/Context";
import type { Progress } from "../../domain/messages.ts";

/**
 * Set when no engine runs. The process may then exit after its search, so the search cannot leave a download or its
 * indexing to go on without it.
 */
export const Foreground = Context.Reference<
  { readonly onProgress?: ((progress: Progress) => void) | undefined } | undefined
>("sentinel/search/Foreground", { defaultValue: () => undefined });
