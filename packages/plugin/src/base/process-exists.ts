import { systemCodeOf } from "./errors.ts";

/** Whether any process has this id, another user's included. */
export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}
