import { configure } from "../../settings/settings.ts";
import type { Terminal } from "./terminal.ts";

/**
 * Prints the settings' warnings. Call it before any work, since an ignored setting may be why that work fails or
 * downloads a model.
 */
export function sayWarnings(terminal: Terminal): ReadonlyArray<string> {
  const { warnings } = configure({});
  for (const warning of warnings) terminal.aside(warning);
  return warnings;
}
