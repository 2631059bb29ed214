import { counted, oneLine } from "../../../base/text/plain.ts";
import type { ModelFlags } from "../flags.ts";
import { styled } from "../terminal.ts";
import { withEngine } from "../with-engine.ts";

const COLOURS = { ok: "green", warn: "yellow", fail: "red" } as const;

export const doctorCommand = (flags: ModelFlags & { readonly testDelivery?: boolean }): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const { checks, ready, failed, delivery_test } = await sentinel.call("setup_check", {
      test_delivery: flags.testDelivery,
    });
    const column = Math.max(13, ...checks.map(({ title }) => title.length));
    for (const check of checks) {
      const line = `${styled(COLOURS[check.status], check.status.padEnd(4))}  ${check.title.padEnd(column)} ${oneLine(check.detail)}`;
      terminal.result(
        { type: "check", ...check },
        check.fix ? `${line}\n${" ".repeat(column + 7)}${oneLine(check.fix)}` : line,
      );
    }
    const tested =
      delivery_test &&
      (delivery_test.delivered
        ? `The test message was delivered to ${delivery_test.via}.\n`
        : `A test message was not delivered. ${oneLine(delivery_test.detail)}\n`);
    terminal.result(
      { type: "summary", ready, failed, delivery_test },
      `${tested ?? ""}${ready ? "Ready." : `Not ready: ${counted(failed, "thing")} to fix.`}`,
    );
    if (!ready) process.exitCode = 1;
  });
