/** Events as a CSV or JSON file. */
import { once } from "node:events";
import { open } from "node:fs/promises";
import { badInput, systemCodeOf } from "../../base/errors.ts";
import { BYTE_ORDER_MARK, csvRow } from "../../base/text/csv.ts";
import { quoted } from "../../base/text/plain.ts";
import type { SentinelEvent } from "../../domain/messages.ts";
import { absolutePath } from "../../settings/paths.ts";

const COLUMNS = [
  "event_id",
  "kind",
  "time",
  "zone",
  "ts_utc",
  "rule_id",
  "rule",
  "source",
  "t",
  "caption",
  "reason",
  "confidence",
  "feedback",
  "delivery",
  "photo",
  "clip",
] as const satisfies ReadonlyArray<keyof SentinelEvent>;

interface Layout {
  readonly head: string;
  entry(event: SentinelEvent, index: number): string;
  readonly foot: string;
}

const LAYOUTS = {
  csv: {
    head: `${BYTE_ORDER_MARK}${COLUMNS.join(",")}\r\n`,
    entry: (event) =>
      csvRow(COLUMNS.map((name) => (name === "kind" ? (event.kind ?? "camera") : event[name]))),
    foot: "",
  },
  json: {
    head: "[",
    entry: (event, index) => `${index > 0 ? "," : ""}\n${JSON.stringify(event)}`,
    foot: "\n]\n",
  },
} satisfies Record<string, Layout>;

export type Format = keyof typeof LAYOUTS;

export function formatOf(path: string): Format {
  const ending = /\.(csv|json)$/i.exec(path)?.[1]?.toLowerCase();
  if (ending) return ending as Format;
  throw badInput(`${quoted(path)} ends in neither .csv nor .json. Add --format csv or --format json.`);
}

interface Output {
  write(text: string): Promise<unknown>;
  close(): Promise<void>;
}

const STANDARD_OUTPUT: Output = {
  write: async (text) => process.stdout.write(text) || once(process.stdout, "drain"),
  close: async () => undefined,
};

async function fileOutput(path: string): Promise<Output> {
  const refuse = (error: unknown): never => {
    throw badInput(
      `Cannot write ${quoted(path)} (${systemCodeOf(error)}). Name a file that no program has open, in a writable folder with room.`,
    );
  };
  const file = await open(absolutePath(path), "w", 0o600).catch(refuse);
  return { write: (text) => file.appendFile(text).catch(refuse), close: () => file.close() };
}

/** Returns how many there were. There must be a first page, even an empty one: until it comes, the file is left alone. */
export async function writeEvents(
  pages: AsyncIterable<ReadonlyArray<SentinelEvent>>,
  format: Format,
  path: string | undefined,
): Promise<number> {
  const { head, entry, foot }: Layout = LAYOUTS[format];
  let output: Output | undefined;
  let count = 0;
  try {
    for await (const page of pages) {
      if (!output) {
        output = path === undefined ? STANDARD_OUTPUT : await fileOutput(path);
        await output.write(head);
      }
      await output.write(page.map((event, index) => entry(event, count + index)).join(""));
      count += page.length;
    }
    await output?.write(foot);
    return count;
  } finally {
    await output?.close();
  }
}
