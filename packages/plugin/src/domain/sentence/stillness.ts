/** Clauses that say that nothing moves: "the log stops", "the dog hasn't moved". */
import { be } from "./grammar.ts";
import { PLACE, part, whole } from "./words.ts";

const MOVE = part`mov(?:es?|ed|ing)|chang(?:es?|ed|ing)|budg(?:es?|ed|ing)|stir(?:s|red|ring)?|updat(?:es?|ed|ing)|scroll(?:s|ed|ing)?
  |progress(?:es|ed|ing)?|advanc(?:es?|ed|ing)|refresh(?:es|ed|ing)?|spin(?:s|ning)?|rotat(?:es?|ed|ing)|turn(?:s|ed|ing)?|spun|ticking|grow(?:s|n|ing)?|go(?:es|ne|ing)? up(?! the)|increas(?:es?|ed|ing)`;
const MOVEMENT = part`(?:new |further )?(?:movement|motion|activity|(?<=of )life|changes?|progress|updates?)|new (?:output|lines?|text|entries|log lines)|output`;
const STILL = part`(?:(?:completely|totally|perfectly|dead) )?(?:still|motionless|immobile|stationary|static|frozen|stuck|stalled|hung|idle|inactive|unchanged|stopped
  |at rest|unmoving|unmoved|identical|the same|at a standstill|in (?:the same|one) (?:spot|place|position)|put)`;
const BE = part`(?: (?:is|are|(?:has|have)(?: been| stayed| remained| got| gone| sat)?|stays?|remains?|lies?|sits?|stands?|goes|go|gets?|keeps?|looks?|seems?)(?: (?:lying|sitting|standing))?)?`;
const WHERE = part`(?: (?:at all|an inch|a muscle|any ?more))?(?<where> (?:${PLACE}|from) .+)?`;
const THING = part`(?<thing>.{1,80}?)`;
const MACHINE =
  /\b(?:log|output|terminal|screen|page|feed|video|stream|bar|counter|download|upload|conveyor|belt|line|machine|fan|drum|printer|wheel|clock|spinner|dashboard|escalator|pump|turbine|mixer|motor|robot|timer|graph|chart)s?$/i;

const NOTHING = [
  whole`(?:nothing(?: new)?|nobody)(?<early> ${PLACE} .{1,40}?)? (?:(?:has|is) (?:been )?)?(?:${MOVE}|happen(?:s|ed|ing)|printed|logged)${WHERE}`,
  whole`(?:there (?:is|are|has been|have been) |you see |(?<thing>the .{1,40}?) (?:shows|has|makes|prints|gets) )?(?:no|not any|zero) (?:signs? of )?${MOVEMENT}(?: (?:is |are )?(?:detected|seen|appears?))?${WHERE}`,
  whole`(?:everything|all) (?:is|stays|goes) ${STILL}${WHERE}`,
];
const CERTAIN = [
  whole`${THING}(?<! and| not| or) (?:is|are|lies?|sits?|stands?|stays?|remains?|(?:has|have) been)\b.{0,40}? (?:without|not|and (?:does|do|is|are) not) (?:mov|stirr?|budg|chang)(?:ing|e)?${WHERE}`,
  whole`${THING} (?:has|have|does|do|is|are) not (?:print|logg?|output|writ|show|produc|do)\w* (?:anything(?: new)?|(?:an?|any) (?:new )?(?:lines?|output))`,
  whole`${THING}(?: (?:has|have|is|are|does|do|did))? (?:not|no longer|never)(?: been)? ${MOVE}${WHERE}`,
  whole`${THING}(?: (?:has|have))? (?:stops?|stopped|quits?|ceases?) ${MOVE}${WHERE}`,
  whole`${THING} (?:freezes?|froze|stalls?|hangs?|locks? up|flat-?lines?|plateaus?)`,
];
/** These are stillness only for a length of time, or for a machine: a bus that stops is not. */
const LIKELY = [
  whole`${THING}${BE} ${STILL}(?<where> (?:at|on) (?:the same|one|\d).*)?`,
  whole`${THING}${BE} (?:motionless|immobile|unchanged|(?<=(?:lies|lying|sits|stands|stays) )still)${WHERE}`,
  whole`${THING} (?:stops?|halts?|pauses?|(?:goes|go|is|are|ha(?:s|ve) (?:been|gone)) (?:quiet|silent)|(?:stops?|has stopped) (?:printing|running|logging|flowing))`,
];

/** The question, which only names the subject. `state` is "moving", or "motionless" for a rule that must alert on a yes. */
export function stillnessIn(clause: string, isHeld: boolean, state: string): string | undefined {
  const match = (forms: RegExp[]) => forms.map((form) => form.exec(clause)).find(Boolean);
  const found = match(NOTHING) ?? match(CERTAIN) ?? match(LIKELY);
  if (!found) return undefined;
  const { thing, early, where = early ?? "" } = found.groups ?? {};
  const isOnlyLikely = !match(NOTHING) && !match(CERTAIN);
  const isAnyOne =
    /^(?:an?|any|some(?:one|body)|any(?:one|body))\b/i.test(thing ?? "") &&
    !/motionless|immobile|still/i.test(clause);
  if (
    isOnlyLikely &&
    (isAnyOne || !(isHeld || MACHINE.test(thing ?? "")) || /\b(?:rain|snow|music|noise)$/i.test(thing ?? ""))
  )
    return undefined;
  if (thing && /\b(?:and|or|is|are|not)\b/i.test(thing)) return undefined;
  const subject = thing?.replace(/^nobody\b/i, "anyone") ?? (state === "moving" ? "anything" : "everything");
  return `${be(subject) === "is" ? "Is" : "Are"} ${subject} ${state}${/^ (?:at|on) (?:the same|one|\d)|^ from/i.test(where) ? "" : where}?`;
}
