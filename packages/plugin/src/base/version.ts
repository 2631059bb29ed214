import { createRequire } from "node:module";

const manifest = createRequire(import.meta.url)("../../../../package.json") as { version: string };

export const VERSION = manifest.version;

/** Node sends none, and firewalls in front of services turn such requests away. */
export const USER_AGENT = `Sentinel/${VERSION}`;
