/** Holds one local model of a built checkout, as an engine does: `host.js CHECKOUT MODEL`. Each line of input is a request. */
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { mock } from "node:test";
import { pathToFileURL } from "node:url";

const [checkout, name] = process.argv.slice(2);
const built = (path) => join(checkout, "packages", "plugin", "dist", path);
/** Commit 968f53b has the same modules in other folders. */
const load = (...paths) => import(pathToFileURL(paths.map(built).find(existsSync) ?? built(paths[0])).href);
const bytes = (base64) => Buffer.from(base64, "base64");

const cacheDir = (await load("settings/paths.js")).cacheFolder(process.env);
const installed = async (model) => (await load("services/inference/install.js")).install({ cacheDir }, model);

const MODELS = {
  async judge() {
    const { loadEmbeddedModel } = await load("services/judge/embedded/model.js", "judge/embedded/model.js");
    const model = await loadEmbeddedModel({ cacheDir });
    return ({ question, open, jpeg }) =>
      question
        ? model.ask({ question, frame: bytes(jpeg) })
        : model.describe({ question: open, frame: bytes(jpeg) });
  },
  async perception() {
    const { PERCEPTION_MODEL, perceptionWorker, textWorker } = await load("services/perception/model.js");
    const { subjectOf } = await load("domain/rule/subject.js");
    const [folders, worker, forTexts] = [await installed(PERCEPTION_MODEL), perceptionWorker(), textWorker()];
    return async ({ rgb, texts, questions }) => {
      if (questions) return questions.map((question) => subjectOf({ question, mode: "trigger" }));
      if (rgb) return [...(await worker.call({ job: "picture", folders, rgb: bytes(rgb), provider: "cpu" }))];
      return (await forTexts.call({ job: "texts", folders, texts })).map((embedding) => [...embedding]);
    };
  },
  async search() {
    const { EMBEDDING_MODEL, embedderIn } = await load("services/search/embedder.js");
    await installed(EMBEDDING_MODEL);
    const embedder = embedderIn(cacheDir);
    return async ({ texts }) => (await embedder.embed(texts)).length;
  },
  async reading() {
    const { findTesseract, recognise } = await load("services/reading/tesseract.js");
    const program = findTesseract({ env: process.env, cache: cacheDir });
    return async ({ lines }) => {
      if (!program) return null;
      const inks = lines.map((line) => ({ ...line, levels: bytes(line.levels) }));
      return (await recognise(program, inks, new AbortController().signal)).flat().length;
    };
  },
};

const EXIT_WAIT_MS = 20_000;
const children = [];
subscribe("child_process", (started) => children.push(started.process));

const answer = await MODELS[name]();
// From here the timers are the benchmark's, so that idle minutes take no time.
mock.timers.enable({ apis: ["setTimeout"] });
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = "idleSeconds" in request ? process.pid : await answer(request);
  mock.timers.tick(1 + 1000 * (request.idleSeconds ?? 0));
  const alive = children.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode);
  // A worker's watchdog shell ends a moment after the worker.
  const ending = request.idleSeconds ? alive : alive.filter(({ killed }) => killed);
  const signal = AbortSignal.timeout(EXIT_WAIT_MS);
  await Promise.allSettled(ending.map((child) => once(child, "exit", { signal })));
  console.log(JSON.stringify(reply));
}
