import { BUILD_CAPTURE, captureProgram } from "@sentinel-vision/native/capture";
import { SentinelError } from "../../base/errors.ts";

/** The program that reads webcams, screens and windows. Throws if it was not built. */
export function findCapture(): string {
  if (captureProgram) return captureProgram;
  const message = `Webcam and screen capture is not built. ${BUILD_CAPTURE}`;
  throw new SentinelError({ code: "source", message });
}
