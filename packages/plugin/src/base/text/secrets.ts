/** Returns a function that blanks each of `secrets`, raw or percent-encoded, out of a text. */
export function maskerOf(secrets: ReadonlyArray<string | undefined>): (text: string) => string {
  const forms = secrets
    .flatMap((secret) => (secret ? [secret, encodeURIComponent(secret)] : []))
    // Longest first, or a secret that contains another would be left half showing.
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, "***"), text);
}
