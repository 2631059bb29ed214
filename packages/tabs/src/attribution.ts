/** Reads one client's traffic, and records which page each command uses. */

import type { ActivityTracker } from "./activity.ts";
import type { Message } from "./cdp.ts";
import type { Observer } from "./observer.ts";

/** Commands that clients send to every page on connecting, or in reply to a page's events. They do not count as use. */
const HOUSEKEEPING = new RegExp(
  `^(?:${[
    "\\w+\\.(?:enable|disable)",
    "Browser\\.(?:getVersion|getWindowForTarget|getWindowBounds|setDownloadBehavior)",
    "Emulation\\.(?:setFocusEmulationEnabled|setEmulatedMedia|setDeviceMetricsOverride|setTouchEmulationEnabled)",
    "Fetch\\.continueRequest",
    "Network\\.setCacheDisabled",
    "Page\\.(?:getFrameTree|getResourceTree|createIsolatedWorld|addScriptToEvaluateOnNewDocument)",
    "Page\\.(?:setLifecycleEventsEnabled|setFontFamilies|setInterceptFileChooserDialog)",
    "Runtime\\.(?:runIfWaitingForDebugger|addBinding|releaseObject|releaseObjectGroup)",
    "Target\\.(?:getTargets|getTargetInfo|getBrowserContexts|setAutoAttach|setDiscoverTargets)",
    "Target\\.(?:attachToTarget|attachToBrowserTarget|detachFromTarget)",
    "Target\\.(?:createTarget|closeTarget|createBrowserContext|disposeBrowserContext)",
  ].join("|")})$`,
);

/** Targets that belong to no one page. */
const PAGELESS = new Set(["service_worker", "shared_worker", "background_page", "browser_ui"]);

/** A page's id, null for no page at all, or undefined when it cannot be told. */
type Owner = string | null | undefined;

interface Attachment {
  readonly target: string;
  readonly type?: string | undefined;
  readonly parent?: string | undefined;
}

export class Attribution {
  readonly #activity: ActivityTracker;
  readonly #observer: Observer;
  /** By session id. A connection made straight to a target has it under "". */
  readonly #sessions = new Map<string, Attachment>();
  readonly #unanswered = new Set<{
    readonly session: string;
    readonly id: unknown;
    end(reply?: Message): void;
  }>();
  readonly #fakedFocus = new Map<string, () => void>();

  constructor(activity: ActivityTracker, observer: Observer, target?: string) {
    this.#activity = activity;
    this.#observer = observer;
    if (target) this.#sessions.set("", { target });
  }

  #ownerOf(attachment: Attachment | undefined): Owner {
    if (!attachment) return undefined;
    const { target, parent, type = this.#observer.typeOf(target) } = attachment;
    if (type === "page") return target;
    if (PAGELESS.has(type ?? "")) return null;
    return this.#observer.pageOfFrame(target) ?? this.#ownerOf(this.#sessions.get(parent ?? "none"));
  }

  /** Records the use of a target through one of the browser's HTTP routes. */
  useTarget(target: string): void {
    const owner = this.#ownerOf({ target });
    if (owner) this.#activity.use(owner);
  }

  fromClient(text: string): void {
    this.#read(text, ({ id, method = "", params, sessionId: session = "" }) => {
      const named = params?.targetId ? { target: params.targetId } : undefined;
      // Without flat sessions, a command travels inside another, which names its session.
      const inner = method === "Target.sendMessageToTarget" ? params?.sessionId : undefined;
      const owner = this.#ownerOf(named ?? this.#sessions.get(inner ?? session));
      if (method === "Emulation.setFocusEmulationEnabled" && owner && !this.#fakedFocus.has(session))
        this.#fakedFocus.set(session, this.#activity.fakedFocus.take(owner));
      if (owner === null || HOUSEKEEPING.test(method)) return;

      const release = this.#activity.inFlight.take(owner);
      if (owner) this.#activity.use(owner);
      const command = {
        session,
        id,
        end: (reply?: Message) => {
          this.#unanswered.delete(command);
          release();
          if (owner) this.#activity.use(owner);
          // Record the method only if the browser accepted it, since otherwise it may be arbitrary text from the
          // client.
          else this.#activity.gap("unattributed", reply?.result && method);
        },
      };
      this.#unanswered.add(command);
    });
  }

  fromBrowser(text: string): void {
    this.#read(text, (message) => {
      const { id, method, params, sessionId: session = "" } = message;
      if (method === undefined) {
        for (const command of this.#unanswered)
          if (command.id === id && command.session === session) return command.end(message);
      } else if (method === "Target.attachedToTarget" && params?.sessionId && params.targetInfo) {
        const { targetId: target, type } = params.targetInfo;
        this.#sessions.set(params.sessionId, { target, type, parent: session });
      } else if (method === "Target.detachedFromTarget" && params?.sessionId) this.#detach(params.sessionId);
    });
  }

  /** The client is gone. Only the pages that it was in the middle of using are affected. */
  end(): void {
    for (const command of this.#unanswered) command.end();
    for (const session of this.#fakedFocus.keys()) this.#detach(session);
  }

  #detach(session: string): void {
    this.#sessions.delete(session);
    this.#fakedFocus.get(session)?.();
    this.#fakedFocus.delete(session);
    for (const command of this.#unanswered) if (command.session === session) command.end();
    for (const [child, { parent }] of this.#sessions) if (parent === session) this.#detach(child);
  }

  /** A message that cannot be parsed is still forwarded. It is recorded as a gap, which restarts every page's idle time. */
  #read(text: string, account: (message: Message) => void): void {
    try {
      account(JSON.parse(text));
    } catch {
      this.#activity.gap("unattributed");
    }
  }
}
