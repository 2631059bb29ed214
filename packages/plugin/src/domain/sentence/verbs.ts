/** The verbs that sentences about a picture use, and their forms. One that is more often a noun, such as "light", is left out. */

const REGULAR = `appear approach arrive attack back bang bark beep blink block board boil bounce brake breathe budge bump burn
  carry change chase chew clear climb close collapse collect complete contain cook cough cover crash crawl cross cry cycle dance
  deliver depart die dip disappear disconnect display drag drain drift drip drop dump empty end enter escape exceed exit
  explode fail fetch fill finish flash flicker float flood follow free gather glow grab graze halt handle happen hop hover include
  increase decrease jam jump kick kneel knock land lean leak lick lift linger live load lock loiter look lower melt mention miss mop
  move need nap obstruct open overflow park pass pause peck peek peer perch pick place play point pop pour press print progress pull push
  rain raise reach refresh remain remove rest return reverse roll rub scratch scream scroll seem shout show slip smell smoke
  snore sniff snow spill splash stall start stay step stir stop stumble succeed switch talk tamper tilt tip topple touch
  trip try tumble turn unload unlock update use vanish visit wait walk wander want wash wave work yell`;

/** Each with its past tense and its participle. */
const IRREGULAR = `become became become,begin began begun,bend bent bent,bite bit bitten,blow blew blown,break broke broken,
  bring brought brought,catch caught caught,come came come,cut cut cut,dig dug dug,do did done,draw drew drawn,
  drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed fed fed,fight fought fought,fly flew flown,
  forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,go went gone,grow grew grown,hang hung hung,
  hear heard heard,hide hid hidden,hit hit hit,hold held held,keep kept kept,lay laid laid,leave left left,lie lay lain,
  lose lost lost,make made made,put put put,read read read,ride rode ridden,ring rang rung,rise rose risen,run ran run,
  say said said,see saw seen,shake shook shaken,shut shut shut,sink sank sunk,sit sat sat,sleep slept slept,
  slide slid slid,speak spoke spoken,spend spent spent,spin spun spun,stand stood stood,steal stole stolen,
  swim swam swum,swing swung swung,take took taken,throw threw thrown,wake woke woken,wear wore worn,write wrote written`;

/** "Sit" becomes "sitt", and "move" becomes "mov". */
const stemOf = (verb: string): string =>
  /^(?:[^aeiou]*[aeiou][^aeiouwxy]|begin|forget)$/.test(verb)
    ? verb + verb.at(-1)
    : verb.replace(/(?<!e)e$/, "");

export const ingForm = (verb: string): string => `${stemOf(verb.replace(/ie$/, "y"))}ing`;

export const sForm = (verb: string): string =>
  verb === "have" ? "has" : `${verb.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?:s|sh|ch|x|o)$/, "$&e")}s`;

export type Form = "base" | "s" | "ing" | "past" | "participle";

const edForm = (verb: string) => `${stemOf(verb).replace(/(?<=[^aeiou])y$/, "i")}ed`;

const VERBS = [
  ...REGULAR.split(/\s+/).map((verb) => [verb, edForm(verb), edForm(verb)]),
  ...IRREGULAR.split(/,\s*/).map((forms) => forms.split(" ")),
].map(([base = "", past = "", participle = ""]) => ({
  base,
  s: sForm(base),
  ing: ingForm(base),
  past,
  participle,
}));

const byForm = (form: Form) => new Map(VERBS.map((verb) => [verb[form], verb.base]));
const BASES = {
  base: byForm("base"),
  s: byForm("s"),
  ing: byForm("ing"),
  past: byForm("past"),
  participle: byForm("participle").set("got", "get").set("shown", "show"),
};

/** The plain verb, if `word` is that form of a known one. */
export const baseOf = (word: string | undefined, form: Form): string | undefined =>
  BASES[form].get(word?.toLowerCase() ?? "");

/** For a word that its place shows to be a verb, as in "someone sneezes". */
export const guessedBase = (word: string): string =>
  baseOf(word, "s") ??
  word
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<=ss|sh|ch|x)es$|s$/, "");

export const participleOf = (verb: string): string =>
  VERBS.find(({ base }) => base === verb)?.participle ?? edForm(verb);
