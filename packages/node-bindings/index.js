import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { BUILD_HERE, MACHINE } from "./remedy.js";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));

const notBuilt = (message, cause) =>
  Object.assign(new Error(`${message} ${BUILD_HERE}`, { cause }), { code: "ERR_SENTINEL_NOT_BUILT" });

function load() {
  const built = readdirSync(FOLDER).flatMap((name) => /^sentinel\.(.+)\.node$/.exec(name)?.[1] ?? []);
  // The name may end in the C library: `linux-x64-gnu`.
  const ours = built.find((machine) => `${machine}-`.startsWith(`${MACHINE}-`));
  if (built.length === 0) throw notBuilt("Sentinel's addon is not built.");
  if (!ours) throw notBuilt(`Sentinel's addon was built for ${built.join(" and ")}, and this is ${MACHINE}.`);
  try {
    return createRequire(import.meta.url)(`./sentinel.${ours}.node`);
  } catch (cause) {
    const reason = cause.message.split("\n")[0].replaceAll(FOLDER, "");
    throw notBuilt(`Sentinel's addon does not load on this system (${reason}).`, cause);
  }
}

export const {
  ClipHandle,
  DebugVideo,
  Feed,
  Frame,
  Inlet,
  choosePanels,
  composePanels,
  composeSheet,
  imageTensor,
  normalizeImage,
  normalizeImageAsPng,
  withEndMarker,
} = load();
