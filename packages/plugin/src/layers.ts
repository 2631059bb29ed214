/** For Effect programs: the engine with its judge, sources and settings left open, so that any can be replaced. */

export { runEngine, Sources } from "./app/public-sources.ts";
export type { Verdict } from "./domain/verdict.ts";
export { layerJudge } from "./services/judge/choose.ts";
export { type Inquiry, Judge, type VisionModel } from "./services/judge/judge.ts";
export { JudgeError } from "./services/judge/judge-error.ts";
export { Settings } from "./settings/settings.ts";
