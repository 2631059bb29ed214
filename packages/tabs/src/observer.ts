/** The watchdog's own connection to the browser. It keeps the list of pages current, and records people's input in them. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { ActivityTracker } from "./activity.ts";
import {
  browserPathOf,
  Connection,
  type FrameTree,
  type Message,
  type TargetInfo,
  TIMEOUT_MS,
} from "./cdp.ts";
import { within } from "./clock.ts";
import type { Endpoint } from "./options.ts";
import { pageScript } from "./page-script.ts";

/** DevTools windows, extensions and the browser's settings are never the watchdog's to close. */
const ADMITTED = /^(?:(?:https?|file|data|blob|about):|chrome:\/\/new-?tab(?:-page)?\/)/;
const PAGE_TIMEOUT_MS = 3000;

/** A page, or a frame of it that lives in another process. */
interface Session {
  readonly page: string;
  readonly target: string;
  readonly parent: string | undefined;
  readonly ready: Promise<void>;
  isReady: boolean;
}

const framesIn = ({ frame, childFrames = [] }: FrameTree): string[] => [
  frame.id,
  ...childFrames.flatMap(framesIn),
];

export class Observer {
  readonly #upstream: Endpoint;
  readonly #activity: ActivityTracker;
  readonly #types = new Map<string, string>();
  readonly #sessions = new Map<string, Session>();
  readonly #attached = new Map<string, Promise<unknown>>();
  readonly #closing = new Map<string, () => void>();
  #connection: Connection | undefined;
  #refreshing: Promise<void> | undefined;
  #browserPath: string | undefined;
  #world = "";
  #isStopped = false;

  constructor(upstream: Endpoint, activity: ActivityTracker) {
    this.#upstream = upstream;
    this.#activity = activity;
  }

  /** Connects if need be, and reads the list of pages. It never rejects: `isObserving` says whether it worked. */
  refresh(): Promise<void> {
    this.#refreshing ??= (this.#connection ? this.syncTargets() : this.#connect())
      .catch(() => this.#disconnect())
      .finally(() => {
        this.#refreshing = undefined;
      });
    return this.#refreshing;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#disconnect();
    await this.#refreshing;
  }

  async #connect(): Promise<void> {
    if (this.#isStopped) return;
    const path = await browserPathOf(this.#upstream);
    if (this.#isStopped) return;
    const isCurrent = () => this.#connection === connection;
    const connection: Connection = new Connection(
      this.#upstream,
      path,
      (event) => isCurrent() && this.#onEvent(event),
    );
    this.#connection = connection;
    this.#world = `sentinel${randomBytes(8).toString("hex")}`;
    connection.socket.on("close", () => isCurrent() && this.#disconnect());
    await once(connection.socket, "open");
    await within(
      TIMEOUT_MS,
      this.#send("Target.setDiscoverTargets", { discover: true }).catch(() => this.#disconnect()),
    );
    await this.syncTargets();
    if (!isCurrent()) return;
    if (this.#browserPath)
      this.#activity.gap(path === this.#browserPath ? "observer-lost" : "browser-changed");
    this.#browserPath = path;
    this.#activity.isObserving = true;
  }

  #disconnect(): void {
    this.#connection?.socket.terminate();
    this.#connection = undefined;
    if (this.#activity.isObserving) this.#activity.gap("observer-lost");
    this.#activity.isObserving = false;
    for (const id of this.#types.keys()) this.#forget(id);
    this.#sessions.clear();
  }

  #send<Result>(method: string, params?: object, sessionId?: string): Promise<Result> {
    return this.#connection?.send(method, params, sessionId) ?? Promise.reject(new Error("Not connected"));
  }

  /** Reads the browser's targets again. If the browser does not answer, the connection is dropped. */
  async syncTargets(): Promise<void> {
    const connection = this.#connection;
    const targets = await within(TIMEOUT_MS, this.#send<{ targetInfos: TargetInfo[] }>("Target.getTargets"));
    if (connection !== this.#connection) return;
    if (!targets) return this.#disconnect();
    const open = new Set(targets.targetInfos.map(({ targetId }) => targetId));
    for (const id of this.#types.keys()) if (!open.has(id)) this.#forget(id);
    for (const info of targets.targetInfos) this.#see(info);
  }

  /** Waits, briefly, until the listeners are in every page that is known. */
  async settle(): Promise<void> {
    await within(PAGE_TIMEOUT_MS, Promise.allSettled(this.#attached.values()));
  }

  #onEvent({ method, params = {}, sessionId }: Message): void {
    const { targetInfo, targetId = "" } = params;
    const session = this.#sessions.get(sessionId ?? "");
    if (method === "Runtime.bindingCalled" && session && params.name === this.#world) {
      if (params.payload !== "focus" || !this.#activity.fakedFocus.has(session.page))
        this.#activity.use(session.page);
    } else if (method === "Runtime.consoleAPICalled" || method === "Runtime.exceptionThrown") {
      // The page would otherwise keep, for this connection's sake, every object that it ever logged.
      this.#send("Runtime.releaseObjectGroup", { objectGroup: "console" }, sessionId).catch(() => {});
    } else if (method === "Target.targetDestroyed") this.#forget(targetId);
    else if (method === "Target.detachedFromTarget") this.#drop(params.sessionId ?? "");
    else if (method === "Target.attachedToTarget" && targetInfo && params.sessionId)
      this.#enter(params.sessionId, targetInfo.targetId, sessionId);
    else if (targetInfo) this.#see(targetInfo);
  }

  #see({ targetId: id, type, subtype, url, browserContextId = "" }: TargetInfo): void {
    this.#types.set(id, type);
    if (type !== "page") return;
    const isAdmitted = !subtype && ADMITTED.test(url);
    if (isAdmitted) this.#activity.see(id, url, browserContextId);
    else this.#activity.forget(id);
    this.#activity.setObserved(
      id,
      this.#sessionsOf(id).some(([, { target, isReady }]) => target === id && isReady),
    );
    // A page that is still opening has no URL yet.
    if (this.#attached.has(id) || !(isAdmitted || url === "")) return;
    const attaching = this.#send<{ sessionId: string }>("Target.attachToTarget", {
      targetId: id,
      flatten: true,
    });
    this.#attached.set(
      id,
      attaching.then(
        ({ sessionId }) => this.#sessions.get(sessionId)?.ready,
        () => this.#attached.delete(id),
      ),
    );
  }

  #forget(id: string): void {
    this.#types.delete(id);
    this.#attached.delete(id);
    this.#activity.forget(id);
    this.#closing.get(id)?.();
  }

  #enter(sessionId: string, target: string, parent: string | undefined): void {
    const page = this.#sessions.get(parent ?? "")?.page ?? target;
    const send = (method: string, params?: object) => this.#send(method, params, sessionId);
    const world = this.#world;
    const ready = Promise.all([
      send("Page.enable"),
      send("Runtime.enable"),
      send("Runtime.addBinding", { name: world, executionContextName: world }),
      send("Page.addScriptToEvaluateOnNewDocument", {
        source: pageScript(world),
        worldName: world,
        runImmediately: true,
      }),
      // No frame is made to wait, so a watchdog that hangs holds up no page.
      send("Target.setAutoAttach", {
        autoAttach: true,
        waitForDebuggerOnStart: false,
        flatten: true,
        filter: [{ type: "iframe" }],
      }),
    ]).then(
      () => {
        session.isReady = true;
        if (target === page && this.#sessions.has(sessionId)) this.#activity.setObserved(page, true);
      },
      // Detach, so that the next `syncTargets` attaches again. A frame that failed keeps its page from closing.
      () => void (target === page && this.#send("Target.detachFromTarget", { sessionId }).catch(() => {})),
    );
    const session: Session = { page, target, parent, ready, isReady: false };
    this.#sessions.set(sessionId, session);
  }

  #drop(sessionId: string): void {
    const session = this.#sessions.get(sessionId);
    if (!session) return;
    this.#sessions.delete(sessionId);
    for (const [id, { parent }] of this.#sessions) if (parent === sessionId) this.#drop(id);
    if (session.target !== session.page) return;
    this.#attached.delete(session.page);
    this.#activity.setObserved(session.page, false);
  }

  #sessionsOf(page: string): Array<[string, Session]> {
    return [...this.#sessions].filter(([, session]) => session.page === page);
  }

  typeOf(target: string): string | undefined {
    return this.#types.get(target);
  }

  pageOfFrame(target: string): string | undefined {
    return [...this.#sessions.values()].find((session) => session.target === target)?.page;
  }

  /**
   * Whether the page holds typed text. Undefined when a frame does not answer. Any earlier input has been recorded by
   * the time this resolves.
   */
  holdsTypedText(page: string): Promise<boolean | undefined> {
    const ask = async ([sessionId, session]: [string, Session]): Promise<boolean[]> => {
      const send = <Result>(method: string, params?: object) => this.#send<Result>(method, params, sessionId);
      await session.ready;
      if (!session.isReady) throw new Error("A frame has no listeners");
      const { frameTree } = await send<{ frameTree: FrameTree }>("Page.getFrameTree");
      const askFrame = async (frameId: string) => {
        const { executionContextId: contextId } = await send<{ executionContextId: number }>(
          "Page.createIsolatedWorld",
          { frameId, worldName: this.#world },
        );
        const { result } = await send<{ result: { value?: unknown } }>("Runtime.evaluate", {
          expression: pageScript(this.#world),
          contextId,
          silent: true,
        });
        if (typeof result.value !== "boolean") throw new Error("A frame gave no answer");
        return result.value;
      };
      return Promise.all(framesIn(frameTree).map(askFrame));
    };
    return within(
      PAGE_TIMEOUT_MS,
      Promise.all(this.#sessionsOf(page).map(ask)).then((answers) =>
        answers.length > 0 ? answers.flat().includes(true) : undefined,
      ),
    );
  }

  /** Sends the command before it first yields, and tells whether the page was then seen to be gone. */
  async close(page: string): Promise<boolean> {
    const gone = new Promise<void>((resolve) => this.#closing.set(page, resolve));
    await within(TIMEOUT_MS, Promise.all([this.#send("Target.closeTarget", { targetId: page }), gone]));
    this.#closing.delete(page);
    await this.syncTargets();
    return this.#activity.isObserving && !this.#types.has(page);
  }
}
