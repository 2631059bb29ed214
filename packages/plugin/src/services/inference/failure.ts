/** A failure whose message is one line that names the cause and the fix. */
export class LocalModelError extends Error {
  override readonly name = "LocalModelError";
}

/** The first line of the deepest cause, fit to be quoted inside a message. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return firstLine(String(error));
  if (error.cause) return causeOf(error.cause);
  return firstLine(error.message) || ((error as NodeJS.ErrnoException).code ?? error.name);
}

function firstLine(text: string): string {
  return (text.trim().split(/[\r\n]/)[0] as string).slice(0, 200).replace(/\.$/, "");
}
