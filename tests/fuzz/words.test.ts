/** What people say: rule sentences, times, schedules and Home Assistant's terms. */
import * as Schema from "effect/Schema";
import fc from "fast-check";
import { expect } from "vitest";
import { parseDuration } from "../../packages/plugin/src/base/text/duration.ts";
import { localTime, parseMoment, parseTimeOfDay } from "../../packages/plugin/src/base/text/local-time.ts";
import { isArmed } from "../../packages/plugin/src/domain/rule/armed.ts";
import { MODES } from "../../packages/plugin/src/domain/rule/rule.ts";
import {
  describeSchedule,
  Schedule,
  scheduleOf,
  splitSchedule,
} from "../../packages/plugin/src/domain/rule/schedule.ts";
import { entityOf, spokenState } from "../../packages/plugin/src/integrations/home-assistant/entity.ts";
import {
  spellingOfTerms,
  splitPresence,
  termsOf,
} from "../../packages/plugin/src/integrations/home-assistant/terms.ts";
import { readOffline } from "../../packages/plugin/src/testing/sentences.ts";
import { anyJson, damaged, fuzz, neverHangs, outcome, textOf, wordsIn } from "./fuzz.ts";

const SENTENCE =
  wordsIn(`tell me |if |when |watch |please |hey |the |a |someone |dog |is |are |not |in |on |for |and
  takes |appears |tests |goes |5 |minutes |between |10pm |9:00 |at most |once |mondays |nobody |home |, |.|?|!`);
const REQUESTS = [
  "tell me if someone takes my mug",
  "alert me when the dog isn't on its bed for 1.5 minutes",
  "the café door is open between 9:00-17:30 on mondays and fridays",
  "a fox appears between 10pm and 6am, at most once an hour",
  "let me know when the light goes out",
  'the screen shows "done"',
];

fuzz(
  "rule sentences: any text gives a one-line question and sound terms",
  fc.property(
    fc.oneof(textOf(SENTENCE, 20), damaged(REQUESTS, SENTENCE)),
    fc.option(fc.constantFrom(...MODES), { nil: undefined }),
    (sentence, wanted) => {
      const {
        question,
        mode,
        holdSeconds,
        cooldownSeconds = 0,
        schedule,
      } = readOffline(sentence, { mode: wanted });
      expect(question).toMatch(/^(\P{Cc}*\?)?$/u);
      expect(wanted ? [wanted] : MODES).toContain(mode);
      expect(Math.min(holdSeconds, cooldownSeconds)).toBeGreaterThanOrEqual(0);
      if (schedule) expect(Schema.is(Schedule)(schedule)).toBe(true);
    },
  ),
);

const TYPINGS = [
  (text: string) => text.toUpperCase(),
  (text: string) => text.normalize("NFD"),
  (text: string) => `\ufeff ${text} \r\n`,
  (text: string) => text.replaceAll(" ", "\u00a0 "),
  (text: string) => text.replaceAll(" ", "\u200b "),
  (text: string) => text.replaceAll("'", "’").replace(/"(.*)"/, "“$1”"),
  (text: string) => text.replaceAll("-", "–"),
  (text: string) => text.replace("9:00", "09:00"),
  (text: string) => text.replace("1.5", "1,5"),
  (text: string) => text.replace(/(\d)([ap])m/g, "$1 $2.m."),
];

fuzz(
  "rule sentences: the way that one is typed changes nothing",
  fc.property(fc.constantFrom(...REQUESTS), fc.shuffledSubarray(TYPINGS), (sentence, typings) => {
    const read = (text: string) => JSON.stringify(readOffline(text)).toLowerCase();
    expect(read(typings.reduce((text, typing) => typing(text), sentence))).toBe(read(sentence));
  }),
);

neverHangs(
  "rule sentences",
  SENTENCE,
  2000,
  (text) => readOffline(splitPresence(text).rest, { mode: "absence" }),
  100,
);

const TIMES = wordsIn(
  `0|1|9|12|24|30|59|:|.|,|-|+|am|pm|h|m|s|w|T|Z| ago|last |today|yesterday |noon|2026-03-29|0000-01-01`,
);
const zone = fc.constantFrom(
  "UTC",
  "Europe/Paris",
  "America/St_Johns",
  "Australia/Lord_Howe",
  "Pacific/Apia",
);
const moment = fc.integer({ min: 1e9, max: 4e9 }).map((seconds) => seconds * 1000);

fuzz(
  "times: any text is a real moment, time of day or duration, or is refused",
  fc.property(textOf(TIMES, 7), moment, zone, (text, now, where) => {
    const { value = 0 } = outcome(() => parseMoment(text, now, where));
    expect(new Date(value).getTime()).toBe(value);
    expect(parseTimeOfDay(text) ?? 0).toSatisfy((seconds) => seconds >= 0 && seconds <= 86_400);
    expect(parseDuration(text) ?? 0).toSatisfy((seconds) => seconds >= 0 && Number.isFinite(seconds));
  }),
  500,
);

fuzz(
  "times: one that Sentinel prints can be typed back",
  fc.property(moment, zone, (ms, where) => {
    expect(parseMoment(new Date(ms).toISOString(), 0, where)).toBe(ms);
    const shown = localTime(ms, where);
    expect(localTime(parseMoment(shown, 0, where), where)).toBe(shown);
    expect(parseMoment(shown.slice(11), ms, where)).toBe(ms);
  }),
  100,
);

fuzz(
  "durations: the parts add up, in any spelling",
  fc.property(fc.nat(99), fc.nat(99), fc.nat(99), (h, m, s) => {
    const total = h * 3600 + m * 60 + s;
    for (const text of [`${total}`, `${h}h${m}m${s}s`, ` ${h} Hours ${m} MIN ${s} sec `])
      expect(parseDuration(text)).toBe(total);
    expect(parseDuration(`${h},5h`)).toBe(h * 3600 + 1800);
  }),
  50,
);

const HOURS = [...TIMES, ...wordsIn("mon|Fri|sun|weekends| to |–|UTC|Europe/Paris|/")];

fuzz(
  "schedules: any text is refused, or is a schedule whose description reads back the same",
  fc.property(
    fc.oneof(textOf(HOURS, 8), damaged(["22:00-06:00 mon-fri Europe/Paris", "9am to 5pm weekends"], HOURS)),
    moment,
    (text, now) => {
      const { value } = outcome(() => scheduleOf(splitSchedule(text)));
      if (!value) return;
      expect(Schema.is(Schedule)(value)).toBe(true);
      expect(scheduleOf(splitSchedule(describeSchedule(value)))).toEqual(value);
      expect(isArmed(value, now, { time_zone: "UTC" })).toBeTypeOf("boolean");
    },
  ),
);

neverHangs(
  "times and schedules",
  HOURS,
  130_000,
  (text) => [
    outcome(() => parseMoment(text, 0, "UTC")),
    outcome(() => scheduleOf({ start: text, days: [text] })),
    scheduleOf(splitSchedule(text)),
  ],
  10,
);

const TERMS = [
  ...wordsIn(
    `person.ann|zone.home|.|=|!=|==|:| is | is not | or | and |,|;|home|on|0|"|'|ha:|when |nobody is home`,
  ),
  "|",
];

fuzz(
  "Home Assistant terms: any text is refused, or is stored in a spelling that reads back the same",
  fc.property(
    fc.oneof(textOf(TERMS, 8), damaged(["person.ann != home, lock.door is 'open' or jammed"], TERMS)),
    (text) => {
      const { value } = outcome(() => termsOf(text));
      if (value) expect(termsOf(spellingOfTerms(value))).toEqual(value);
    },
  ),
  500,
);

const loose = anyJson(textOf(wordsIn("on|off|door|2026-03-01T|_"), 2));

fuzz(
  "Home Assistant states: whatever a device reports is one printable line",
  fc.property(
    loose,
    fc.oneof(loose, fc.record({ friendly_name: loose, device_class: loose, event_type: loose })),
    fc.constantFrom("binary_sensor.door", "event.bell"),
    (state, attributes, entity_id) => {
      const entity = entityOf({ entity_id, state, attributes, last_changed: state });
      expect(`${entity.name} ${spokenState(entity)}`).toMatch(/^\P{Cc}{2,400}$/u);
    },
  ),
);

neverHangs("Home Assistant terms", TERMS, 500, termsOf);
