import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, rigged } from "../../testing/test-rig.ts";

const CAMERAS = ["0", "1", "2", "3", "4", "5", "6", "7"].map((index) => `camera:${index}`);

/** Eight roads, each with a rule that waits for a lorry. */
async function roads() {
  const rig = rigged();
  const now = () => rig.time.monotonicMs / 1000;
  const calls: Array<{ at: number; source: string }> = [];
  const lorries: Array<{ at: number; source: string }> = [];
  rig.model.script = ({ pictures }) => {
    const { shows, source } = pictures.at(-1);
    calls.push({ at: now(), source });
    return JSON.stringify({ match: shows === "lorry", confidence: 0.95 });
  };
  for (const source of CAMERAS) await rig.watch("lorry", { source, cooldown_seconds: 300 });

  /** Something passes each camera every `gap`. From each of `lorriesAt`, it is a lorry on one camera after another. */
  async function drive(seconds: number, gap: number, lorriesAt: number[]) {
    for (let step = 0; step < seconds / gap; step += 1) {
      for (const [index, source] of CAMERAS.entries()) {
        const isLorry = lorriesAt.some((at) => Math.floor((at + index * 3 * MINUTE) / gap) === step);
        if (isLorry) lorries.push({ at: now(), source });
        rig.stageOf(source).move(isLorry ? "lorry" : `car ${step}`, 2);
      }
      await rig.pass(gap);
    }
  }

  /** For each lorry, the seconds until its camera's next alert. */
  const delays = () =>
    lorries.map(({ at, source }) => {
      const alert = rig.delivered.find((each) => each.message.source === source && each.at >= at);
      return (alert?.at ?? Number.POSITIVE_INFINITY) - at;
    });
  return { rig, calls, drive, delays };
}

test("eight busy cameras alert on every event of a day, within the default budget", async () => {
  const { rig, calls, drive, delays } = await roads();
  await drive(
    DAY,
    4 * MINUTE,
    [2, 7, 13, 19, 23.3].map((hours) => hours * HOUR),
  );

  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(Array(40).fill("lorry"));
  expect(Math.max(...delays())).toBeLessThan(10);
  expect(rig.notices).toEqual([]);
  expect(calls.length).toBeLessThan(480);
  for (const camera of CAMERAS) {
    const times = calls.filter(({ source }) => source === camera).map(({ at }) => at);
    const gaps = times.map((at, index) => (times[index + 1] ?? DAY) - at);
    expect(Math.max(...gaps), `the longest time with no look at ${camera}`).toBeLessThan(65 * MINUTE);
  }
});

test("when more stands out than an hour's budget can judge, it waits amid the traffic, and that is said once", async () => {
  const { rig, drive, delays } = await roads();
  await drive(70 * MINUTE, 30, [30 * MINUTE]);

  expect(rig.alerts.map(({ photo }) => rig.shownBy(photo))).toEqual(Array(8).fill("lorry"));
  expect(Math.max(...delays())).toBeLessThan(10 * MINUTE);
  expect(rig.notices).toEqual([expect.stringMatching(/^The rules are busier than the budget allows/)]);
});
