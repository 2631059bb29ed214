import { SentinelError } from "../../../base/errors.ts";
import { describePhoto } from "../describe.ts";
import type { ModelFlags } from "../flags.ts";
import { withEngine } from "../with-engine.ts";

export const lookCommand = (
  source: string | undefined,
  question: string[],
  flags: ModelFlags,
): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const reply = await sentinel.call("look", { source, question: question.join(" ") });
    terminal.result(reply, [reply.answer, describePhoto(reply.photo)].filter(Boolean).join("\n"));
    if (reply.error) throw new SentinelError({ code: "model", message: reply.error });
  });
