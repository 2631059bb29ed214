/** What every kind of notification channel has in common. */
import type { Alert, Notice } from "../../domain/messages.ts";
import type { ChannelSettings } from "./channel-settings.ts";

export interface Test {
  readonly type: "test";
  readonly message: string;
  readonly photo: string;
}

export interface Letter {
  /** The same on every attempt. */
  readonly id: string;
  readonly message: Alert | Notice | Test;
  /** One line. With `text`, it has at most 1,000 characters, which every service takes. */
  readonly title: string;
  readonly text: string;
  readonly jpeg: Buffer | undefined;
  readonly nowMs: number;
}

export interface Channel {
  /** The size that a photo is shrunk to. 0 when the channel is given none. */
  readonly photoBytes: number;
  /** Said in the set-up check. */
  readonly caveat?: string | undefined;
  /** Rejects with a `Refusal`. */
  send(letter: Letter, signal: AbortSignal): Promise<void>;
}

/** Throws a `SentinelError` when the entry is at fault. */
export type ChannelType = (entry: ChannelSettings) => Promise<Channel>;

/**
 * - `passing`: worth trying again soon.
 * - `busy`: the service wants no request for a while.
 * - `setup`: nothing will get through until the user mends something.
 * - `size`, `content`: this message is at fault, and may pass with a smaller photo or none.
 * - `final`: this message is not to be tried again.
 */
export type SendErrorKind = "passing" | "busy" | "setup" | "size" | "content" | "final";

export class SendError extends Error {
  readonly fault: SendErrorKind;
  readonly waitSeconds: number | undefined;

  constructor(fault: SendErrorKind, message: string, waitSeconds?: number) {
    super(message);
    this.fault = fault;
    this.waitSeconds = waitSeconds;
  }
}
