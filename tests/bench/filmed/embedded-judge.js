/** Asks the embedded model about still images for the peers: a `test` operation on each line of input. */
import { createInterface } from "node:readline";
import { connect } from "sentinel-vision";

const sentinel = await connect({ model: "embedded" });
try {
  for await (const line of createInterface({ input: process.stdin })) {
    const { counts } = await sentinel.call("test", JSON.parse(line));
    console.log(JSON.stringify(counts));
  }
} finally {
  await sentinel.close();
}
