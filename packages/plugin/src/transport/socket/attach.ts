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

export interface Attachment {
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

  async function* deliveries(signal?: AbortSignal): AsyncGenerator<Alert | Notice, void> {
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
        yield next.message;
      } finally {
        next.acknowledge({ delivered: true });
        // Lets the acknowledgement be written before the caller can close the connection.
        await new Promise(setImmediate);
      }
    }
  }
  return { peer, deliveries };
}
