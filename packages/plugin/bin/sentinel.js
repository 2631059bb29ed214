#!/usr/bin/env node
// Runs what `scripts/bundle-cli.js` makes. V8 compiles the script afresh if another version of it saved the bytecode.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const url = new URL("../dist/cli/main.js", import.meta.url).href;
const filename = fileURLToPath(url);
const bytecode = `${filename}.${process.platform}-${process.arch}`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

const run = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
run(createRequire(url), { url, resolve: import.meta.resolve });
