/** Finds and runs Tesseract. Pictures and text pass through pipes, and never touch the disk. */
import { execFile } from "node:child_process";
import { join } from "node:path";
import type { Word } from "../../domain/reading/page.ts";
import { isProgram, programFolders } from "../../settings/programs.ts";
import type { Configuration } from "../../settings/settings.ts";
import type { Ink } from "./ink.ts";
import { inSheets, ROW_PX, sheetOf } from "./sheet.ts";

const PROGRAM = process.platform === "win32" ? "tesseract.exe" : "tesseract";
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install tesseract",
  win32: "winget install tesseract",
};
export const INSTALL_TESSERACT = `Run: ${INSTALL[process.platform] ?? "sudo apt-get install tesseract-ocr"}`;

/** One block of dark text on white, reported word by word. */
const ARGUMENTS =
  "stdin stdout -l eng --psm 6 --dpi 300 -c tessedit_do_invert=0 -c tessedit_create_tsv=1".split(" ");
const TIMEOUT_MS = 60_000;

/** Looks on `PATH`, then where set-up puts a copy when it has no root. */
export const findTesseract = ({ env, cache }: Configuration): string | undefined =>
  [...programFolders(env), join(cache, "tesseract", "bin")]
    .map((folder) => join(folder, PROGRAM))
    .find(isProgram);

const run = (program: string, image: Buffer, signal: AbortSignal) =>
  new Promise<string>((resolve, reject) => {
    // Its threads cost more CPU than they save time.
    const env = { OMP_THREAD_LIMIT: "1", TESSDATA_PREFIX: process.env.TESSDATA_PREFIX };
    const options = { env, signal, timeout: TIMEOUT_MS, maxBuffer: 16e6, windowsHide: true };
    const child = execFile(program, ARGUMENTS, options, (error, table) =>
      error ? reject(error) : resolve(table),
    );
    // A failed write means that the program has ended, which the callback reports.
    child.stdin?.on("error", () => undefined).end(image);
  });

async function readSheet(program: string, lines: ReadonlyArray<Ink>, signal: AbortSignal): Promise<Word[][]> {
  const words = lines.map((): Word[] => []);
  for (const row of (await run(program, sheetOf(lines), signal)).split("\n").slice(1)) {
    const [top, , height, confidence, text] = row.split("\t").slice(7);
    const line = words[Math.floor((Number(top) + Number(height) / 2) / ROW_PX)];
    if (text?.trim()) line?.push({ text: text.trim(), confidence: Number(confidence) / 100 });
  }
  return words;
}

/** The words of each of `lines`. */
export async function recognise(
  program: string,
  lines: ReadonlyArray<Ink>,
  signal: AbortSignal,
): Promise<Word[][]> {
  const words: Word[][] = [];
  for (const sheet of inSheets(lines)) words.push(...(await readSheet(program, sheet, signal)));
  return words;
}
