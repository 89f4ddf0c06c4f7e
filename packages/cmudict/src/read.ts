import {
  CONSONANTS,
  isVowel,
  type Phone,
  type Stress,
  UNSTRESSED_VOWELS,
  VOWELS,
} from "./phones.js";

/** Core knows an InputError by its name, which spares this package a dependency on it. */
export function inputError(message: string): Error {
  return Object.assign(new Error(message), { name: "InputError" });
}

/** Each phone as ARPAbet writes it. A vowel may lack its stress. */
const WRITTEN = new Map<string, Phone>([
  ...[...CONSONANTS.keys(), ...VOWELS.keys()].map((symbol) => [symbol, { symbol }] as const),
  ...[...VOWELS.keys()].flatMap((symbol) =>
    ([0, 1, 2] as const).map((stress) => [symbol + stress, { symbol, stress }] as const),
  ),
]);

export function readArpabet(text: string): Phone[] {
  const phones = text
    .replace(/\s#.*/s, "")
    .trim()
    .toUpperCase()
    .split(/\s+/)
    .map((written): Phone => {
      const known = WRITTEN.get(written);
      if (known) return { symbol: known.symbol, stress: known.stress };
      throw inputError(
        `"${written}" in "${text}" is not an ARPAbet phone. Write phones apart, as in W AH1 G, or use IPA.`,
      );
    });
  const vowels = phones.filter(({ symbol }) => isVowel(symbol));
  if (vowels.length === 1) vowels[0].stress ??= 1;
  if (vowels.some(({ stress }) => stress === undefined)) {
    throw inputError(`Each vowel of "${text}" needs a stress: 1 primary, 2 secondary or 0 none.`);
  }
  return phones;
}

/** Other usual ways of writing the same sounds. A syllabic consonant is CMUdict's AH0 plus one. */
const RESPELLINGS: [RegExp, string][] = [
  [/^[/[]|[/\]]$|[ːˑʰ]|\u0361|\u035c|\u032f/g, ""],
  [/'/g, "ˈ"],
  [/g/g, "ɡ"],
  [/r/g, "ɹ"],
  [/ɫ/g, "l"],
  [/ʧ|c\u030c/g, "tʃ"],
  [/ʤ|j\u030c/g, "dʒ"],
  [/(.)\u0329/g, "ə$1"],
  [/ə\u02de|əɹ(?![aeiouɑæʌɔɛɪʊə])/g, "ɚ"],
  [/ɜ[ɹ\u02de]?/g, "ɝ"],
  [/əʊ|o(?![ʊɪ])/g, "oʊ"],
  [/oɪ/g, "ɔɪ"],
  [/e(?!ɪ)/g, "eɪ"],
  [/ɒ|a(?![ɪʊ])/g, "ɑ"],
];

const SYMBOLS = new Map(
  [...VOWELS, ...UNSTRESSED_VOWELS, ...CONSONANTS].map(([symbol, ipa]) => [ipa, symbol]),
);
const SEGMENT = new RegExp(`${[...SYMBOLS.keys()].filter((ipa) => ipa[1]).join("|")}|.`, "gsu");

export function readIpa(text: string): Phone[] {
  const spelt = RESPELLINGS.reduce(
    (ipa, [from, to]) => ipa.replace(from, to),
    text.trim().normalize("NFD"),
  );
  const phones: Phone[] = [];
  let stress: Stress = 0;
  for (const segment of spelt.match(SEGMENT) ?? []) {
    const symbol = SYMBOLS.get(segment);
    if (segment === "ˈ" || segment === "ˌ") stress = segment === "ˈ" ? 1 : 2;
    else if (symbol && isVowel(symbol)) {
      phones.push({ symbol, stress });
      stress = 0;
    } else if (symbol) phones.push({ symbol });
    else if (!/[.\s-]/.test(segment)) {
      throw inputError(`"${segment}" in "${text}" is not the IPA for a sound of English.`);
    }
  }
  if (phones.length === 0) throw inputError("A pronunciation is empty.");
  const vowels = phones.filter(({ symbol }) => isVowel(symbol));
  if (vowels.length === 1) vowels[0].stress ||= 1;
  if (vowels.length > 1 && vowels.every((vowel) => vowel.stress !== 1)) {
    throw inputError(`"${text}" needs a ˈ before its stressed syllable.`);
  }
  return phones;
}
