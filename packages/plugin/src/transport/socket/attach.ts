/** A client's connection to a running engine. */
import { once } from "node:events";
import { connect } from "node:net";
import { SentinelError } from "../../base/errors.ts";
import type { Alert, Notice } from "../../domain/messages.ts";
import { readAddress } from "../../store/engine-address.ts";
import { Peer } from "./peer.ts";

/** A frame of 64 megapixels, as a PNG in base64. */
const MAX_REPLY_BYTES = 300_000_000;
const HELLO_TIMEOUT_MS = 20_000;

export type AlertHandler = (message: Alert | Notice) => unknown;

export interface Attachment {
  /** As `deliveries`, but a message whose handler throws is refused, so that the engine sends it again. */
  handle(handler: AlertHandler, signal?: AbortSignal): Promise<void>;
  readonly peer: Peer;
  /** What the engine hands over. Each is acknowledged when the next is asked for, or the loop is left. */
  deliveries(signal?: AbortSignal): AsyncGenerator<Alert | Notice, void>;
}

interface Unacknowledged {
  readonly message: Alert | Notice;
  acknowledge(receipt: object): void;
}

/** Undefined when no engine is running. */
export async function attach(home: string): Promise<Attachment | undefined> {
  const address = readAddress(home);
  if (!address) return undefined;
  const socket = connect(address.socket);
  try {
    await once(socket, "connect");
  } catch {
    // A killed engine leaves its address behind.
    return undefined;
  }

  const received: Unacknowledged[] = [];
  let wake = (): void => undefined;
  const peer = new Peer(
    socket,
    (_, { message }) =>
      new Promise((acknowledge) => {
        received.push({ message: message as Unacknowledged["message"], acknowledge });
        wake();
      }),
    MAX_REPLY_BYTES,
  );
  void peer.closed.then(() => wake());

  let hung = false;
  const timer = setTimeout(() => {
    hung = true;
    socket.destroy();
  }, HELLO_TIMEOUT_MS);
  try {
    await peer.ask("hello", { token: address.token });
  } catch {
    socket.destroy();
    // An engine that closed the connection by itself was stopping, which counts as none running.
    if (!hung) return undefined;
    throw new SentinelError({
      code: "engine",
      message: `The engine does not answer. End process ${address.pid}, and start it again.`,
    });
  } finally {
    clearTimeout(timer);
  }

  async function* unacknowledged(signal?: AbortSignal): AsyncGenerator<Unacknowledged, void> {
    signal?.addEventListener("abort", () => wake(), { once: true });
    while (!signal?.aborted && !socket.destroyed) {
      const next = received.shift();
      if (!next) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      try {
        yield next;
      } finally {
        // Lets the acknowledgement be written before the caller can close the connection.
        await new Promise(setImmediate);
      }
    }
  }

  async function* deliveries(signal?: AbortSignal): AsyncGenerator<Alert | Notice, void> {
    for await (const { message, acknowledge } of unacknowledged(signal))
      try {
        yield message;
      } finally {
        acknowledge({ delivered: true });
      }
  }

  async function handle(handler: AlertHandler, signal?: AbortSignal): Promise<void> {
    for await (const { message, acknowledge } of unacknowledged(signal))
      try {
        await handler(message);
        acknowledge({ delivered: true });
      } catch (error) {
        // The program's own message may hold its secrets, and this is stored.
        acknowledge({
          delivered: false,
          trouble: `Its handler threw ${error instanceof Error ? error.name : "a value"}.`,
        });
      }
  }
  return { peer, deliveries, handle };
}
