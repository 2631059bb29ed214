/** The tab watchdog, run by whichever Hermes process of a profile asks for it first. */
import { askWatchdog, type TabWatchdog, watchTabs } from "@sentinel-vision/tabs";
import { badInput, messageOf } from "../../../base/errors.ts";
import type { Configuration } from "../../../settings/settings.ts";

/** Hermes' tools for logins and payments. After one is used, no tab closes for `SENSITIVE_SECONDS`. */
const SENSITIVE_TOOLS = /^browser_vault_/;
const SENSITIVE_SECONDS = 600;
/** No tab closes for this long after a mistyped setting is seen. The plugin asks again sooner, which renews it. */
const MISCONFIGURED_SECONDS = 120;

export function tabWatchdogRunner({ home, values, warnings }: Configuration) {
  let own: TabWatchdog | undefined;
  let asked: Promise<unknown> = Promise.resolve();

  async function start(): Promise<void> {
    if (own || (await askWatchdog(home, "health").catch(() => undefined))) return;
    if (values.tabs_port === 0) throw badInput("tabs_port is not set. Name a free port for the forwarder.");
    own = await watchTabs({
      home,
      upstream: values.tabs_upstream,
      port: values.tabs_port,
      idleHours: values.tabs_idle_hours,
      duplicateHours: values.tabs_duplicate_hours,
      blankMinutes: values.tabs_blank_minutes,
      closeUnsaved: values.tabs_close_unsaved,
    }).catch((error) => Promise.reject(badInput(messageOf(error))));
  }

  async function ensureRunning(tool: unknown): Promise<void> {
    await start();
    if (SENSITIVE_TOOLS.test(String(tool))) await askWatchdog(home, "lease", SENSITIVE_SECONDS);
    // A mistyped time falls back to its default, which could close tabs too soon. So closing is suspended, while
    // forwarding goes on.
    const mistake = warnings.find((warning) => /\btabs_/i.test(warning));
    if (!mistake) return;
    await askWatchdog(home, "lease", MISCONFIGURED_SECONDS);
    throw badInput(mistake);
  }

  return {
    ensureRunning(tool: unknown): Promise<void> {
      const next = asked.then(() => ensureRunning(tool));
      asked = next.catch(() => undefined);
      return next;
    },
    stop: () => asked.then(() => own?.stop()),
  };
}
