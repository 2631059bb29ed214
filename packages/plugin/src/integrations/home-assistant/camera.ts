/** `ha:camera.porch`: stills from Home Assistant's camera proxy, which every kind of camera there has. */

import { failureOf, SourceFailure } from "../../services/source/failure.ts";
import type { Link } from "../../services/source/link.ts";
import type { SecretLookup } from "../../services/source/net/address.ts";
import { readPictures } from "../../services/source/net/pictures.ts";
import type { Configuration } from "../../settings/settings.ts";
import { failureOfStatus, serverOf, unreachable } from "./server.ts";

/** The reader's own words are about a camera's URL and password, and the user gave neither. */
function reworded(failure: SourceFailure, entity: string): SourceFailure {
  const [, seen = "no answer"] = /\((\w+)\)/.exec(failure.message) ?? [];
  if (seen === "404")
    return new SourceFailure(
      "refused",
      `Home Assistant has no ${entity}. Run \`sentinel sources\` to see its cameras.`,
    );
  if (seen === "500" || seen === "503" || failure.code === "not-image")
    return new SourceFailure(
      "unreachable",
      `Home Assistant gave no picture of ${entity}. Check there that the camera is on and available.`,
    );
  if (/^\d+$/.test(seen)) return failureOfStatus(Number(seen));
  return failure.code === "unreachable" ? unreachable(seen) : failure;
}

export const cameraLink = (entity: string, settings: Configuration, lookup: SecretLookup): Link => ({
  async connect({ native, signal }) {
    const { url, token, ...limits } = await serverOf(settings, lookup);
    const intervalSeconds = settings.values.snapshot_interval_seconds;
    try {
      const options = { ...limits, signal, intervalSeconds, bearer: { origin: url, token } };
      await readPictures(new URL(`${url}/api/camera_proxy/${entity}`), native, options);
      throw new SourceFailure("not-image", "");
    } catch (error) {
      throw reworded(failureOf(error), entity);
    }
  },
});
