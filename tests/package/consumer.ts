// Compiled with strict checks, and run, in the folder where the package is installed.
import * as Effect from "effect/Effect";
import {
  type Message,
  type NamedSettings,
  pushSource,
  type RecipeName,
  SentinelError,
  scan,
  serve,
} from "sentinel-vision";
import { type Crossing, crossingsOf, refusalOf } from "sentinel-vision/guard";
import { Settings } from "sentinel-vision/layers";
import { TabWatchdogError, watchTabs } from "sentinel-vision/tabs";

const [clip = "", baseUrl = ""] = process.argv.slice(2);

const messages: Message[] = [];
for await (const message of scan([clip], "a red box appears", { baseUrl, model: "scripted" }))
  messages.push(message);

const call = { name: "terminal", args: { command: "ls && git push" } };
const crossings: readonly Crossing[] = crossingsOf(call, { workspaces: ["/srv/app"], cwd: "/srv/app" });

const home: string = await Effect.runPromise(
  Effect.provide(
    Settings.use((settings) => Effect.succeed(settings.home)),
    Settings.layer(),
  ),
);

// Each of these lines would pass if its entry's types had decayed to `any`.
export const mistakes = () => [
  // @ts-expect-error
  new SentinelError({ code: "no such code", message: "" }),
  // @ts-expect-error
  refusalOf(1, 2),
  // @ts-expect-error
  Settings.layer(1),
  // @ts-expect-error
  watchTabs({ upstream: true }),
  // @ts-expect-error
  { confirm_kk: 3 } satisfies NamedSettings,
  // @ts-expect-error
  "package-at-dor" satisfies RecipeName,
];

// Names that are known only at run time compile too.
export const allowed = async (recipe: string, settings: Record<string, unknown>) => [
  scan(clip, "", { recipe, settings }),
  (await serve({ sources: [pushSource()] })).call("watch", { recipe, source: pushSource() }),
];

console.log(
  JSON.stringify({
    captions: messages.flatMap((message) => (message.type === "event" ? [message.caption] : [])),
    effects: crossings.map(({ effect }) => effect),
    home: home === process.env.SENTINEL_HOME,
    refused: await watchTabs({ upstream: "not an address" }).catch(
      (error) => error instanceof TabWatchdogError,
    ),
  }),
);
