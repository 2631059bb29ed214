/** A client's connection to a running engine. */
import { once } from "node:events";
import { connect } from "node:net";
import { SentinelError } from "../../base/errors.ts";
import type { Alert, Notice } from "../../domain/messages.ts";
import { readAddress } from "../../store/engine-address.ts";
import { Peer } from "./peer.ts";

/** A frame of 64 megapixels, as a PNG in base64. */
const MAX_REPLY_BYTES = 300_000_000;
const GREETING_PATIENCE_MS = 20_000;

export interface Attachment {
  readonly peer: Peer;
  /** What the engine hands over. Each is acknowledged when the next is asked for, or the loop is left. */
  deliveries(signal?: AbortSignal): AsyncGenerator<Alert | Notice, void>;
}

interface Offer {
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
    return undefined;
  }

  const offers: Offer[] = [];
  let stir = (): void => undefined;
  const peer = new Peer(
    socket,
    (_, { message }) =>
      new Promise((acknowledge) => {
        offers.push({ message: message as Offer["message"], acknowledge });
        stir();
      }),
    MAX_REPLY_BYTES,
  );
  void peer.closed.then(() => stir());

  let hung = false;
  const timer = setTimeout(() => {
    hung = true;
    socket.destroy();
  }, GREETING_PATIENCE_MS);
  try {
    await peer.ask("hello", { token: address.token });
  } catch {
    socket.destroy();
    // Otherwise it was just stopping.
    if (!hung) return undefined;
    throw new SentinelError({
      code: "engine",
      message: `The engine does not answer. End process ${address.pid}, and start it again.`,
    });
  } finally {
    clearTimeout(timer);
  }

  async function* deliveries(signal?: AbortSignal): AsyncGenerator<Alert | Notice, void> {
    signal?.addEventListener("abort", () => stir(), { once: true });
    while (!signal?.aborted && !socket.destroyed) {
      const offer = offers.shift();
      if (!offer) {
        await new Promise<void>((resolve) => {
          stir = resolve;
        });
        continue;
      }
      try {
        yield offer.message;
      } finally {
        offer.acknowledge({ delivered: true });
        // Lets the acknowledgement be written before the caller can close the connection.
        await new Promise(setImmediate);
      }
    }
  }
  return { peer, deliveries };
}
