import { randomUUID } from "node:crypto";
import { ActivityTracker, type Fence, type Gap, HEARTBEAT_MS } from "./activity.ts";
import { Attribution } from "./attribution.ts";
import { Control } from "./control.ts";
import { startForwarder } from "./forwarder.ts";
import { Observer } from "./observer.ts";
import { authorityOf, readOptions, type TabWatchdogOptions } from "./options.ts";
import type { Policy } from "./policy.ts";
import { sweep, type Tick } from "./sweep.ts";

export interface Health {
  /** False when a tick would fail. */
  readonly ok: boolean;
  readonly pid: number;
  /** Differs at each start. */
  readonly incarnation: string;
  readonly url: string;
  readonly upstream: string;
  readonly policy: Policy;
  readonly fence: Fence | null;
  readonly pages: number;
  /** Pages in which input would not be seen. They stay open. */
  readonly unobservedPages: number;
  /** The time since the last gap. No page counts as unused for longer. */
  readonly unbrokenSeconds: number;
  readonly recentGaps: ReadonlyArray<Gap>;
}

export interface TabWatchdog {
  /** Give this to the agent in place of the browser's own address. */
  readonly url: string;
  /** Applies the policy once. It rejects when the browser cannot be observed. */
  tick(options?: { readonly dryRun?: boolean }): Promise<Tick>;
  health(): Promise<Health>;
  /** Keeps every page open for up to an hour. Returns the function that ends the lease early. */
  lease(seconds: number): () => void;
  /** Ends the forwarder and its connections. The browser and its pages stay. */
  stop(): Promise<void>;
}

/** Starts observing and forwarding. A browser that is not there yet is waited for. Only `tick` closes pages. */
export async function watchTabs(options: TabWatchdogOptions): Promise<TabWatchdog> {
  const { upstream, port, home, clock, policy } = readOptions(options);
  const incarnation = randomUUID();
  const activity = new ActivityTracker(clock, policy);
  const observer = new Observer(upstream, activity);
  let lastTick: Promise<unknown> = Promise.resolve();

  // Ticks run one at a time. Two at once could each count on the other's page staying open, and close both.
  function tick({ dryRun = false } = {}): Promise<Tick> {
    const next = lastTick.then(() => sweep(activity, observer, policy, dryRun));
    lastTick = next.catch(() => {});
    return next;
  }

  async function health(): Promise<Health> {
    await observer.refresh();
    await observer.settle();
    const { fence = null, pages, unbrokenSeconds, gaps } = activity;
    return {
      ok: fence !== "observer-lost" && fence !== "bypassed",
      pid: process.pid,
      incarnation,
      url,
      upstream: `http://${authorityOf(upstream)}`,
      policy: { ...policy },
      fence,
      pages: pages.length,
      unobservedPages: pages.filter(({ observedSinceMs }) => observedSinceMs === undefined).length,
      unbrokenSeconds,
      recentGaps: [...gaps],
    };
  }

  const control =
    home === undefined
      ? undefined
      : new Control(home, {
          health,
          tick: (dryRun: boolean) => tick({ dryRun }),
          lease: (seconds: number) => void activity.lease(seconds),
          bypassed: (isBypassed: boolean) => activity.setBypassed(isBypassed),
        });
  const forwarder = await startForwarder({
    upstream,
    port,
    attribute: (target) => new Attribution(activity, observer, target),
    intercept: (asked, response) => control?.intercept(asked, response) ?? false,
  });
  const url = `http://127.0.0.1:${forwarder.port}`;
  await control?.publish(forwarder.port).catch(async (error) => {
    await forwarder.stop();
    throw error;
  });

  const stopHeartbeat = clock.every(HEARTBEAT_MS, () => {
    activity.now();
    void observer.refresh();
  });
  await observer.refresh();
  await observer.settle();

  return {
    url,
    tick,
    health,
    lease: (seconds) => activity.lease(seconds),
    async stop() {
      stopHeartbeat();
      control?.withdraw();
      await Promise.all([observer.stop(), forwarder.stop(), lastTick]);
    },
  };
}
