import { casual } from "chrono-node/en";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { localTime } from "../../base/text/local-time.ts";
import { readQuestion } from "./question.ts";
import { termsOf } from "./terms.ts";

const ZONE = "America/Chicago";
/** Wednesday 4 March, 15:30. */
const NOW = Date.parse("2026-03-04T15:30:00-06:00");
const read = (typed: string, nowMs = NOW) => readQuestion(typed, nowMs, ZONE, casual);

function periodIn(words: string, nowMs = NOW): string {
  const { period, thing } = read(`Did the cat come ${words}?`, nowMs);
  expect(thing.terms).toEqual(["cat"]);
  return [period.fromMs, period.untilMs].map((ms) => localTime(ms, ZONE).slice(5, 16)).join(" ");
}

describe("the period", () => {
  test.each([
    ["today", "03-04 00:00 03-04 15:30"],
    ["so far today", "03-04 00:00 03-04 15:30"],
    ["by today", "03-04 00:00 03-04 15:30"],
    ["by 9am", "03-04 00:00 03-04 09:00"],
    ["earlier today", "03-04 00:00 03-04 15:30"],
    ["yesterday", "03-03 00:00 03-04 00:00"],
    ["yesterday afternoon", "03-03 12:00 03-03 18:00"],
    ["yesterday in the evening", "03-03 18:00 03-04 00:00"],
    ["the day before yesterday", "03-02 00:00 03-03 00:00"],
    ["this morning", "03-04 00:00 03-04 12:00"],
    ["last night", "03-03 18:00 03-04 06:00"],
    ["overnight", "03-03 18:00 03-04 06:00"],
    ["during the night", "03-03 18:00 03-04 06:00"],
    ["this week", "03-02 00:00 03-04 15:30"],
    ["last week", "02-23 00:00 03-02 00:00"],
    ["in the last week", "02-25 15:30 03-04 15:30"],
    ["over the weekend", "02-28 00:00 03-02 00:00"],
    ["last month", "02-01 00:00 03-01 00:00"],
    ["in February", "02-01 00:00 03-01 00:00"],
    ["in the last 2 hours", "03-04 13:30 03-04 15:30"],
    ["within the past three days", "03-01 15:30 03-04 15:30"],
    ["in the last half hour", "03-04 15:00 03-04 15:30"],
    ["in the past couple of hours", "03-04 13:30 03-04 15:30"],
    ["in the last hour", "03-04 14:30 03-04 15:30"],
    ["in the last 24h", "03-03 15:30 03-04 15:30"],
    ["2 days ago", "03-02 00:00 03-03 00:00"],
    ["two hours ago", "03-04 13:00 03-04 14:00"],
    ["since an hour ago", "03-04 14:30 03-04 15:30"],
    ["on Monday", "03-02 00:00 03-03 00:00"],
    ["on Friday", "02-27 00:00 02-28 00:00"],
    ["last Wednesday", "02-25 00:00 02-26 00:00"],
    ["Monday night", "03-02 18:00 03-03 06:00"],
    ["since Monday", "03-02 00:00 03-04 15:30"],
    ["from Friday to Monday", "02-27 00:00 03-03 00:00"],
    ["between Monday 9pm and Tuesday 7am", "03-02 21:00 03-03 07:00"],
    ["on 1 March", "03-01 00:00 03-02 00:00"],
    ["since March 2nd", "03-02 00:00 03-04 15:30"],
    ["on 2026-03-01", "03-01 00:00 03-02 00:00"],
    ["since 9am", "03-04 09:00 03-04 15:30"],
    ["since 9pm", "03-03 21:00 03-04 15:30"],
    ["since 9 p.m. yesterday", "03-03 21:00 03-04 15:30"],
    ["since midnight", "03-04 00:00 03-04 15:30"],
    ["between 9 and 11", "03-04 09:00 03-04 11:00"],
    ["between 9 and 5 yesterday", "03-03 09:00 03-03 17:00"],
    ["yesterday from 2 to 4pm", "03-03 14:00 03-03 16:00"],
    ["9-11am yesterday", "03-03 09:00 03-03 11:00"],
    ["from 10pm to 2am", "03-03 22:00 03-04 02:00"],
    ["after 9am and before noon", "03-04 09:00 03-04 12:00"],
    ["after 11pm yesterday", "03-03 23:00 03-04 00:00"],
    ["last night after 11", "03-03 23:00 03-04 06:00"],
    ["last night at 2", "03-04 01:30 03-04 02:30"],
    ["before 9 this morning", "03-04 00:00 03-04 09:00"],
    ["before noon", "03-04 00:00 03-04 12:00"],
    ["around 14:03", "03-04 13:33 03-04 14:33"],
  ])("%s is %s", (words, expected) => expect(periodIn(words)).toBe(expected));

  test.each(["Pacific/Auckland", "Pacific/Honolulu"])("does not depend on a machine in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const nowMs of [NOW, NOW - 15 * 3_600_000])
      expect(periodIn("the day before yesterday", nowMs)).toBe("03-02 00:00 03-03 00:00");
  });

  test("a day on which the clocks change has its true length", () => {
    const { fromMs, untilMs } = read("what happened yesterday", Date.parse("2026-03-09T12:00:00Z")).period;
    expect((untilMs - fromMs) / 3_600_000).toBe(23);
    expect(periodIn("in the last 3 hours", Date.parse("2026-03-08T04:00:00-05:00"))).toBe(
      "03-08 00:00 03-08 04:00",
    );
  });

  test("after midnight, tonight is the night that is under way", () =>
    expect(periodIn("tonight", Date.parse("2026-03-04T01:00:00-06:00"))).toBe("03-03 18:00 03-04 01:00"));

  test.each([
    "on Monday and Wednesday",
    "in the mornings this week",
    "after 9pm this week",
    "since lunch",
    "at Christmas",
    "after the dog left",
    "on the 2nd",
    "at 3pm EST",
    "at 27:00",
    "on weekdays",
  ])("%s is refused, and not left out", (words) =>
    expect(() => read(`did the cat come ${words}`)).toThrow(/Cannot read the period/),
  );

  test.each(["tomorrow", "this evening", "next Monday"])("%s is still to come", (words) =>
    expect(() => read(`did the cat come ${words}`)).toThrow(/still to come/),
  );
});

test.each([
  ["What happened today?", "overview", ""],
  ["what's been going on", "overview", ""],
  ["Anything happen overnight?", "overview", ""],
  ["what did I miss", "overview", ""],
  ["give me a summary of yesterday", "overview", ""],
  ["Show me today's events", "overview", ""],
  ["how many alerts were there this week", "overview", ""],
  ["what happened at the door", "overview", "door"],
  ["How many people came?", "count", "person"],
  ["how many visitors did we have today", "count", "person"],
  ["Could you tell me how often the cat sat on the sofa?", "count", "cat couch"],
  ["number of deliveries this week", "count", "parcel"],
  ["how many packages were left today", "count", "parcel"],
  ["how many people left", "count", "person", "gone"],
  ["Did anyone come yesterday afternoon?", "whether", "person"],
  ["has anybody been at the door", "whether", "person door"],
  ["any visitors?", "whether", "person"],
  ["did someone stop by this afternoon", "whether", "person"],
  ["was the light on yesterday", "whether", "light on"],
  ["was the light on on Monday", "whether", "light on"],
  ["show me the people who came today", "count", "person"],
  ["have you seen my mug", "last_seen", "mug"],
  ["was anything delivered today", "whether", "parcel"],
  ["was the garage open at any point yesterday", "whether", "garage open"],
  ["how long has my mug been gone", "last", "mug", "gone"],
  ["how long has the door been open today", "duration", "door open"],
  ["who came by", "whether", "person"],
  ["was a parcel left", "whether", "parcel"],
  ["did someone leave a package", "whether", "parcel"],
  ["did anyone take my mug", "whether", "mug", "gone"],
  ["did someone open the door", "whether", "open door"],
  ["was the door left open", "whether", "door open"],
  ["when did my mug go missing", "when", "mug", "gone"],
  ["what time did the parcel arrive", "when", "parcel"],
  ["when did the first person come", "first", "person"],
  ["when was the last time the cat left", "last", "cat", "gone"],
  ["how long ago did someone come", "last", "person"],
  ["how long was the door open today", "duration", "door open"],
  ["When did you last see my mug?", "last_seen", "mug"],
  ["when was the cat last seen", "last_seen", "cat"],
  ["where’s my cup", "last_seen", "mug"],
  ["is my mug still there right now", "last_seen", "mug"],
])("%s asks %s about %j", (typed, intent, words, gone?: string) => {
  expect(read(typed)).toMatchObject({ intent, thing: { terms: termsOf(words), isGone: gone === "gone" } });
});

test.each([
  "",
  "make me a sandwich",
  "how many",
  "combien de personnes sont venues ?",
  "did nobody come",
  "didn't the cat come",
  "did more than 3 people come",
  "how many people came while I was out",
  "why did the cat come",
])("%j gets examples", (typed) => expect(() => read(typed)).toThrow(/Ask, for example/));
