/** A picture that the user has given the right answer for. */
export interface Example {
  readonly answer: "yes" | "no";
  readonly jpeg: Uint8Array;
  readonly note: string;
}
