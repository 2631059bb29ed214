/** Warns of what no picture shows: sound, smell, heat, who somebody is, and what is yet to come. */
import type { Draft } from "./draft.ts";
import { partsOf, withVerb } from "./grammar.ts";
import { DETERMINER, ELDER, part, pattern, SOMEONE, whole } from "./words.ts";

const SOUND = pattern`\b(?:cr(?:y|ies|ied|ying)|bark(?:s|ed|ing)|(?<=dogs )bark|hears?|heard|audible|nois[ey]s?|loud(?:ly|er)?|sounds?|sounding|music|beep(?:s|ed|ing)?|buzz(?:es|ing)|scream\w*|shout(?:s|ing)|yell(?:s|ing)
  |snor(?:es?|ing)|cough\w*|sneez\w+|meow\w*|miaow\w*|howl\w*|growl\w*|whin(?:es|ing)|whimper\w*|whistl(?:es|ing)|honk\w*|chim(?:es|ing)|crow(?:s|ing)$|sirens?|dings?$|dinging|fuss(?:es|ing)|squeak\w*|squeal\w*|rattl(?:es|ing)|hiss(?:es|ing)|moo(?:s|ing)|bleat\w*|chirp\w*|sing(?:s|ing)|hum(?:s|ming)|creak\w*|wail\w*|whisper\w*|talk(?:s|ing) about|calling (?:for|out)|gunshots?|quacks?|cluck\w*|neigh(?:s|ing)\b|purr\w*|yowl\w*|yelp\w*|screech\w*|sob(?:s|bing)|moan\w*|groan\w*|wheez\w+|hiccup\w*|grind(?:s|ing) (?:his|her) teeth|bleep\w*|ping(?:s|ing)$|click(?:s|ing)$|tick(?:s|ing)$|thud|racket|tunes?$|jingle|(?<=(?:is|are|starts?) )(?:talking|speaking|chatting)(?! on (?:the|a) phone)|ringtone|songs?|speak(?:s|ing) \w+|(?:says|mentions|uses) (?:my name|the word)|(?:too|goes|gets|is) (?:quiet|silent)|thunder|voices?|footsteps|bang|volume|decibels?|argu(?:es?|ing)|swears?
  |(?:ring(?:s|ing)|rang)(?! (?:of|on|are|is)\b)|knock(?:s|ing)?(?:$| (?:on|at)\b)|(?:alarm|detector|timer|buzzer|doorbell|bell) (?:goes|is going|went) off|calls? (?:for|out|my name)|(?:${SOMEONE}|baby|he|she) (?:says|speaks|mentions|asks))\b`;
const SMELL = pattern`\b(?:smell\w*|stinks?|stinking|odou?rs?|fumes|gas (?:is )?(?:build|escap|leak)\w*|gas leak|(?:leak\w*|is) gas|gas is leaking|carbon monoxide|co2 levels?|air quality)\b`;
const FELT = pattern`\b(?:(?:too|is|are|gets?|getting|goes|feels?|becomes?|being|stays?) (?:very |really |still |not |no longer )?(?:hot|cold|warm|cool|chilly|humid|damp|stuffy|freezing)(?:er)?\b(?! (?:tub|dog|water|drink|tap))|overheat\w*|temperature|temp|humidity|fever|degrees|below freezing
  |breath(?:es?|ing)|heart ?(?:rate|beat)|pulse|blood (?:pressure|sugar)|hungry|thirsty|in pain|feels?|acidic|alkaline|salty|bitter|corked|vibrat\w+|(?:warms?|heats?|cools?) (?:up|down)|draught|blood (?:oxygen|alcohol)|oxygen|voltage|(?:is|goes) live wire|tastes?|weighs?|mph|km/?h|speeding|wi-?fi|internet)\b|\d ?°`;
const INWARD = pattern`\b(?:l(?:ying|ies) (?:about|to)|(?:tells?|telling) (?:the truth|lies)|think(?:s|ing)|intend(?:s|ing)|(?:plans?|planning|wants?|means?) to|(?:plan|plot)(?:s|ning|ting) an?|in an? \w+ mood|contains? (?:some|any)thing|needs? (?:changing|charging|the (?:toilet|loo|bathroom))|pretend\w*|dream(?:s|ing)|honest|guilty|cheat(?:s|ing)|underage
  |bored|lonely|depressed|stressed|anxious|unhappy|(?<=is |gets |are )drunk|(?:is|gets|seems) (?:ill|unwell)|contagious|pregnant|(?<=is |are )(?:dangerous|trustworthy)|(?:needs?|has enough) (?:more )?(?:salt|sugar|seasoning)|has an? (?:licen[cs]e(?! plate)|permit|insurance)|poisonous|toxic|stale|allowed|permitted|without (?:permission|paying)
  |(?:is|are|gone|goe?s?|turn(?:s|ed)?|gets?|has|have) (?:sour|rancid|spoil(?:ed|t)|expired|out of date|contaminated|edible|(?:safe|ok|okay|fit) to \w+|fake|counterfeit|genuine|stolen goods|allergic|diabetic|dehydrated|sick|sober|high on|jealous|sincere|telling)
  |(?:spoils|expires|sours)$|(?<=\b(?:milk|food|meat|fish|chicken|leftovers|cream|yogh?urt|eggs|wine|beer|cheese)\b.{0,30} )(?:gone|goe?s?|going|is|are) (?:off|bad|flat)$|cooked (?:through|inside|in the middle)
  |germs|bacteria|virus|radiation|radon|pollen|(?:over|under) (?:the (?:speed |legal )?limit|18|21|age)|(?:has|have) (?:not )?paid|understands?|remembers?|believes?|knows|likes|loves|hates|misses (?:me|us)|forgot(?:ten)?)\b`;
/** What a camera is not pointed at, unless the sentence names a display. */
const ELSEWHERE = pattern`\b(?:(?:i|we) (?:get|receive|have) an? (?:\w+ )?(?:e-?mail|text|call|message)|(?:e-?mails|texts|phones|calls|messages) (?:me|us)|forecast|(?:my|the) (?:flight|train) (?:is|gets) (?:delayed|late|cancell?ed)
  |(?:behind|inside) the (?:walls?|closed \w+)|under the floor(?:boards)?|in (?:his|her|their) (?:pockets?|bag)|conceal\w+|out of (?:earshot|range)|(?:minutes?|miles?|km) (?:away|from (?:home|here)))\b`;
const DISPLAYED =
  /\b(?:display|screen|thermostat|thermometer|gauge|meter|monitor|dial|page|app|dashboard|readout|reading|reads|shows?|says|icon|indicator|light|sign|cpu|gpu|nozzle|widget|graph|panel)\b/i;
const FUTURE = pattern`\b(?:about to|going to (?!(?:${DETERMINER}|bed|sleep|school|work)\b)|gonna|will|likely to|might|predict\w*|in advance|ahead of time|at risk of|before (?:it|the \w+|he|she) \w+s)\b(?: \w+)?`;
const PAST = pattern`^(?:did|was|were|how (?:many|much|long|often)|what|why|where|which)\b(?: \w+){0,3}`;

const CLOSE = part`wife|husband|partner|spouse|(?:boy|girl)friend|ex|boss|manager|landlord|landlady|(?:room|flat|house)mate|neighbou?r|colleague|coworker|friend
  |son|daughter|sister|brother|teenager|(?:\w+[ -])?in[ -]laws?|aunt|uncle|cousin|niece|nephew|grand(?:son|daughter)|fianc\S+|tenant|lodger`;
const STRANGER = pattern`\b(?:strangers?|${CLOSE}(?:'s|s') (?:car|van|truck|kids?|child|cat|dog)|regular (?:customer|visitor)s?|(?:wrong|right) (?:person|people|man|woman)|owner of|intruders?|(?:un(?:known|familiar|authori[sz]ed|recogni[sz]ed|invited)|known|familiar|strange) (?:\w+)|recogni[sz]\w*|identif\w+|^who \w+|whose
  |(?:some|any)(?:one|body) (?:else|new|but|besides|except|other than|apart from|(?:i|we|you) do not know)|(?:other than|except|besides|apart from|but) (?:me|us|my \w+|staff|family)
  |(?:is|are) not (?:me|us|mine|ours|my \w+|one of (?:us|my \w+|the \w+)|(?:in |part of )?(?:the )?family|staff|an? (?:employee|resident|member)|from here|supposed to)|(?:who|that) (?:(?:do(?:es)?|should|is|are) not (?:work|live|belong|be|allowed|meant|on (?:the )?(?:staff|list|team))\b(?! (?:wear|hold|carry)\w*)|(?:works?|lives?) (?:here|next door))|outsiders?|trespassers? only|(?:seen|been here|met) before|repeat (?:customer|visitor|offender)s?|banned \w+|ours$
  |(?:not|non)[ -](?:staff|family|residents?|members?|employees?)|not me|it is (?:just |only )?(?:me|us|my ${CLOSE}|(?:my )?${ELDER})|(?:i|we) do not (?:know|own)|non-\w+|the same (?:car|van|person|man|woman|vehicle|guy))\b`;
const FIRST_NAME = whole`alex|alice|amy|ann|anna|ben|bob|charlie|chris|dan|dave|david|emily|emma|george|harry|jack|james|jane|jim|joe|john|julia|kate|kevin|laura|lisa|lucy|maria|mary|matt|mike|paul|pete|peter|sam|sarah?|sophie|steve|tim|tom`;
const BRAND = whole`amazon|fedex|ups|dhl|dpd|usps|evri|uber|tesco|chrome|firefox|slack|zoom|outlook|teams|excel|jenkins|docker|windows|steam|bitcoin|santa`;
const PERSONAL = pattern`^(?:com(?:es?|ing)|arriv|gets?\b|go(?:es|ing)?\b(?! (?:down|offline|red|green|above|below|over|under))|reach|pull|park|driv|step|wak|sneak|clock|pick|drop(?:s|ped)? (?:by|in|off)|stops? by|approach|pass|appear|stand|eat|play|head|climb|jump|lie|makes it|leav|enter|walk|visit|sit|return|show(?:s|ed)? up|turns? up|opens|takes|uses|touch|goes (?:in|out|to)|(?:is|has) (?:not )?(?:home|back|here|at|in|on the|outside|com|arriv|left|sitting|standing))`;
const ARRIVAL = pattern`^(?:(?:is|has|does) (?:not )?)?(?:com(?:es?|ing)(?! (?:down|out|back))|arriv|gets? home|visit|show(?:s|n)? up|turn(?:s|ed)? up|home|at the (?:front )?(?:door|gate))`;
const POSTURE = /\b(?:bed|crib|cot|floor|asleep|awake|wakes?|falls?|fallen|moved?|climbs?|stairs)\b/i;
const IS_CLOSE = whole`(?:my|our) (?:[\w']+[ -])?${CLOSE}|(?:my|our) \w+'s (?:teacher|tutor|\w*friend)|the (?:boss|landlord|landlady|neighbou?r)`;
const IS_ELDER = whole`(?:my |our )?${ELDER}`;

/** The subject, if the point of the clause is that it is this person and no other. */
function personIn(clause: string): string | undefined {
  const { subject: described = "", verb, rest } = partsOf(withVerb(clause)) ?? {};
  const subject = described.replace(/ (?:from .+|next door)$/i, "");
  const does = `${verb} ${rest}`;
  if (IS_ELDER.test(subject)) return ARRIVAL.test(does) ? subject : undefined;
  if (IS_CLOSE.test(subject)) return POSTURE.test(does) ? undefined : subject;
  const isName =
    /^(?:(?:Mrs?|Ms|Dr|Aunt|Uncle)\.? )?[A-Z][a-z]+(?: (?:or |and )?[A-Z][a-z]+)?$/.test(subject) &&
    !BRAND.test(subject);
  const isWord = new RegExp(
    `^(?:${SOMEONE}|nobody|nothing|\\w+thing|there|it|he|she|they|you|\\w+[^e]s|car|cat|dog|van|parcel|package|smoke|water|baby|truck|bus|fox|mail|post)$`,
    "i",
  ).test(subject);
  if (FIRST_NAME.test(subject) || (isName && !isWord && PERSONAL.test(does))) return subject;
  const owner = /\b([A-Z][a-z]+)'s (?:car|van|truck|bike|dog|cat|kids?|bag|coat)\b/.exec(clause);
  if (owner && !BRAND.test(owner[1] ?? "")) return owner[0];
  return /\b(?:sees?|spots?|is|not) ([A-Z][a-z]+)$/
    .exec(clause)
    ?.slice(1)
    .find((name) => FIRST_NAME.test(name));
}

export function warnOfUnseen(draft: Draft, clause: string, isScreen: boolean): void {
  const isDisplayed = isScreen || DISPLAYED.test(clause);
  const causes: Array<[words: string | undefined, advice: string]> = [
    [
      isDisplayed &&
      /\b(?:icon|indicator|shows?|(?<!(?:one|body|person|he) )says|player|app|tab)\b/i.test(clause)
        ? undefined
        : SOUND.exec(clause)?.[0],
      "is a sound, and Sentinel only sees. Say what it looks like, or use a sound sensor with --look-when.",
    ],
    [
      SMELL.exec(clause)?.[0] ?? (isDisplayed ? undefined : FELT.exec(clause)?.[0]),
      "cannot be seen in a picture. Point the camera at a display that shows it, or use a sensor.",
    ],
    [
      isDisplayed ? undefined : (INWARD.exec(clause) ?? ELSEWHERE.exec(clause))?.[0],
      "cannot be told from a picture. Describe what can be seen.",
    ],
    [
      STRANGER.exec(clause)?.[0] ?? personIn(clause),
      "depends on telling one from another, and Sentinel recognises nobody, so any other may count too. Describe what can be seen, such as clothes.",
    ],
    [
      isDisplayed ? undefined : FUTURE.exec(clause)?.[0],
      "is about the future, and a picture shows only the present. Name the first sign that can be seen.",
    ],
    [
      PAST.exec(clause)?.[0],
      "is not a yes/no question about the present. Say what should raise the alert, or search the history.",
    ],
  ];
  for (const [words, advice] of causes)
    if (words) draft.questionWarnings.push(`${draft.quote(words)} ${advice}`);
}
