export {
  type ConnectOptions,
  connect,
  type Sentinel,
  type ServeOptions,
  serve,
} from "./app/library/client.ts";
export type { NamedSettings } from "./app/library/model-options.ts";
export type { ScanOptions, WatchOptions } from "./app/library/options.ts";
export { scan, watch } from "./app/library/sessions.ts";
export type { Box } from "./base/box.ts";
export { type ErrorCode, SentinelError } from "./base/errors.ts";
export type { Alert, Clip, Message, Notice, Progress, SentinelEvent, Summary } from "./domain/messages.ts";
export type { RecipeName } from "./domain/rule/recipes.ts";
export type { Mode } from "./domain/rule/rule.ts";
export type { Start } from "./engine/session.ts";
export { type PushOptions, type PushSource, pushSource, type RawPixels } from "./services/source/pushed.ts";
