import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

test("the worker ends when its parent is killed", async () => {
  const worker = JSON.stringify(new URL("worker.ts", import.meta.url));
  // The worker shares the parent's output, which therefore closes only when both are gone.
  const script = `import { fork } from "node:child_process";
    const worker = fork(new URL(${worker}), { execArgv: ["--import", "tsx", "--import", "data:text/javascript,setInterval(Date,1e3)"] });
    worker.on("message", ({ failure }) => console.log(failure)).send({ job: "open", folders: { runtime: "/absent", model: "/absent" } });`;
  const parent = spawn(process.execPath, ["--input-type=module", "--eval", script]);
  const [reply] = await once(parent.stdout, "data");
  parent.kill("SIGKILL");
  await once(parent, "close");
  expect(`${reply}`).toMatch(/^The embedded model failed.*Delete \/absent/);
});
