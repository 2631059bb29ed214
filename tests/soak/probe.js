/** Loaded ahead of the engine. Asked by its parent, it tells how many frames are held and how large the heap is. */
import { getHeapSpaceStatistics } from "node:v8";
import { Feed, Frame } from "@sentinel-vision/native";

// A handle that is left to the garbage collector stays counted: the engine must release each one itself.
const held = new WeakSet();
let [frames, framesEver] = [0, 0];

function count(value) {
  if (value instanceof Frame) {
    held.add(value);
    frames += 1;
    framesEver += 1;
  } else if (value instanceof Promise) return value.then(count);
  else if (value && typeof value === "object") Object.values(value).forEach(count);
  return value;
}

for (const [{ prototype }, name] of [
  [Feed, "next"],
  [Feed, "latest"],
  [Feed, "recent"],
  [Frame, "retain"],
]) {
  const original = prototype[name];
  prototype[name] = function (...input) {
    return count(original.apply(this, input));
  };
}

const { release } = Frame.prototype;
Frame.prototype.release = function () {
  if (held.delete(this)) frames -= 1;
  release.call(this);
};

process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const code = getHeapSpaceStatistics().filter(({ space_name }) => space_name.startsWith("code"));
  const codeMb = code.reduce((sum, space) => sum + space.space_used_size, 0) / 1e6;
  process.send({ frames, framesEver, heapMb: process.memoryUsage().heapUsed / 1e6, codeMb });
});
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.channel.unref();
