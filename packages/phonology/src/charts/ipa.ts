import { type Chart, type ChartRow, createChart } from "./chart.js";
import { FEATURES, type FeatureValue, valuesOf } from "./features.js";
import { symbolPairs, TIE } from "./marks.js";

/** What a segment is unless its place or manner says otherwise. Features not named are 0. */
const UNMARKED = `-syl +cons -son -cont -approx -nas -voice -sg -cg -lab -round -cor -lat -dor -long
  -stress -tap -trill -labiodental -click -main -diphthong`;

const ALVEOLAR = "+cor +ant -distr -strid";
const POSTALVEOLAR = "+cor -ant +distr -strid";
const PALATAL = "+dor +high -low +front -back";
const VELAR = "+dor +high -low";
const BACK = "+dor +high -low -front +back";

/** The columns of the consonant table. */
const PLACES = [
  "+lab",
  "+lab +labiodental",
  "+cor +ant +distr -strid",
  ALVEOLAR,
  POSTALVEOLAR,
  "+cor -ant -distr -strid",
  `+cor +ant +distr -strid ${PALATAL}`,
  `${POSTALVEOLAR} ${PALATAL}`,
  VELAR,
  "+dor -high -low -front +back",
  "+dor -high +low -front +back",
];

const FRICATIVE = "+cont +delrel";
const LIQUID = "+son +cont +approx +voice";
const GLIDE = `${LIQUID} -cons`;

/** Bilabial, labiodental, dental, alveolar, postalveolar, retroflex, alveolopalatal, palatal, velar, uvular, pharyngeal. */
const CONSONANTS: [symbols: string, manner: string][] = [
  ["p . . t . ʈ . c k q ʡ", "-delrel"],
  ["b . . d . ɖ . ɟ g ɢ .", "-delrel +voice"],
  ["ɓ . . ɗ . ᶑ . ʄ ɠ ʛ .", "-delrel +voice +cg"],
  ["ʘ . ǀ ǃ . . . ǂ . . .", "-delrel +click"],
  ["ɸ f θ . . . . ç x χ ħ", FRICATIVE],
  ["β v ð . . . . ʝ ɣ ʁ ʕ", `${FRICATIVE} +voice`],
  [". . . s ʃ ʂ ɕ . . . .", `${FRICATIVE} +strid`],
  [". . . z ʒ ʐ ʑ . . . .", `${FRICATIVE} +strid +voice`],
  [". . . t͡s t͡ʃ ʈ͡ʂ t͡ɕ . . . .", "+delrel +strid"],
  [". . . d͡z d͡ʒ ɖ͡ʐ d͡ʑ . . . .", "+delrel +strid +voice"],
  [". . . ɬ . . . . . . .", `${FRICATIVE} +lat`],
  [". . . ɮ . . . . . . .", `${FRICATIVE} +lat +voice`],
  ["m ɱ . n . ɳ . ɲ ŋ ɴ .", "+son +nas +voice"],
  [". . . l . ɭ . ʎ ʟ . .", `${LIQUID} +lat`],
  [". . . . . ɻ . . . . .", LIQUID],
  ["ʙ . . r . . . . . ʀ .", `${LIQUID} +trill`],
  [". ⱱ . ɾ . ɽ . . . . .", `${LIQUID} +tap`],
  [". ʋ . . ɹ . . . . . .", GLIDE],
];

const ROUND = "+lab +round";
const VOWEL = `${GLIDE} +syl +dor`;
const MID_CENTRAL = `${VOWEL} -high -low -front -back`;

/** The columns of the vowel table: front, central and back, each unrounded and then rounded. */
const BACKNESS = ["+front -back", "-front -back", "-front +back"].flatMap((place) => [
  place,
  `${place} ${ROUND}`,
]);

const VOWELS: [symbols: string, height: string][] = [
  ["i y ɨ ʉ ɯ u", `${VOWEL} +high -low +tense`],
  ["ɪ ʏ ᵻ ᵿ . ʊ", `${VOWEL} +high -low -tense`],
  ["e ø ɘ ɵ ɤ o", `${VOWEL} -high -low +tense`],
  ["ɛ œ ə ɞ ʌ ɔ", `${VOWEL} -high -low -tense`],
  ["æ ɶ a . ɑ ɒ", `${VOWEL} -high +low`],
];

const OTHERS: [symbol: string, values: string][] = [
  ["ʔ", "-delrel +cg"],
  ["h", `${FRICATIVE} -cons +sg`],
  ["ɦ", `${FRICATIVE} -cons +sg +voice`],
  ["j", `${GLIDE} ${PALATAL} +tense`],
  ["ɥ", `${GLIDE} ${PALATAL} ${ROUND} +tense`],
  ["ɰ", `${GLIDE} ${VELAR} +tense`],
  ["w", `${GLIDE} ${BACK} ${ROUND} +tense`],
  ["ʍ", `${FRICATIVE} -cons +sg ${BACK} ${ROUND} +tense`],
  ["ɫ", `${LIQUID} +lat ${ALVEOLAR} ${BACK} -high`],
  ["ɺ", `${LIQUID} +lat +tap ${ALVEOLAR}`],
  ["ɧ", `${FRICATIVE} ${POSTALVEOLAR} +strid ${VELAR}`],
  ["ǁ", `-delrel +click +lat ${ALVEOLAR}`],
  ["ɜ", `${MID_CENTRAL} -tense`],
  ["ɐ", `${MID_CENTRAL} +low -tense`],
  ["ɚ", `${MID_CENTRAL} -tense ${POSTALVEOLAR}`],
  ["ɝ", `${MID_CENTRAL} +tense ${POSTALVEOLAR}`],
];

/** Americanist letters, which phonologists mix with the IPA. */
export const AMERICANIST = symbolPairs(
  "š ʃ, ž ʒ, č t͡ʃ, ǰ d͡ʒ, ñ ɲ, ü y, ö ø, ä æ, ı ɯ, ṭ ʈ, ḍ ɖ, ṇ ɳ, ṣ ʂ, ẓ ʐ, ḷ ɭ, ł ɬ",
);

function row(symbol: string, shorthand: string): ChartRow {
  const given = new Map<string, FeatureValue>(valuesOf(`${UNMARKED} ${shorthand}`));
  const aliases = [...AMERICANIST].filter(([, ipa]) => ipa === symbol).map(([letter]) => letter);
  if (symbol === `ʈ${TIE}ʂ`) aliases.push(`t${TIE}ʂ`);
  if (symbol === `ɖ${TIE}ʐ`) aliases.push(`d${TIE}ʐ`);
  return { symbol, aliases, values: FEATURES.map((feature) => given.get(feature)) };
}

function table(lines: [string, string][], columns: string[]): ChartRow[] {
  return lines.flatMap(([symbols, values]) =>
    symbols
      .split(" ")
      .flatMap((symbol, at) => (symbol === "." ? [] : [row(symbol, `${columns[at]} ${values}`)])),
  );
}

let chart: Chart | undefined;

/**
 * The built-in chart: the IPA's letters, with rules for its diacritics.
 * @example
 * const chart = ipaChart();
 * chart.segment("tʰ").values[chart.feature("sg")]; // "+"
 */
export function ipaChart(): Chart {
  chart ??= createChart(FEATURES, [
    ...table(CONSONANTS, PLACES),
    ...table(VOWELS, BACKNESS),
    ...OTHERS.map(([symbol, values]) => row(symbol, values)),
  ]);
  return chart;
}
