/** The Model Context Protocol on standard input and output. */
import * as McpProtocol from "effect/ai/McpProtocol";
import * as McpSchema from "effect/ai/McpSchema";
import * as McpServer from "effect/ai/McpServer";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as Sink from "effect/Sink";
import * as Stdio from "effect/Stdio";
import * as Stream from "effect/Stream";
import { messageOf } from "../../base/errors.ts";
import { VERSION } from "../../base/version.ts";
import { toolReply } from "../../operations/tool-reply.ts";
import type { EngineClient } from "./engine-client.ts";
import { type Answer, TOOLS, type Tool } from "./tools.ts";

const INSTRUCTIONS =
  "Sentinel watches cameras, screens and streams. Make a rule with sentinel_watch, then call sentinel_wait for its alerts. You see only the rules and events made through this connection's name.";

function sinkOf(stream: NodeJS.WriteStream) {
  const write = (chunk: string | Uint8Array) =>
    Effect.callback<void>((resume) => void stream.write(chunk, () => resume(Effect.void)));
  return () => Sink.forEach(write);
}

const layerStdio = Layer.sync(Stdio.Stdio, () =>
  Stdio.make({
    args: Effect.succeed([]),
    stdout: sinkOf(process.stdout),
    stderr: sinkOf(process.stderr),
    stdin: Stream.orDie(Stream.fromAsyncIterable<Uint8Array, unknown>(process.stdin, (error) => error)),
  }),
);

const resultOf = ({ reply, jpegs }: Answer) =>
  new McpSchema.CallToolResult({
    isError: reply.ok === false,
    content: [
      { type: "text", text: JSON.stringify(reply) },
      ...jpegs.map((data) => ({ type: "image" as const, data, mimeType: "image/jpeg" })),
    ],
  });

const register = (client: EngineClient, { name, description, parameters, access, run }: Tool) =>
  McpServer.McpServer.use((server) =>
    server.addTool({
      tool: new McpSchema.Tool({
        name,
        description,
        inputSchema: { ...parameters, type: "object" },
        annotations: {
          readOnlyHint: access === "reads",
          destructiveHint: access === "changes",
          idempotentHint: false,
          openWorldHint: false,
        },
      }),
      annotations: Context.empty(),
      // A failure is a result, so that the model reads its fix.
      handle: (input) =>
        Effect.promise((signal) =>
          run(client, input, signal)
            .catch((error) => ({ reply: toolReply({ error: messageOf(error) }), jpegs: [] }))
            .then(resultOf),
        ),
    }),
  );

/** Runs until the client closes standard input. */
export const serveMcp = (client: EngineClient) =>
  McpServer.layerStdio({
    name: "sentinel",
    version: VERSION,
    instructions: INSTRUCTIONS,
    protocols: [
      McpProtocol.v2025_11_25,
      McpProtocol.v2026_07_28,
      McpProtocol.v2025_06_18,
      McpProtocol.v2025_03_26,
      McpProtocol.v2024_11_05,
    ],
    registrations: Layer.effectDiscard(Effect.all(TOOLS.map((tool) => register(client, tool)))),
    onStdinEnd: "interrupt",
  }).pipe(Layer.provide(layerStdio), Layer.launch, Effect.provideService(Logger.LogToStderr, true));
