/**
 * One MCP client's connection to the engine. It has a chat's rights, and starts the engine in this process if none
 * runs.
 */
import { setTimeout as pause } from "node:timers/promises";
import type { JsonObject } from "../../base/text/json.ts";
import type { Alert, Notice } from "../../domain/messages.ts";
import type { Caller } from "../../operations/caller.ts";
import type { OperationName } from "../../operations/table.ts";
import { type Attachment, attach } from "../../transport/socket/attach.ts";
import { MCP_CHANNEL } from "./channel.ts";

/** How long to retry attaching. Another process may hold the engine's lock while it is still starting or stopping. */
const STARTING = { tries: 20, gapMs: 250 };

interface Connection {
  call(operation: OperationName, input: never): Promise<unknown>;
  close(): Promise<void>;
}

/** How the application reaches the engine of a data folder. */
export interface EngineAccess {
  readonly home: string;
  connectAs(caller: Caller): Promise<Connection>;
  /** Starts the engine in this process. It rejects if one is running. */
  serve(): Promise<Connection>;
}

export class EngineClient {
  readonly #access: EngineAccess;
  readonly #caller: Caller;
  /** The last engine that this process started, or is starting. */
  #own: Promise<Connection | undefined> = Promise.resolve(undefined);
  #isClosed = false;

  constructor(name: string, access: EngineAccess) {
    const channel = `${MCP_CHANNEL}${name}`;
    this.#access = access;
    this.#caller = { trust: "chat", origin: { channel, chat: channel, route: {} } };
  }

  /** Each call attaches afresh, since the engine may come and go while a client stays open for days. */
  async call(operation: OperationName, input: unknown): Promise<JsonObject> {
    const sentinel = await this.#access.connectAs(this.#caller);
    try {
      return (await sentinel.call(operation, input as never)) as JsonObject;
    } finally {
      await sentinel.close();
    }
  }

  async needEngine(): Promise<void> {
    await (await this.#attach()).peer.close();
  }

  /** Rules that were left enabled are watched again as soon as their client is back. */
  async resume(): Promise<void> {
    const { rules } = await this.call("rules", {});
    if ((rules as JsonObject[]).some(({ enabled }) => enabled)) await this.needEngine();
  }

  /**
   * Passes the next alert or notice to `take`, or returns undefined once `signal` aborts. If it aborts before `take`
   * ends, the connection closes unacknowledged, so the message stays in the outbox.
   */
  async next<A>(signal: AbortSignal, take: (message: Alert | Notice) => Promise<A>): Promise<A | undefined> {
    while (!signal.aborted) {
      const { peer, deliveries } = await this.#attach();
      try {
        // This fails if the engine is stopping. Closing ends the loop below, and the next round starts another engine.
        await peer.ask("carry", { channel: this.#caller.origin.channel }).catch(() => peer.close());
        for await (const message of deliveries(signal)) {
          const taken = await take(message).finally(() => signal.aborted && peer.close());
          return signal.aborted ? undefined : taken;
        }
      } finally {
        await peer.close();
      }
    }
    return undefined;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#own)?.close();
  }

  async #attach(): Promise<Attachment> {
    for (let tries = 1; ; tries++) {
      const attachment = await attach(this.#access.home);
      if (attachment) return attachment;
      if (this.#isClosed) throw new Error("The client has gone.");
      const [starting, earlier] = [this.#access.serve(), this.#own];
      this.#own = starting.catch(() => earlier);
      try {
        await starting;
      } catch (error) {
        if (tries >= STARTING.tries) throw error;
        await pause(STARTING.gapMs);
      }
    }
  }
}
