/** Tells English from other languages, by its commonest words. */
import { baseOf } from "./verbs.ts";
import { PREPOSITION, STATE, whole } from "./words.ts";

const ONLY_ENGLISH = whole`the|if|when|whenever|tell|know|and|there|someone|anyone|nobody|my|with|are|not|notify|watch|please|it|any`;
const MAYBE_ENGLISH = whole`${PREPOSITION}|${STATE}|an?|is|me|no|or|has|person|people|car|cat|dog|door|alert|error`;
const FOREIGN = whole`si|el|la|las|los|una?|que|cuando|hay|est[aá]|alguien|en|del|por|dime|le|les|une|des|du|est|quand|moi|dans|sur|il
  |der|die|das|den|dem|ein|eine|ist|wenn|mir|mich|und|jemand|im|auf|sobald|het|een|als|de|van|op|iemand|er|se|di|che|quando|qualcuno
  |um|uma|na|do|da|o|est[aã]o|algu[eé]m|om|när|når|hvis|mig|meg|på|att|jeśli|gdy|kiedy|mi|się|jest|kun|jos|bir|bana|jika|kalau|ada|saya`;

export function isForeign(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if ((text.match(/\p{Script=Latin}/gu)?.length ?? 0) < letters * 0.6) return true;
  const words = text.match(/\p{L}+/gu) ?? [];
  const count = (is: (word: string) => unknown) => words.filter(is).length;
  const foreign = count((word) => FOREIGN.test(word) || /[^a-z]/i.test(word));
  const english = count((word) => ONLY_ENGLISH.test(word));
  const likely = count((word) => MAYBE_ENGLISH.test(word) || baseOf(word, "s") || baseOf(word, "ing"));
  if (english > 0) return foreign >= 3 * english + 1;
  return (foreign >= 2 && foreign >= likely) || (likely === 0 && words.length + foreign >= 5);
}
