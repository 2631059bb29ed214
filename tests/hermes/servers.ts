/** What Hermes talks to in a test: a scripted agent, and a chat service. */
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { until } from "./hermes.ts";

async function serve(handle: (path: string, body, response: ServerResponse) => void): Promise<string> {
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request).catch(() => undefined) : undefined;
    handle(request.url, body, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const IDLE = "Nothing to do.";

/** A tool and its arguments, or the agent's words. */
export type Move = string | [tool: string, args: object];

export const textOf = ({ content }): string =>
  Array.isArray(content) ? content.map(({ text = "" }) => text).join("\n") : (content ?? "");

/**
 * Hermes' main model. `script` sees the user's last message. `use TOOL {…}` needs no script, and a
 * tool's reply is passed on as it is. A request without tools is Hermes' own, as for a title.
 */
export async function agentServer(script: (said: string) => Move | undefined = () => undefined) {
  const turns = [];
  const moveFor = (body): Move => {
    if (!body.tools?.length) return "A title";
    turns.push(body);
    const last = body.messages.at(-1);
    if (last.role === "tool") return `Tool said: ${textOf(last).replaceAll("MEDIA:", "media ")}`;
    const [, tool, args] = /^use (\w+) (.*)$/m.exec(textOf(last)) ?? [];
    return tool ? [tool, JSON.parse(args)] : (script(textOf(last)) ?? IDLE);
  };
  const url = await serve((path, body, response) => {
    if (!body || !path.endsWith("/chat/completions")) return void response.writeHead(404).end("{}");
    const move = moveFor(body);
    const call = ([name, args]) => ({
      index: 0,
      id: `call_${turns.length}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    });
    const message = {
      role: "assistant",
      ...(typeof move === "string" ? { content: move } : { tool_calls: [call(move)] }),
    };
    const choice = { index: 0, finish_reason: typeof move === "string" ? "stop" : "tool_calls" };
    response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
    response.end(
      body.stream
        ? `data: ${JSON.stringify({ model: "scripted", choices: [{ ...choice, delta: message }] })}\n\ndata: [DONE]\n\n`
        : JSON.stringify({ model: "scripted", choices: [{ ...choice, message }] }),
    );
  });
  return { url: `${url}/v1`, turns };
}

interface Posted {
  chat: string;
  text: string;
  photo: Buffer | null;
  via: "gateway" | "hermes send";
}

/** The service behind the `loopchat` platform. */
export async function chatServer() {
  const posted: Posted[] = [];
  const refused: Posted[] = [];
  const state = { down: false };
  let poll: ServerResponse | undefined;
  const url = await serve((path, body, response) => {
    if (path === "/next") {
      poll = response.on("close", () => {
        if (poll === response) poll = undefined;
      });
      return;
    }
    (state.down ? refused : posted).push({ ...body, photo: body.photo && Buffer.from(body.photo, "base64") });
    response.writeHead(state.down ? 503 : 200).end(state.down ? "out of service" : "");
  });
  const matching = (chat: string, pattern: RegExp, from = 0) =>
    posted.slice(from).filter((each) => each.chat === chat && pattern.test(each.text));
  const gets = (chat: string, pattern: RegExp, from = 0) =>
    until(() => {
      const [found] = matching(chat, pattern, from);
      if (found) return found;
      throw new Error(
        `Chat ${chat} never got ${pattern}. Posted:\n${posted.map((each) => `${each.chat}: ${each.text}`).join("\n")}`,
      );
    });

  /** Resolves to the answer. */
  async function says(chat: string, text: string, answer: RegExp, quoted?: string) {
    const from = posted.length;
    await until(() => poll.end(JSON.stringify({ chat, text, quoted })));
    poll = undefined;
    return (await gets(chat, answer, from)).text;
  }
  const uses = async (chat: string, tool: string, args: object) =>
    JSON.parse(
      (await says(chat, `use ${tool} ${JSON.stringify(args)}`, /^Tool said: /)).replace("Tool said: ", ""),
    );

  /** While a turn is ending, Hermes hands a plugin's command to the agent as text. It is then typed again. */
  async function commands(chat: string, text: string, answer: RegExp): Promise<string> {
    const got = await says(chat, text, new RegExp(`${answer.source}|^${IDLE}`));
    return got.startsWith(IDLE) ? commands(chat, text, answer) : got;
  }
  return { url, commands, posted, refused, state, matching, gets, says, uses };
}
