import { casual } from "chrono-node/en";
import fc from "fast-check";
import { expect } from "vitest";
import { textConditionOf } from "../../packages/plugin/src/domain/reading/condition.ts";
import { quantitiesIn } from "../../packages/plugin/src/domain/reading/quantity.ts";
import { verdictFrom } from "../../packages/plugin/src/domain/reading/verdict.ts";
import { writtenIn } from "../../packages/plugin/src/domain/reading/written.ts";
import { MAX_QUESTION } from "../../packages/plugin/src/domain/rule/terms.ts";
import { readQuestion } from "../../packages/plugin/src/services/history/question.ts";
import { damaged, fuzz, neverHangs, outcome, textOf, wordsIn } from "./fuzz.ts";

const NUMBERS = wordsIn("0|1|25|000|.|,|'|-|−|:|e|e9|k|M|$|€|%|°|c|gb|/s| million|min");
const WORDS = wordsIn(
  `is |the |price |below |above |more than |does |screen |say |"done"|build |failed |passed |tests |not |?`,
);
const QUESTIONS = ["Is the price below $50?", 'Does the screen say "done"?', "Has the build failed?"];

fuzz(
  "numbers: those found in any text are finite and in order",
  fc.property(fc.oneof({ weight: 20, arbitrary: textOf(NUMBERS) }, fc.constant("1e999")), (text) => {
    let last = 0;
    for (const { value, written, start, end } of quantitiesIn(text)) {
      expect([value, written].every(Number.isFinite)).toBe(true);
      // In "5 € 30 €", two numbers share a sign.
      expect(start).toBeGreaterThanOrEqual(last - 1);
      expect(text.slice(start, end)).toMatch(/\d/);
      last = end;
    }
  }),
);

fuzz(
  "numbers: a price reads as its value, as it is written in any of five countries",
  fc.property(
    fc.integer({ min: -1e11, max: 1e11 }),
    fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR"),
    (cents, locale) => {
      const digits = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(quantitiesIn(`Price: ${digits} €`)).toMatchObject([{ value: cents / 100, unit: "€" }]);
      expect(quantitiesIn(`Stock: 2 €${digits.replace("-", "")}`).map(({ unit }) => unit)).toEqual(["", "€"]);
    },
  ),
);
neverHangs("numbers", NUMBERS, 20_000, quantitiesIn, 10);

/** A page that gives its own words, a line in each row. */
function pageOf(lines: ReadonlyArray<string>) {
  const words = lines.flatMap((line, row) =>
    line
      .split(" ")
      .filter(Boolean)
      .map((text, column) => ({
        ...{ text, isStruck: false, isInSight: true },
        box: [column / 20, row / 10, 0.045, 0.03] as const,
      })),
  );
  const page = writtenIn({ words, version: "", isMostlyDrawn: false }, [0, 0, 1, 1], {
    width: 1000,
    height: 600,
  });
  return { marks: [], ...page };
}
const ON_A_SCREEN = { isScreen: true, judge: "embedded" } as const;

fuzz(
  "text reading: any question of any page gives a caption of one line, and a reason that repeats nothing from the page",
  fc.property(
    fc.oneof(damaged(QUESTIONS, WORDS), textOf([...WORDS, ...NUMBERS])),
    fc.array(textOf([...WORDS, ...NUMBERS, "zebra "]), { maxLength: 6 }),
    (question, lines) => {
      const condition = textConditionOf(question);
      const verdict = condition && verdictFrom(pageOf(lines), condition, ON_A_SCREEN);
      expect(verdict?.caption ?? "").toMatch(/^\P{Cc}{0,700}$/u);
      expect(verdict?.reason ?? "").not.toContain("zebra");
    },
  ),
);

fuzz(
  "text reading: a labelled number is compared with its limit as arithmetic does",
  fc.property(fc.nat(99_999), fc.nat(99_999), fc.constantFrom("below", "above"), (price, limit, side) => {
    const condition = textConditionOf(`Is the price ${side} $${limit}?`);
    const page = pageOf(["Blue mug", `Price: $${price.toLocaleString("en-US")}`, "", "", "Stock: 7"]);
    const verdict = condition && verdictFrom(page, condition, ON_A_SCREEN);
    expect(verdict).toMatchObject({
      match: side === "below" ? price < limit : price > limit,
      confidence: 0.95,
    });
  }),
);
neverHangs("text reading", [...WORDS, ...NUMBERS], MAX_QUESTION, textConditionOf);

const ASKED =
  wordsIn(`how many |when |was |did |the cat |come |last |first |today |yesterday |morning |night |this |week |on
  monday |since |between |and |to |in the last |2 |99999999 |hours |days |ago |9|am |pm |:30 |march |31st |2026 |-|?`);
const HISTORY = [
  "how many times did the cat come between 9am and 11am yesterday?",
  "was anyone there in the last 2 hours?",
  "what happened since 3 days ago?",
];
const NOW_MS = Date.parse("2026-03-30T12:00:00Z");

fuzz(
  "questions about the history: any is refused clearly, or has a period that begins before it ends",
  fc.property(
    fc.oneof(
      damaged(HISTORY, ASKED),
      textOf(ASKED).map((text) => `what happened ${text}`),
    ),
    fc.constantFrom("UTC", "Europe/Paris", "Pacific/Apia"),
    (typed, zone) => {
      const { period } = outcome(() => readQuestion(typed, NOW_MS, zone, casual)).value ?? {};
      if (!period) return;
      expect(period.fromMs).toBeLessThanOrEqual(period.untilMs);
      expect(new Date(period.fromMs).getTime()).toBeLessThanOrEqual(NOW_MS);
    },
  ),
  100,
);
neverHangs(
  "questions about the history",
  ASKED,
  500,
  (text) => readQuestion(text, NOW_MS, "UTC", casual),
  10,
);
