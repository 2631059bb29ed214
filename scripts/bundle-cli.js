/**
 * Bundles the compiled command into one script, and saves V8's bytecode for it. `bin/sentinel.js` runs both.
 * Finding and compiling hundreds of modules would otherwise be most of a short command's time.
 */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { ROOT } from "./setup/shell.js";

const COMPILED = join(ROOT, "packages", "plugin", "dist");
const BUNDLED = join(COMPILED, "cli");
const SCRIPT = join(BUNDLED, "main.js");
const BYTECODE = `${SCRIPT}.${process.platform}-${process.arch}`;

/** These have no form that `require` can load in every supported Node. Nor have Sentinel's own packages. */
const INCLUDED = ["effect", "@exodus/bytes", "unbash"];

/** @type {Record<string, string>} The packages that npm installs in another place than the checkout's, by their folder. */
const MOVED = { "node-bindings": "@sentinel-vision/native", sqlite: "@sentinel-vision/sqlite" };

/** @param {string} path @returns {string} An expression for the module's address where it is installed. */
function addressOf(path) {
  const name = dirname(dirname(path)) === join(ROOT, "packages") && MOVED[basename(dirname(path))];
  const [own, base] = name
    ? [basename(path), `bundle.resolve("${name}")`]
    : [relative(BUNDLED, path).replaceAll(sep, "/"), "bundle.url"];
  return `new URL(${JSON.stringify(own)}, ${base}).href`;
}

/** @type {import("esbuild").Plugin} Modules find workers and assets by their own address, so each keeps it. */
const keepAddresses = {
  name: "keep-addresses",
  setup({ onLoad }) {
    onLoad({ filter: /packages.(plugin.dist|node-bindings|sqlite)./ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", addressOf(path)),
    }));
  },
};

const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
// V8 would take an earlier script's bytecode for this one's if their lengths were equal.
rmSync(BYTECODE, { force: true });
await build({
  entryPoints: [join(COMPILED, "app", "cli", "main.js")],
  outfile: SCRIPT,
  bundle: true,
  // In this format a module and its packages still load only when they are first imported.
  format: "cjs",
  supported: { "dynamic-import": false },
  banner: { js: '(function (require, bundle) {\n"use strict";' },
  footer: { js: "})" },
  platform: "node",
  external: Object.keys(dependencies).filter(
    (name) => !INCLUDED.includes(name) && !name.startsWith("@sentinel-vision/"),
  ),
  plugins: [keepAddresses],
  logLevel: "warning",
  logOverride: { "empty-import-meta": "error" },
});
for (const name of INCLUDED)
  copyFileSync(join(ROOT, "node_modules", name, "LICENSE"), join(BUNDLED, `LICENSE-${basename(name)}`));

// V8 compiles a function only when it is called, unless told otherwise. It refuses bytecode saved under other flags.
setFlagsFromString("--no-lazy");
const script = new Script(readFileSync(SCRIPT, "utf8"));
setFlagsFromString("--lazy");
writeFileSync(BYTECODE, script.createCachedData());
