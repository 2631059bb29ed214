/** Network cameras: pictures are fetched here, and video is left to ffmpeg. */
import type * as Native from "@sentinel-vision/native";
import { maskerOf } from "../../../base/text/secrets.ts";
import type { Configuration } from "../../../settings/settings.ts";
import { SourceFailure } from "../failure.ts";
import { findFfmpeg } from "../ffmpeg.ts";
import type { Attempt, Link } from "../link.ts";
import { type CameraAddress, resolveAddress, type SecretLookup } from "./address.ts";
import { readPictures } from "./pictures.ts";
import { locateRtsp } from "./rtsp.ts";

const VIDEO_PATH = /\.(m3u8|mp4|mkv|webm|flv|ts)$/i;
/** Blanking a shorter secret would give it away by the gaps in ordinary words. */
const LEAST_SECRET_LENGTH = 4;

/** With a `main` address, `address` is the camera's sub-stream. */
export function networkLink(
  address: CameraAddress,
  main: CameraAddress | undefined,
  settings: Configuration,
  lookup: SecretLookup,
): Link {
  const { source_timeout_seconds: timeoutSeconds, verify_tls: verifyTls } = settings.values;
  const secrets = new Set<string>();

  async function streamAt(url: URL, { signal }: Attempt): Promise<Native.Stream> {
    const ffmpeg = findFfmpeg(settings);
    const found = url.protocol.startsWith("rtsp")
      ? await locateRtsp(url, { signal, timeoutSeconds, verifyTls })
      : url;
    return { url: found.href, ffmpeg, verifyTls, patienceSeconds: timeoutSeconds };
  }

  async function connect(attempt: Attempt): Promise<void> {
    const { native, signal, keyframes, hardware } = attempt;
    let url = await resolveAddress(address, lookup, secrets);
    if (url.protocol.startsWith("http") && (address.as === "snapshot" || !VIDEO_PATH.test(url.pathname))) {
      const intervalSeconds = settings.values.snapshot_interval_seconds;
      url = await readPictures(url, native, { signal, timeoutSeconds, verifyTls, intervalSeconds });
    }
    if (address.as === "snapshot")
      throw new SourceFailure(
        "not-image",
        "The camera sent no image. If the URL is a video, leave out snapshot: before it.",
      );
    const stream = await streamAt(url, attempt);
    if (!signal.aborted) native.connect({ kind: "stream", stream, keyframes, hardware });
  }

  const connectMain =
    main &&
    (async (attempt: Attempt) => {
      const stream = await streamAt(await resolveAddress(main, lookup, secrets), attempt);
      if (!attempt.signal.aborted) attempt.native.connectMain(stream);
    });

  const redact = (message: string) =>
    maskerOf([...secrets].filter(({ length }) => length >= LEAST_SECRET_LENGTH))(message);
  // A sub-stream is cheap to decode as it is.
  return { connect, connectMain, redact, savesByKeyframes: !main };
}
