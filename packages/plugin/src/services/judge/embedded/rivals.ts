/** The things that the embedded model may take for a subject: the same phrase, with one word changed for its like. Pure. */

const FAMILIES = [
  "red, orange, yellow, green, blue, purple, pink, brown, black, white, grey|gray|silver",
  "dog|puppy, cat|kitten, fox, deer, bear, wolf|coyote, raccoon, squirrel, rabbit, mouse|rat, bird, horse, cow, sheep|goat, pig|boar, monkey, elephant, lion|tiger|leopard",
  "car|taxi, van, truck|lorry, bus, tractor, motorcycle|motorbike|scooter, bicycle|bike",
  "walking, running, standing, sitting, lying, cycling",
  "walks, runs, stands, sits, lies, cycles",
].map((family) => family.split(", "));

/** One rival for each other member of each family that `phrase` has a word of. */
export function rivalsOf(phrase: string): string[] {
  return FAMILIES.flatMap((family) => {
    const patternOf = (names: string) => new RegExp(`\\b(?:an? )?(?:${names})(?:e?s)?\\b`, "i");
    const named = family.filter((names) => patternOf(names).test(phrase));
    // With two members named, as in "a cat or a dog", neither is the other's rival.
    const [own] = named;
    if (!own || named.length > 1) return [];
    return family
      .filter((names) => names !== own)
      .map((names) => {
        const [name = ""] = names.split("|");
        const article = /^[aeiou]/.test(name) ? "an" : "a";
        return phrase.replace(patternOf(own), (found) => (found.includes(" ") ? `${article} ${name}` : name));
      });
  });
}
