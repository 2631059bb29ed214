import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { monotonicSeconds } from "../../base/clocks.ts";
import { Pacing } from "../../services/perception/pacing.ts";
import type { Perceiver, PerceptionStatus } from "../../services/perception/perception.ts";
import { pictureIn } from "../../testing/stage.ts";
import { MINUTE, rigged } from "../../testing/test-rig.ts";

/** To the gate, numbers are slight variations. To this model, number 99 looks like whatever is sought. */
const SOUGHT = "car 99";
const WHOLE = "0,0,1,1";

const atCosine = (cosine: number) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2));

function perceiving({ seconds = 0.1, status = { state: "ready" } as PerceptionStatus } = {}) {
  const embedded: Array<{ id: number; shows: string; box: string }> = [];
  const pacing = new Pacing(0.7);
  const notices: string[] = [];
  const perception: Perceiver = {
    status: Effect.succeed(status),
    ofFrame: Effect.fnUntraced(function* (frame, box) {
      const { id, shows } = pictureIn(yield* Effect.promise(() => frame.tensor({})));
      embedded.push({ id, shows, box: box.join() });
      yield* Effect.sleep(seconds * 1000);
      pacing.onPicture(seconds);
      return atCosine(shows === SOUGHT ? 0.12 : 0.04);
    }),
    ofImage: () => Effect.undefined,
    ofPhrase: () => Effect.succeed(atCosine(1)),
    admits: (source) => Effect.map(monotonicSeconds, (now) => pacing.admits(source, now)),
    takeNotice: () => notices.shift(),
  };
  const rig = rigged({ perception });
  rig.model.script = ({ schema, pictures }) =>
    schema === "sentinel_batch"
      ? undefined
      : JSON.stringify({ match: pictures.at(-1).shows === SOUGHT, confidence: 0.95 });
  return { rig, embedded, notices };
}

async function traffic(rig, cars: number) {
  for (let car = 0; car < cars; car += 1) {
    rig.stage.move(`car ${100 + car}`, 2);
    await rig.pass(8);
  }
}

test.each([
  ["ready", 1],
  ["missing", 0],
] as const)(
  "with the model %s, a brief event that looks like the traffic gives %i alerts",
  async (state, alerts) => {
    const { rig } = perceiving({ status: { state } });
    await rig.watch("taxi");
    await traffic(rig, 20);
    rig.stage.move(SOUGHT, 2);
    await rig.pass(8);
    await traffic(rig, 5);
    expect([rig.alerts.length, rig.notices]).toEqual([alerts, []]);
  },
);

test("a quiet scene is never embedded", async () => {
  const { rig, embedded } = perceiving();
  await rig.watch("taxi", { hold_seconds: 60 });
  await rig.pass(90 * MINUTE);
  expect([rig.model.calls, embedded]).toEqual([2, []]);
});

test("two rules on one source cost no more embeddings than one", async () => {
  const [one, two] = [perceiving(), perceiving()];
  await one.rig.watch("taxi");
  await one.rig.pass(5);
  for (const thing of ["taxi", "tram"]) await two.rig.watch(thing);
  for (const { rig } of [one, two]) await traffic(rig, 3);
  expect(one.embedded.map(({ shows }) => shows)).toEqual([
    "car 100",
    "empty",
    "empty",
    "car 101",
    "empty",
    "car 102",
    "empty",
  ]);
  expect(two.embedded).toEqual(one.embedded);
});

test("rules with different regions each get their turns", async () => {
  const { rig, embedded } = perceiving();
  await rig.watch("taxi");
  await rig.watch("tram", { roi: [0.25, 0.25, 0.5, 0.5] });
  await traffic(rig, 2);
  const boxes = embedded.filter(({ shows }) => shows === "car 101").map(({ box }) => box);
  expect(boxes).toEqual([WHOLE, "0.25,0.25,0.5,0.5"]);
});

test("a slow model delays a live wake by half a second at most", async () => {
  const alertedAt = async (options) => {
    const { rig } = perceiving(options);
    await rig.watch("taxi");
    rig.stage.cut(SOUGHT);
    await rig.pass(10);
    return rig.delivered[0].at;
  };
  const delay = (await alertedAt({ seconds: 30 })) - (await alertedAt({ status: { state: "off" } }));
  expect(delay).toBeCloseTo(0.5, 2);
});

test("a model that cannot keep up gets no queue of wakes, and the user is told once", async () => {
  const { rig, embedded } = perceiving({ seconds: 30 });
  await rig.watch("taxi");
  await traffic(rig, 320);
  // One wake at a time, with its frame and the one from before the change.
  expect(embedded.length).toBeLessThanOrEqual((2 * 320 * 8) / 30);
  expect(rig.notices).toEqual([
    expect.stringMatching(/^This machine is too busy to score all the movement on camera:0/),
  ]);
});

test("a failed model is reported once, and the rule still alerts", async () => {
  const { rig, embedded } = perceiving({ status: { state: "failed", reason: "Its file is damaged." } });
  await rig.watch("taxi");
  rig.stage.move(SOUGHT, 2);
  await rig.pass(8);
  await traffic(rig, 3);
  expect([rig.alerts.length, embedded, rig.notices]).toEqual([
    1,
    [],
    ["Frames are being chosen by their colours alone. Its file is damaged."],
  ]);
});

test("a fall back to the CPU by perception or by the judge reaches the user", async () => {
  const { rig, notices } = perceiving();
  notices.push("Perception runs on the CPU.");
  rig.model.notices.push("The judge runs on the CPU.");
  await rig.watch("taxi");
  await traffic(rig, 3);
  expect(rig.notices.toSorted()).toEqual(["Perception runs on the CPU.", "The judge runs on the CPU."]);
});
