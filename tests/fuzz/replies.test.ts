import fc from "fast-check";
import { expect } from "vitest";
import { isInsideFrame } from "../../packages/plugin/src/base/box.ts";
import { oneLine } from "../../packages/plugin/src/base/text/plain.ts";
import { MAX_QUESTION, MAX_SECONDS } from "../../packages/plugin/src/domain/rule/terms.ts";
import { readCompiled } from "../../packages/plugin/src/services/compiler/model-compiler.ts";
import {
  readAnswer,
  readVerdict,
  readVerdicts,
} from "../../packages/plugin/src/services/judge/chat/reply.ts";
import { CONTEXT, readOffline } from "../../packages/plugin/src/testing/sentences.ts";
import { anyJson, damaged, fuzz, neverHangs, textOf, wordsIn } from "./fuzz.ts";

const REPLY = wordsIn(
  `{|}|[|]|"|:|,|\\|"match"|"confidence"|true|True|0.9|95%|<think>|</think>|\`\`\`json|null`,
);
const VERDICT =
  '{"rule_id": "r1", "match": true, "confidence": 0.9, "reason": "A mug.", "caption": "A desk."}';
const loose = anyJson(textOf(wordsIn("yes|high|0.5|200|%|-|r1|9:00|mon|absence"), 2));

fuzz(
  "model replies: any text is a sound verdict, or none",
  fc.property(
    fc.oneof(
      damaged([VERDICT, `{"verdicts": [${VERDICT}]}`], REPLY),
      fc
        .record({ rule_id: loose, match: loose, confidence: loose, caption: loose, verdicts: loose })
        .map((object) => JSON.stringify(object)),
    ),
    (reply) => {
      for (const { match, confidence, reason, caption } of [
        readVerdict(reply),
        ...readVerdicts(reply, ["r1"]),
      ].filter(Boolean)) {
        expect(match).toBeTypeOf("boolean");
        expect(confidence).toSatisfy((share) => share >= 0 && share <= 1);
        expect(reason + caption).toMatch(/^\P{Cc}{0,900}$/u);
      }
      expect(readAnswer(reply).answer).toMatch(/^\P{Cc}{0,1500}$/u);
    },
  ),
);

const prose = textOf(wordsIn(`Here it is|İstanbul|:|"|.|\`\`\`json`)).filter((text) => !/[{}]/.test(text));

fuzz(
  "model replies: a verdict is found behind any thinking and prose, and a draft is never taken for it",
  fc.property(
    fc.boolean(),
    fc.nat(100),
    fc.string(),
    textOf([...REPLY, "İ"]),
    prose,
    prose,
    (match, percent, caption, thought, before, after) => {
      const verdict = { match, confidence: percent / 100, reason: "", caption };
      const draft = JSON.stringify({ ...verdict, match: !match });
      expect(
        readVerdict(`<think>${thought}${draft}</THINK>${before}${JSON.stringify(verdict)}${after}`),
      ).toEqual({ ...verdict, caption: oneLine(caption) });
      expect(readVerdict(`<think>${before}${draft}`)).toBeUndefined();
    },
  ),
);

fuzz(
  "model replies: a compiled rule has only terms that a rule may have",
  fc.property(
    fc.record({
      question: fc.oneof(fc.constant("Is it?"), loose),
      mode: fc.constantFrom("trigger", "Absence", 7),
      hold_seconds: loose,
      roi: fc.oneof(loose, fc.array(fc.double({ min: -0.1, max: 0.7 }), { minLength: 4, maxLength: 4 })),
      schedule: fc.record({
        start: loose,
        end: loose,
        days: fc.oneof(loose, fc.array(loose, { maxLength: 2 })),
      }),
    }),
    (object) => {
      const reading = readCompiled(JSON.stringify(object), readOffline("a fox appears"), CONTEXT);
      if (!reading) return;
      expect(reading.question.length).toSatisfy((length) => length > 0 && length <= MAX_QUESTION);
      expect(reading.holdSeconds).toSatisfy((seconds) => seconds >= 0 && seconds <= MAX_SECONDS);
      if (reading.roi) expect(isInsideFrame(reading.roi)).toBe(true);
    },
  ),
);

neverHangs("model replies", REPLY, 1_000_000, (text) => [readVerdict(text), readAnswer(text)], 8);
