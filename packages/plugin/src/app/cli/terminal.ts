/** Results go to standard output. Everything said along the way goes to standard error. */
import { styleText } from "node:util";
import { formatPosition } from "../../base/text/duration.ts";
import type { Progress } from "../../domain/messages.ts";

type Style = Parameters<typeof styleText>[0];

export const styled = (style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string =>
  stream.isTTY && stream.hasColors() ? styleText(style, text) : text;

const BAR_CELLS = 24;
const REDRAW_MS = 100;
/** When standard error is no terminal, progress is one line at this interval instead of a bar. */
const LOG_LINE_MS = 5000;

function amountOf({ unit, done, total }: Progress): string {
  const format = unit === "seconds" ? formatPosition : (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
  if (total) return `${format(done)} of ${format(total)}`;
  return done > 0 ? format(done) : "";
}

export class Terminal {
  readonly json: boolean;
  #barShown = false;
  #drawnAt = performance.now();
  #label = "";

  constructor(json: boolean | undefined) {
    this.json = json ?? false;
  }

  /** Prints `record` as a JSON line, or `text` for a person. */
  result(record: object, text: string, onWritten?: (error?: Error | null) => void): void {
    this.clearBar();
    process.stdout.write(`${this.json ? JSON.stringify(record) : text}\n`, onWritten);
  }

  aside(text: string): void {
    this.clearBar();
    process.stderr.write(`${styled("dim", text, process.stderr)}\n`);
  }

  readonly progress = (progress: Progress): void => {
    const { stderr } = process;
    const newDownload = progress.unit === "bytes" && progress.label !== this.#label;
    if (!newDownload && performance.now() - this.#drawnAt < (stderr.isTTY ? REDRAW_MS : LOG_LINE_MS)) return;
    this.#drawnAt = performance.now();
    this.#label = progress.label;
    if (!stderr.isTTY) return void stderr.write(`${`${progress.label} ${amountOf(progress)}`.trim()}\n`);

    const filled = progress.total
      ? Math.round(Math.min(1, progress.done / progress.total) * BAR_CELLS)
      : undefined;
    const bar = filled === undefined ? "" : `${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} `;
    const line = `${bar}${progress.label} ${amountOf(progress)}`;
    stderr.write(`\r\x1b[2K${line.slice(0, (stderr.columns || 80) - 1)}`);
    this.#barShown = true;
  };

  clearBar(): void {
    if (this.#barShown) process.stderr.write("\r\x1b[2K");
    this.#barShown = false;
  }
}
