/** The asking words, such as "could you let me know when", and requests not to be alerted. */
import { type Draft, tidy, trimmed } from "./draft.ts";
import { agreeing, be, isClause } from "./grammar.ts";
import { NUMBER } from "./numbers.ts";
import { baseOf } from "./verbs.ts";
import { PLACE, part, pattern, QUOTATION, REQUEST, WHEN, whole } from "./words.ts";

const ME = part`(?:me|us)\b`;
const NOTICE = part`(?:alert|notification|message|text|ping|warning|shout|heads[ -]?up|nudge|buzz|call|ring|note|line|e-?mail|sms|dm|push
  |photo|picture|pic|snapshot|screenshot|update|holler|yell|bell)s?\b`;
const TELL = part`tell|alert|notify|ping|warn|message|text|call|wake|inform|e-?mail|buzz|page|dm|sms|msg|txt|beep|signal|advise|nudge|poke|ring|phone|update|alarm|show`;
const TELLING = part`telling|alerting|notifying|pinging|warning|messaging|texting|informing|e-?mailing|buzzing|waking`;
const STARTS = part`(?<=^|[,.;:!?-] ?|\b(?:and|then|please|so|just|only|you|to|but|not|never) )`;
const LEADS_ON = part`(?= ?(?:$|[,.:;!])| (?:${WHEN}|about|on|for|while|every|at|only|just|after|between|again|no more|please)\b)`;
const TOLD = part`told|notified|alerted|warned|informed|pinged|woken(?: up)?|an? ${NOTICE}|${NOTICE}`;

const REMINDING = pattern`\b(?:keep (?:on )?(?:${TELLING}|reminding|nagging|bugging|pestering|letting)(?: ${ME})?(?: know)?
  |keep (?:the )?(?:alerts|them|reminders) coming|do not let me forget:?(?= every)|keep (?:on )?at ${ME}|(?:chase|prod|hassle|badger) ${ME}|(?:remind|nag|bug|pester|re-?alert|re-?notify)(?: ${ME}(?! to \w)|(?= every| again| hourly))
  |(?:(?:send|give) (?:${ME} )?|i (?:want|need|would like) )(?:an? )?reminders?)`;
const ASKING = pattern`\b(?:(?:${TELL}|(?<!\b(?:is|are) )${TELLING}) ${ME}(?: up\b(?! to \w+ (?:times|alerts)| until))?|let(?:ting)? ${ME} know|keep ${ME} (?:posted|informed|updated|in the loop|in the know)|clue ${ME} in|fill ${ME} in
  |(?<=\b(?:only|just) )(?:bother|disturb|interrupt) ${ME}|(?:send|give|drop|shoot|get)(?:ing)? ${ME} (?:an? )?(?:quick |little |push |text )?${NOTICE}
  |(?:send|give) ${ME}(?= (?:at most|no more|only|just|max|up to|${NUMBER}))|hit ${ME} up|send word|get (?:a )?hold of ${ME}|(?:reach out|get in touch)(?: to ${ME}| with ${ME})?(?= ${WHEN})|^(?:an? )?${NOTICE} (?:is )?(?:required|needed|wanted)|^what i (?:want|need) is an? ${NOTICE}|get my attention|make ${ME} aware
  |(?:send|raise|trigger|fire|push|create|set up|give) (?:an? )?(?:push |quick |phone )?(?:alert|notification|warning|ping|heads[ -]?up|(?:text|message|photo|picture)(?= ${WHEN}\b))s?\b(?: to (?:me|my phone)\b|(?! to\b))
  |(?:${TELL}|light up) my (?:phone|mobile|watch)\b|(?:it is important|make sure)(?: that)? (?:i|we) (?:know|hear)|(?:i|we) (?:should|must|ought to|had better) (?:know|be ${TOLD})
  |^(?:it (?:is|would be) (?:a problem|bad|important|urgent|(?:good|nice|useful|handy|great) to know)|i (?:care|worry))(?= ${WHEN}\b)
  |(?:(?:i|we) (?:would |really |just |only |do not )*(?:want|need|like|love|have|wanna|appreciate)|${STARTS}(?:want|need|would (?:like|love|appreciate)))(?: to)? (?:know|hear|telling|(?:be |get |receive )?${TOLD})\b
  |(?:(?:can|could|may|might) (?:i|we)(?: please| possibly)?|(?:(?:is|would) (?:it|there)(?: be)? (?:possible|an?y? way)|(?:i|we) (?:am|are|was|were) (?:hoping|looking|trying)|it would be \w+)(?: for ${ME})? to
    |any (?:chance|way) (?:(?:that )?(?:i|we) (?:can|could)|of)|how (?:do|can) (?:i|we)) (?:get(?:ting)?|have|be(?:ing)?|receiv(?:e|ing)|set up) ${TOLD}
  |${STARTS}(?:alert|notify|ping|warn|shout(?: out)?|yell|holler|report|tell|say(?: so| something)?|speak up|flag(?: it| that| this)?(?: up)?|(?:an? )?(?:heads[ -]?up|alert|notification))${LEADS_ON}
  |(?<=^(?:one[ -](?:time|off|shot)|single) )(?:alert|notification|ping)\b|^(?:flag|report)(?= (?:any|an?|the|all) )|^(?!(?:with|to|at|for|near|behind|is|not|help) )[a-z]+ me(?: know)?(?= ${WHEN}\b))`;

/** Replaces each request by one character, so that later patterns need not list its forms. */
export function markRequests(draft: Draft): void {
  draft.text = draft.text
    .replace(new RegExp(REMINDING, "gi"), (words) => draft.mark("reminder", words))
    .replace(
      new RegExp(ASKING, "gi"),
      (words) => `${/ do not /i.test(words) ? "do not " : ""}${draft.mark("request", words)}`,
    );
}

const COURTESY = pattern`^(?:(?:quick (?:one|question)|hey(?: there)?|hi(?: there)?|hello|yo|ok|okay|so|um|also|just(?! (?:this|the|once|one|for|until|today|tonight)\b)|(?:morning|afternoon|evening)(?=[!,] (?:can|could|would) )|(?:can|could|may) i (?:trouble|ask|get) you to|now|hermes|sentinel|please|kindly|urgent|important|(?:new )?rule
  |(?:can|could|would|will) you(?: mind| be able to| possibly)?|(?:i|we) (?:would like|want|need) (?:for )?you to|(?:be|make) sure (?:to|you)
  |do not forget to|remember to|(?:do me a favou?r|be an? \w+|be so kind|go ahead|try) and|(?:is it|would it be) possible (?:for you )?to|(?:any chance|do you think|i (?:was )?wonder(?:ing|ed)? if|i was hoping|is there (?:a|any) way) you (?:can|could|would|might)|good (?:morning|afternoon|evening)|i would (?:be grateful|appreciate it|love it|like it) if you(?: could| would)?|it would be (?:great|good|nice) if you could)\b[,:!. -]*)+`;

export const dropCourtesy = (draft: Draft): boolean => draft.drop(COURTESY);

export const DO_NOT = part`\b(?:do not|never|no need to|(?:you )?(?:do not (?:need|have) to|need not|should not|must not)|stop|quit|not to)
  (?: (?:ever|bother|to|you))*`;
const DECLINED = pattern`${DO_NOT} ${REQUEST}`;
const DISMISSAL = pattern`^(?:(?:do not|never|no need to) (?!let\b|miss\b)|(?:ignore|disregard|mute|silence|snooze|cancel|forget|leave me alone) (?!.*\b${WHEN}\b)
  |ignore (?:it|that)\b|(?:(?:i am|we are) )?not (?:interested|bothered|worried|fussed)\b|(?:i|we) (?:do not|no longer) (?:care|want|need|mind)|it is (?:fine|ok|okay)\b|(?:stop|quit) (?:\w+ing|the alerts|alerts)\b
  |(?:alerts|notifications) off\b|(?:no|no more|(?:turn|switch) off(?: the)?|(?:disable|skip|suppress|pause|stop|drop|hide|block|without)(?: the| all| any)?|delete the|remove the) (?:\w+ )?(?:alert|notification|ping|rule|warning)s?\b(?! (?:appears?|is|are|shows?)\b))`;
const ONLY_IF = pattern`${DO_NOT} (${REQUEST}) (?:unless|until|except (?:if|when))\b(?! \d)`;
const HAS_REQUEST = pattern`${REQUEST}`;

/** Whether all that the sentence asks is not to be alerted. "Don't tell me unless X" is reworded as "tell me if X". */
export function declines(draft: Draft): boolean {
  const isAsked = HAS_REQUEST.test(draft.text.replace(new RegExp(DECLINED, "gi"), ""));
  if (isAsked) return false;
  draft.text = draft.text.replace(ONLY_IF, "$1 if");
  const declined = DECLINED.exec(draft.text);
  if (!declined) return !HAS_REQUEST.test(draft.text) && DISMISSAL.test(draft.text);
  // In "the gate is open, but don't alert if...", the first words are the request.
  return !/\w.* (?:but|though)(?: please)? $/i.test(draft.text.slice(0, declined.index));
}

export const WATCH = part`watch(?: over)?|monitor|keep (?:an eye|watch|a lookout|tabs) (?:on|over)|keep watching|look at|check(?: on)?|be my eyes on|guard|observe|scan`;
const WATCH_FOR = pattern`^(?:(?:start )?(?:watch|look|monitor|check|scan|wait)(?:ing)?(?: out)?|keep (?:an eye|watch|a lookout|your eyes)(?: out| open| peeled)?|be on the lookout) for\b
  |^(?:detect|spot|find|catch)\b(?: it)?|^(?:${WATCH}|see)(?: to see)?(?= ${WHEN}\b)`;
const WATCH_PLACE_FOR = pattern`^${WATCH} (?<topic>[^,.;]{1,60}?) for (?!\d)`;
const WATCH_TOPIC = pattern`^(?:${WATCH}|keep watch)(?: (?<topic>[^,.;:]{1,60}?))??(?: for me)?(?:[,.;:]| -)?(?: and| then)?(?: please)? (?=${REQUEST}|${WHEN}\b)`;
const ASKED_ABOUT = pattern`(?<=^${REQUEST} )about (?<topic>[^,.;]{1,40}?),? (?=${WHEN} (?:it|he|she|they)\b)`;
const MANNER = part`over and over|repeatedly|right away|right(?= when| as| after)|straight away|immediately|instantly|at once|asap|quickly|urgently|please|too|as well|again|only|just|first
  |about (?:it|that|this)|(?:on|to) my phone|with a (?:photo|picture|snapshot|screenshot|pic)
  |(?:if|when) (?:so|yes|(?:it|there|that|he|she|they|you) (?:is|are|does|do|has|happens)(?: one)?(?=$|[,.!]))`;
const ASKED = pattern`(?:\b(?:and|then|so|but|please|just|only|also|(?:can|could|would|will) you|if so,?) ){0,6}${REQUEST}(?:,? ${MANNER}\b)*
  (?: (?:about|of|to|on|for|that|with|should)\b(?! (?:it|the \w+ cam)))?`;
const CHANNEL = pattern`(?<=${REQUEST} )(?:on|via|by|through|over|in) (?:telegram|slack|discord|whatsapp|signal|ntfy|teams|text|sms|e-?mail)\b`;
const LEADING_WHEN = pattern`^(?:only |just )?(?:in (?:the event|case) of|${WHEN}|while|with|(?:for )?as long as|should)\b(?!-)`;
const LEADING_PLACE = whole`(?<place>${PLACE} [^,:]{1,40}?)[,:]? ${WHEN} (?<clause>.+)`;
const LEADING_LABEL = whole`(?<topic>(?:[^ ,:]+ ){0,3}[^ ,:]+)(?:[,:?.]| -) ${WHEN} (?<clause>.+)`;
const VIEW = pattern`\b(?:(?:web)?cam(?:era)?|feed|stream|video|picture|this|it)$`;
const LITERAL = pattern`${QUOTATION}`;

const SHOULD = pattern`(?<=^|${REQUEST} |, )should ([^,]+)`;

/** "Should the door be open" has its verb in the plain form. */
function inPresentTense(clause: string): string {
  const words = clause.split(" ");
  const at = words.findIndex(
    (word, index) =>
      index > 0 &&
      !/^(?:the|an?|my)$/i.test(words[index - 1] ?? "") &&
      (word === "be" || baseOf(word, "base")),
  );
  const subject = words.slice(0, at).join(" ");
  if (words[at - 1] === "not") {
    const who = words.slice(0, at - 1).join(" ");
    const verb = words[at] === "be" ? `${be(who)} not` : `${agreeing(who, "do")} not ${words[at]}`;
    return [who, verb, ...words.slice(at + 1)].join(" ");
  }
  return at < 0
    ? clause
    : words.with(at, words[at] === "be" ? be(subject) : agreeing(subject, words[at] ?? "")).join(" ");
}

function placeOf(topic: string): string {
  if (/(?:door|gate|window|desk|counter|feeder|entrance|dock|till)s?$/i.test(topic)) return `at ${topic}`;
  return `${/(?:porch|drive|driveway|lawn|street|road|path|screen|page|floor|step|stairs|table)$/i.test(topic) ? "on" : "in"} ${topic}`;
}

/** Runs before the hours are read, since "should it not come by 9" names a deadline. */
export function spellIf(draft: Draft): void {
  draft.text = draft.text.replace(SHOULD, (_, clause: string) => `if ${inPresentTense(clause)}`);
}

/** Leaves only what is to be watched for. Returns what the sentence says to keep an eye on, if anything. */
export function takeRequest(draft: Draft): string | undefined {
  dropCourtesy(draft);
  draft.take(CHANNEL, (_, { words }) => {
    draft.warnings.push(
      `${draft.quote(words)} is not set by the sentence. Choose where alerts go with --notify.`,
    );
    return true;
  });
  draft.drop(WATCH_FOR);
  const searched = draft.take(WATCH_PLACE_FOR, ({ topic }, { words, after }) =>
    HAS_REQUEST.test(words) || /^me\b/i.test(after) ? undefined : topic,
  );
  let topic =
    searched ??
    draft.take(WATCH_TOPIC, ({ topic = "" }) => topic) ??
    draft.take(ASKED_ABOUT, (found) => found.topic);
  const asked = draft.text.replace(new RegExp(ASKED, "gi"), ", ").replace(/([?.!:-]) ?,/g, "$1");
  let text = trimmed(trimmed(asked).replace(LEADING_WHEN, ""));
  if (!LEADING_WHEN.test(trimmed(asked))) {
    const {
      place,
      topic: label,
      clause,
    } = (LEADING_PLACE.exec(text) ?? LEADING_LABEL.exec(text))?.groups ?? {};
    if (place) text = `${clause} ${place}`;
    else if (label && clause && !isClause(label)) [topic, text] = [label, clause];
  }
  const isBareThing = !isClause(text) && !LITERAL.test(text) && !/\b(?:in|on|at|[A-Z]{4,})\b/.test(text);
  draft.text = tidy(searched && isBareThing && !VIEW.test(searched) ? `${text} ${placeOf(searched)}` : text);
  return topic || undefined;
}
