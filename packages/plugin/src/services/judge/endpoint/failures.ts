/** What each way that a request can fail means, and what to do about it. Pure. */
import type { NetError } from "../../../base/net/net-error.ts";
import { oneLine, quoted } from "../../../base/text/plain.ts";
import { JudgeError } from "../judge-error.ts";
import type { Endpoint } from "./address.ts";
import { wasCutShort } from "./dialect.ts";

/** Gemini names its wait only in the body. */
export const retryDelayIn = (body: string): string | undefined =>
  /"retryDelay": *"([\d.]+)s"/.exec(body)?.[1];

const anyOf = (...phrases: string[]) => {
  const pattern = new RegExp(phrases.join("|"), "i");
  return (words: string): boolean => pattern.test(words);
};

/** Its status may be 400, 403 or 429. "Exceeded your current quota" is not listed: Gemini says it of a rate limit too. */
export const isOutOfCredit = anyOf(
  // OpenAI
  "insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded",
  // Anthropic
  "credit balance is too low|API usage limits",
  // Gemini
  "credits are depleted",
  // OpenRouter
  "key limit exceeded",
);

export const takesNoImages = anyOf(
  // llama.cpp, Ollama and OpenRouter
  "image input is not supported|data required for image input",
  "(not support|no endpoints found that support) image(s| inputs?)\\b",
  // LM Studio
  "vision (add-on|model) is not loaded",
  // vLLM
  "not a multimodal model|at most 0 image",
  // OpenAI
  "image_url is only supported",
);

/** A refusal of this one picture. The key and the form of the request are fine, so the next picture may be judged. */
export const isCensored = anyOf("flagged|moderation|safety system|content (management )?policy");

export const noVisionFailure = ({ url }: Endpoint, said = ""): JudgeError =>
  new JudgeError({
    kind: "setup",
    message: `The model server at ${url.origin} takes no images${said}. Choose a vision model; llama.cpp also needs --mmproj.`,
  });

function causeAndFix({ kind, message }: NetError): string {
  if (message.startsWith("HPE_"))
    return `it does not answer in HTTP (${message}). Check the scheme and port in --base-url`;
  if (kind === "certificate" || kind === "protocol")
    return `no secure connection could be made. Check http or https in --base-url, and the server's certificate`;
  if (kind === "no-host") return "there is no such host. Check --base-url and the network";
  return `${kind === "refused" ? "nothing is listening" : message}. Start the server, or check --base-url`;
}

export function connectionFailure({ url }: Endpoint, error: NetError): JudgeError {
  if (error.kind === "dropped")
    return new JudgeError({
      kind: "busy",
      message: `The model server at ${url.origin} dropped the connection.`,
    });
  const reason = error.kind === "proxy" ? `. ${error.message}` : `: ${causeAndFix(error)}.`;
  return new JudgeError({ kind: "setup", message: `Cannot reach the model at ${url.origin}${reason}` });
}

/** Adds the reply's hint that a proxy, and not the server, may have sent the failing status. */
export const withProxyHint = (
  { kind, message, blame, retryAfterSeconds }: JudgeError,
  proxyHint: string,
): JudgeError => new JudgeError({ kind, message: `${message}${proxyHint}`, blame, retryAfterSeconds });

/** `complaint` is the server's own explanation, already free of secrets. */
export function statusFailure(
  endpoint: Endpoint,
  status: number,
  complaint: string,
  retryAfter?: number,
): JudgeError {
  const { url, key, keyVariable, model } = endpoint;
  const server = `The model server at ${url.origin}`;
  const said = complaint ? ` (${status}: ${oneLine(complaint, 160)})` : ` (${status})`;
  const setup = (message: string) => new JudgeError({ kind: "setup", message });
  if ((status === 400 || status === 403) && isCensored(complaint)) {
    return new JudgeError({
      kind: "unusable",
      blame: "picture",
      message: `${server} would not judge the picture${said}.`,
    });
  }
  if (takesNoImages(complaint)) return noVisionFailure(endpoint, said);
  // A good key is refused too, in a country or for a model that the account may not use.
  if (status === 403 && key && complaint && !/key|token/i.test(complaint)) {
    const message = `${server} refused access${said}. Check what the account behind ${keyVariable} may use.`;
    return new JudgeError({ kind: "setup", message, blame: "maybe picture" });
  }
  // Providers quote part of a wrong key, so their words are left out. Gemini reports one as a 400.
  if (status === 401 || status === 403 || /api.?key/i.test(status === 400 ? complaint : "")) {
    return setup(
      key
        ? `${server} refused the API key (${status}). Check the key in ${keyVariable}.`
        : `${server} wants an API key (${status}). Put it in ${keyVariable}.`,
    );
  }
  if (status === 402)
    return setup(
      `${server} wants payment${said}. Add credit, raise the spending limit, or choose another model.`,
    );
  if (status === 404 || status === 405) {
    const what = model ? `the model ${quoted(model)}` : "a default model";
    return setup(`${server} does not have ${what} at ${url.pathname}${said}. Check --model and --base-url.`);
  }
  if (status >= 300 && status < 400) {
    return setup(`${server} redirects elsewhere (${status}). Give the final address as --base-url.`);
  }
  if (status === 408 || status === 429 || status >= 500) {
    const message = `${server} is ${status === 429 ? "limiting requests" : "failing"}${said}.`;
    const blame = status === 500 && retryAfter === undefined ? "maybe picture" : undefined;
    return new JudgeError({ kind: "busy", message, blame, retryAfterSeconds: retryAfter });
  }
  if (wasCutShort(complaint)) {
    const message = `${server} ran out of tokens before its answer. If it goes on, choose a model that thinks less.`;
    return new JudgeError({ kind: "unusable", message });
  }
  const message = `${server} refused the request${said}. Check that --model names a model that takes images.`;
  return new JudgeError({ kind: "setup", message, blame: "picture" });
}
