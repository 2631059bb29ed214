import { createHash } from "node:crypto";
import { keepNewest } from "../../../../base/keep-newest.ts";
import { LocalModelError } from "../../../inference/failure.ts";
import type { Folders } from "../../../inference/install.ts";
import { loadRuntime } from "../../../inference/runtime.ts";
import { logOddsOf } from "../answer.ts";
import { MAX_TOKENS } from "../architecture.ts";
import type { Picture } from "../jobs.ts";
import { Chat } from "./chat.ts";
import { type DecoderState, Network } from "./network.ts";

const CAPTION_REQUEST = "Write a very short caption for this picture.";
const MAX_REPLY_TOKENS = 40;
const MAX_QUESTION_CHARACTERS = 2000;
/** Leaves room for the picture and the reply. */
const MAX_REQUEST_TOKENS = MAX_TOKENS - 256;
/**
 * How many encoded pictures are cached. Each takes 6 MB, and saves most of the work when the same picture is
 * asked about again.
 */
const REMEMBERED_PICTURES = 6;

/** Answers questions about pictures, inside the worker process. */
export class Viewer {
  readonly #network: Network;
  readonly #chat: Chat;
  readonly #seen = new Map<string, DecoderState>();

  static async open(folders: Folders): Promise<Viewer> {
    const runtime = loadRuntime(folders.runtime);
    return new Viewer(await Network.open(runtime, folders.model), new Chat(runtime, folders.model));
  }

  private constructor(network: Network, chat: Chat) {
    this.#network = network;
    this.#chat = chat;
  }

  ask({ question, ...picture }: Picture & { question: string }): Promise<number> {
    return logOddsOf(
      withinLimit(question),
      async (request) => (await this.#read(picture, request)).yesLogOdds,
    );
  }

  async describe(input: Picture & { question?: string }): Promise<string> {
    let state = await this.#read(input, withinLimit(input.question?.trim() || CAPTION_REQUEST));
    const reply: number[] = [];
    let text = "";
    while (reply.length < MAX_REPLY_TOKENS) {
      const { logits } = state;
      const next = logits.reduce((best, logit, id) => (logit > (logits[best] as number) ? id : best), 0);
      if (this.#chat.endsReply(next)) return text;
      reply.push(next);
      text = this.#chat
        .text(reply)
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();
      const sentence = text.match(/^.*?\D[.!?]"?(?= )/)?.[0];
      if (sentence) return sentence;
      state = await this.#network.read([next], state);
    }
    return `${text}…`;
  }

  async #read(picture: Picture, text: string) {
    const request = this.#chat.request(text);
    if (request.length > MAX_REQUEST_TOKENS) throw tooLong(`${request.length} tokens`, MAX_REQUEST_TOKENS);
    return this.#network.read(request, await this.#see(picture));
  }

  async #see({ rgb, provider }: Picture): Promise<DecoderState> {
    const key = createHash("sha256").update(rgb).digest("hex");
    const state =
      this.#seen.get(key) ??
      (await this.#network.read(this.#chat.show(await this.#network.see(rgb, provider))));
    this.#seen.delete(key);
    this.#seen.set(key, state);
    keepNewest(this.#seen, REMEMBERED_PICTURES);
    return state;
  }
}

function withinLimit(question: string): string {
  if (question.length <= MAX_QUESTION_CHARACTERS) return question;
  throw tooLong(`${question.length} characters`, MAX_QUESTION_CHARACTERS);
}

function tooLong(size: string, limit: number): LocalModelError {
  return new LocalModelError(
    `The question is too long for the embedded model (${size}; the limit is ${limit}). Shorten it.`,
  );
}
