/** One Hermes process's watchdogs, answering on the socket that it gave as standard input. */
import { Socket } from "node:net";
import { configure } from "../../../settings/settings.ts";
import { type Handler, Peer } from "../../../transport/socket/peer.ts";
import type { Who } from "../caller.ts";
import { guardMethods } from "./methods.ts";
import { tabWatchdogRunner } from "./tabs.ts";

const MAX_REQUEST_BYTES = 64_000_000;

export async function runGuard(): Promise<void> {
  const configuration = configure({});
  const [methods, tabs] = [guardMethods(configuration.values), tabWatchdogRunner(configuration)];
  const answer: Handler = async (name, params) =>
    name === "tabs" ? tabs.ensureRunning(params.tool) : methods[name]?.(params, params.who as Who);
  await new Peer(new Socket({ fd: 0, readable: true, writable: true }), answer, MAX_REQUEST_BYTES).closed;
  await tabs.stop();
}
