import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { downloadFromHub, nameOf } from "../../../packages/plugin/src/services/inference/hub.ts";
import type { Folders } from "../../../packages/plugin/src/services/inference/install.ts";
import { loadRuntime } from "../../../packages/plugin/src/services/inference/runtime.ts";
import { convert } from "../../../packages/plugin/src/services/judge/embedded/convert/convert.ts";
import { Chat } from "../../../packages/plugin/src/services/judge/embedded/inference/chat.ts";
import {
  type DecoderState,
  Network,
} from "../../../packages/plugin/src/services/judge/embedded/inference/network.ts";
import { pixelsOf } from "../../../packages/plugin/src/services/judge/embedded/pixels.ts";
import {
  CHOSEN,
  filesOf,
  type Published,
} from "../../../packages/plugin/src/services/judge/embedded/published.ts";
import { jpegOf, type Shot } from "./frames.ts";

export interface Bench {
  readonly installed: Folders;
  readonly clips: string;
  /** Keeps weights, picture tokens and answers, so that a stopped run goes on where it was. */
  readonly work: string;
}

export interface Answer {
  readonly logOdds: number;
  /** The CPU time that the answer would cost with nothing remembered. */
  readonly seconds: number;
}

/** One checkpoint, converted and run as the embedded model is. */
export class Candidate {
  readonly #bench: Bench;
  readonly #memory: string;
  readonly #network: Network;
  readonly #chat: Chat;
  readonly #shown = new Map<string, { reading: DecoderState; seconds: number }>();

  static async open(bench: Bench, model: Published): Promise<Candidate> {
    const folder = model === CHOSEN ? bench.installed.model : join(bench.work, nameOf(model));
    if (!existsSync(folder)) {
      await downloadFromHub(filesOf(model), `${folder}-download`, { env: process.env });
      convert({ from: `${folder}-download`, to: `${folder}.part` });
      renameSync(`${folder}.part`, folder);
      rmSync(`${folder}-download`, { recursive: true });
    }
    const runtime = loadRuntime(bench.installed.runtime);
    return new Candidate(bench, model, await Network.open(runtime, folder), new Chat(runtime, folder));
  }

  private constructor(bench: Bench, model: Published, network: Network, chat: Chat) {
    this.#bench = bench;
    this.#memory = join(bench.work, `${nameOf(model)}-remembered`);
    this.#network = network;
    this.#chat = chat;
    mkdirSync(this.#memory, { recursive: true });
  }

  answer(shot: Shot, text: string): Promise<Answer> {
    return this.#remember([shot, text], async () => {
      const shown = await this.#show(shot);
      const [{ yesLogOdds }, seconds] = await timed(() =>
        this.#network.read(this.#chat.request(text), shown.reading),
      );
      return { logOdds: yesLogOdds, seconds: shown.seconds + seconds };
    });
  }

  close(): Promise<void> {
    return this.#network.close();
  }

  async #show(shot: Shot) {
    const known = this.#shown.get(shot.join());
    if (known) return known;
    const seen = await this.#see(shot);
    const [reading, seconds] = await timed(() =>
      this.#network.read(this.#chat.show(Float32Array.from(seen.tokens))),
    );
    const shown = { reading, seconds: seen.seconds + seconds };
    this.#shown.set(shot.join(), shown);
    return shown;
  }

  #see(shot: Shot) {
    return this.#remember(shot, async () => {
      const jpeg = jpegOf([this.#bench.work, this.#bench.clips], shot);
      const [tokens, seconds] = await timed(async () => this.#network.see(await pixelsOf(jpeg)));
      return { tokens: [...tokens], seconds };
    });
  }

  async #remember<T>(key: unknown, compute: () => Promise<T>): Promise<T> {
    const path = join(this.#memory, createHash("sha256").update(JSON.stringify(key)).digest("hex"));
    if (!existsSync(path)) {
      writeFileSync(`${path}.part`, JSON.stringify(await compute()));
      renameSync(`${path}.part`, path);
    }
    return JSON.parse(readFileSync(path, "utf8"));
  }
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1e6];
}
