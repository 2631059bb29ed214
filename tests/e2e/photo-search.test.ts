/** With perception's real model, which the first run downloads. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { saveFrame } from "../support/clips.ts";
import { withPhotos } from "../support/history.ts";
import { scratch } from "../support/scratch.ts";
import { sharedFile } from "../support/shared.ts";

const lane = sharedFile("filmed/clips/overhead_car_park_lane.mp4");

test.skipIf(!lane)("an event is found by what its photo shows", { timeout: 30 * 60_000 }, async () => {
  const [empty, whiteCar, redCar] = [1, 6.3, 17].map((t) => saveFrame(lane, t, join(scratch(), "frame.jpg")));
  const options = {
    home: withPhotos(scratch(), [empty, redCar, whiteCar]),
    env: { SENTINEL_PERCEPTION: "on", SENTINEL_MODEL: "none" },
  };
  expect(await run(["download"], options)).toMatchObject({ code: 0 });
  expect(await run(["events", "red car", "--json"], options)).toMatchObject({
    events: [{ event_id: 2, caption: "Movement.", found_by: "photo" }],
    stderr: "",
  });
  expect(await run(["events", "a cat"], options)).toMatchObject({
    stdout: "",
    stderr: "No event matches.\n",
  });

  const cache = scratch();
  const { stderr } = await run(["events", "red car"], {
    ...options,
    env: { ...options.env, SENTINEL_CACHE: cache },
  });
  expect([stderr, readdirSync(cache)]).toEqual([expect.stringContaining("run `sentinel download`"), []]);
});
