import { messageOf } from "../../../base/errors.ts";
import { oneLine } from "../../../base/text/plain.ts";
import { EngineClient } from "../../../integrations/mcp/engine-client.ts";
import { serveMcp } from "../../../integrations/mcp/server.ts";
import { homeOf } from "../../../settings/settings.ts";
import { connectAs, serve } from "../../library/client.ts";
import type { ModelFlags } from "../flags.ts";
import { runUntilInterrupted } from "../interrupt.ts";

export async function mcpCommand({
  name = "default",
  ...model
}: ModelFlags & { readonly name?: string }): Promise<void> {
  if (process.stdin.isTTY)
    console.error(
      "This command is for an MCP client to run: add it to the client's servers. Ctrl-C ends it.",
    );
  const client = new EngineClient(name, {
    home: homeOf({}),
    connectAs: (caller) => connectAs(caller, model),
    serve: () => serve(model),
  });
  // A failure here is only printed. The client gets the same error at its first call.
  const resumed = client.resume().catch((error) => console.error(`sentinel: ${oneLine(messageOf(error))}`));
  // The server ends when standard input closes, so a signal closes it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.stdin.destroy());
  try {
    await runUntilInterrupted(serveMcp(client));
  } finally {
    await resumed;
    await client.close();
  }
}
