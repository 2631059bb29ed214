/** Reduces a question, a rule or a caption to the words that say what it is about, so that they can be compared. Pure. */

const setOf = (words: string) => new Set(words.split(/\s+/));

const PLACES =
  "in|on|at|by|to|into|onto|from|off|near|inside|outside|under|behind|beside|over|through|across|past|with|while|up|next|around";

/** Grammar, and the verbs that say no more than that a thing was there. */
const EMPTY =
  setOf(`${PLACES.replaceAll("|", " ")} a an the my our your his her their its any some this that these those
  i me we us you it he she they there here of for and or as if when whether is are was were be been being am do does did has
  have had can could get gets got gotten getting come comes came coming go goes went going arrive arrives arrived arrival
  arrivals appear appears appeared appearance appearances show shows showed shown turn turns turned see sees saw seen spot
  spotted sighting sightings notice noticed detect detected catch caught visit visits visited visiting enter enters entered
  walk walks walked walking pass passes passed passing jump jumps jumped climb climbs climbed approach approached drop
  dropped deliver delivers delivered put placed sit sits sat sitting stand stands stood standing lie lying visible present
  picture frame view scene sight camera image tell alert notify let know watch time times again yet still already just
  please round along then also total different often happen happened stay stayed spend spent`);

const SYNONYMS: Record<string, string> = {
  person: "people ppl persons someone somebody anyone anybody human humans visitor visitors who",
  parcel: "package packages delivery deliveries",
  couch: "sofa settee",
  cat: "kitten kitty",
  dog: "puppy",
  mug: "cup cups",
  bike: "bicycle bicycles",
  close: "shut",
  child: "children kid kids",
  man: "men",
  woman: "women",
  mouse: "mice",
  fail: "failure failures",
  move: "movement motion",
  eat: "ate eaten",
  sleep: "slept asleep",
  fall: "fell fallen",
  run: "ran",
  break: "broke broken",
};

/** A rule about a dog counts for a question about animals, but not the other way round. */
const KINDS: Record<string, string> = {
  person: "man woman child boy girl courier postman mailman driver stranger intruder guest customer cyclist",
  animal: "cat dog pet bird fox deer squirrel raccoon mouse rat rabbit bear horse",
  pet: "cat dog",
  vehicle: "car van truck lorry bus motorbike",
};

const MEANT = new Map(
  Object.entries(SYNONYMS).flatMap(([word, others]) => others.split(" ").map((other) => [other, word])),
);

/** Not always a word: it need only be the same for "close", "closes" and "closed". */
const stemOf = (word: string): string =>
  (MEANT.get(word) ?? word)
    .replace(/(?<=\w{2})ies$/, "y")
    .replace(/(?<=\w{3})(?:ing|ed|(?<![su])s)$/, "")
    .replace(/(?<=\w{2}[^aeiour])e$/, "")
    .replace(/(?<=\w{2})(\w)\1$/, "$1");

export const PERSON = stemOf("person");

const KINDS_OF = Object.entries(KINDS).map(
  ([kind, members]) => [stemOf(kind), new Set(members.split(" ").map(stemOf))] as const,
);

/** What a text says is not there, as in "with nobody holding it" or "and not on the floor". */
const DENIED = /\b(?:no|not|nobody|without|unless|except)\b[^,.;]*/g;
/** "On" and "off" name a state when no place follows. */
const SWITCHED = /\b(?:(?:turn|switch)\w* (on|off)\b|(?:switch\w* )?(on|off)(?=\W*$))/g;

const wordsIn = (text: string): string[] =>
  text
    .replace(/\bin front of\b/g, "at")
    .replace(/\bstop(?:s|ped)? by\b/g, "came")
    .replace(/\b(?:at (?:any|some) point|signs? of)\b/g, "")
    .replace(/(?<=\b(?:build|test|job|run)s? )pass\w*/g, "succeed")
    .replace(/'s\b/g, "")
    .replace(SWITCHED, "switched$1$2")
    .match(/[\p{L}\p{N}]+/gu)
    ?.filter((word) => !EMPTY.has(word)) ?? [];

/** What a question asks for. `text` must be in lower case. */
export const termsOf = (text: string): string[] => [...new Set(wordsIn(text).map(stemOf))];

/** The same words as they were typed, for a search. */
export const searchTextOf = (text: string): string =>
  wordsIn(text)
    .map((word) => (stemOf(word) === PERSON ? "person" : word.replace(/^switched(?=on|off)/, "")))
    .join(" ");

const withKinds = (terms: string[]): Set<string> =>
  new Set(
    terms.flatMap((term) => [term, ...KINDS_OF.flatMap(([kind, has]) => (has.has(term) ? [kind] : []))]),
  );

const affirmed = (text: string): string => text.toLowerCase().replaceAll("’", "'").replace(DENIED, "");

/** What a rule or a caption speaks of. A door with no other name is the front door. */
export const mentionsOf = (text: string): Set<string> =>
  withKinds(termsOf(affirmed(text).replace(/\b(?:the|my|our) door\b/g, "front door")));

/** The first word that says something: "cat" in "the cat scratches the sofa". */
export const openingOf = (text: string): string | undefined => termsOf(affirmed(text))[0];

/**
 * The last word of each alternative that comes before a place or an activity: "person" in "a person near the car", and "open"
 * in "the car door open". Neither of these rules counts cars.
 */
export function headsOf(text: string): Set<string> {
  const [subject = ""] = affirmed(text)
    .replace(SWITCHED, "switched$1$2")
    // The verb of "a car pulls into the drive" is not its subject.
    .replace(/(?<=\ban? \w+) \w+[^su\W]s(?= )/g, "")
    .split(new RegExp(String.raw` (?:${PLACES}|who|that|which|(?<!\b(?:an?|the) )\w{2,}ing)\b`))
    .filter((part) => wordsIn(part).length > 0);
  return withKinds(subject.split(/,| or /).flatMap((each) => wordsIn(each).slice(-1).map(stemOf)));
}
