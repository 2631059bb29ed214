/**
 * Marks a notice that `notices_per_hour` must not hold back. `blind` says that rules cannot alert, and `clear` that they can
 * again, which goes only to those who heard the first. `urgent` has no such end.
 */
export type Urgency = "urgent" | "blind" | "clear";
