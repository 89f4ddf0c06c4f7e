export const TIE = "\u0361";

/** Reads the shorthand "a b, c d" as a map from a to b and from c to d. */
export function symbolPairs(text: string): ReadonlyMap<string, string> {
  return new Map(text.split(/,\s+/).map((pair) => pair.split(" ") as [string, string]));
}

/** What each diacritic does to the segment before it, in the order in which they are written. */
export const DIACRITICS = new Map([
  ["\u0329", "+syl"],
  ["\u032f", "-syl"],
  ["\u0325", "-voice"],
  ["\u032c", "+voice"],
  ["\u0324", "+sg"],
  ["\u0330", "+cg"],
  ["\u032a", "+distr +ant"],
  ["\u033a", "-distr"],
  ["\u033b", "+distr"],
  ["\u031f", "+front -back"],
  ["\u0320", "-front +back"],
  ["\u0308", "-front -back"],
  ["\u0318", "+tense"],
  ["\u0319", "-tense"],
  ["\u0339", "+round +lab"],
  ["\u031c", "-round"],
  ["\u031d", ""],
  ["\u031e", ""],
  ["\u0306", "-long"],
  ["\u0348", "+cg"],
  ["\u0303", "+nasal"],
  ["\u0328", "+nasal"],
  ["\u0334", "+dor -high -low -front +back"],
  ["\u031a", ""],
  ["˞", "+cor -ant +distr -strid"],
  ["ⁿ", ""],
  ["ˡ", ""],
  ["ʷ", "+round +lab"],
  ["ʲ", "+dor +high -low +front -back"],
  ["ˠ", "+dor +high -low -front +back"],
  ["ˤ", "+dor -high +low -front +back"],
  ["ʰ", "+sg -cg"],
  ["ʱ", "+sg -cg"],
  ["ʼ", "+cg -sg"],
  ["ˀ", "+cg -sg"],
  ["ˑ", "+long"],
  ["ː", "+long"],
]);

/** Advancing and retracting move a coronal along the palate, and mean other features there. */
export const ON_CORONALS = new Map([
  ["\u031f", "+ant"],
  ["\u0320", "-ant +distr"],
]);

/** Written before an obstruent, these make it prenasalised. */
export const PRENASALS = "ᵐⁿᵑᶮᶬᶯᶰ";

export const STRESSES = new Map([
  ["ˈ", "+stress +main"],
  ["ˌ", "+stress -main"],
]);

/** Tone accents, as the pitches from 1 to 5 that they stand for. */
export const ACCENTS = new Map([
  ["\u030b", "5"],
  ["\u0301", "4"],
  ["\u0304", "3"],
  ["\u0300", "2"],
  ["\u030f", "1"],
  ["\u030c", "24"],
  ["\u0302", "42"],
]);
export const TONE_LETTERS = "˩˨˧˦˥¹²³⁴⁵";

/** A contour has the high or low of its start. */
export function toneValues(marks: string): string {
  const pitches = [...marks]
    .map((mark) => ACCENTS.get(mark) ?? (TONE_LETTERS.indexOf(mark) % 5) + 1)
    .join("");
  const sign = (holds: boolean): string => (holds ? "+" : "-");
  const start = Number(pitches[0]);
  return `${sign(start > 3)}hitone ${sign(start < 3)}lotone ${sign(new Set(pitches).size > 1)}contour`;
}

/** Characters that people type for one another. */
const RESPELLINGS = symbolPairs(
  `ɡ g, : ː, ꞉ ː, ∶ ː, ' ʼ, ’ ʼ, \u035c \u0361, \u030a \u0325, \u030d \u0329, \u0311 \u032f, ˁ ˤ,
   ʦ t͡s, ʣ d͡z, ʧ t͡ʃ, ʤ d͡ʒ, ʨ t͡ɕ, ʥ d͡ʑ, ǝ ə, ε ɛ, ɩ ɪ, ɷ ʊ, φ ɸ, γ ɣ`,
);

/** Characters with no width, which come along with text copied from a page. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** One spelling for all the ways of typing a symbol. */
export function respell(text: string): string {
  return Array.from(text.normalize("NFD"), (letter) => RESPELLINGS.get(letter) ?? letter)
    .join("")
    .normalize("NFD");
}
