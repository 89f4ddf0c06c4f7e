import { type Chart, type ChartRow, createChart } from "./chart.js";
import { ipaChart } from "./ipa.js";
import { symbolPairs, TIE } from "./marks.js";

/** ARPAbet to broad General American IPA. */
export const ARPABET = {
  vowels: symbolPairs(
    "AA ɑ, AE æ, AH ʌ, AO ɔ, AW aʊ, AY aɪ, EH ɛ, ER ɝ, EY eɪ, IH ɪ, IY i, OW oʊ, OY ɔɪ, UH ʊ, UW u",
  ),
  unstressedVowels: symbolPairs("AH ə, ER ɚ"),
  consonants: symbolPairs(
    `B b, CH tʃ, D d, DH ð, F f, G ɡ, HH h, JH dʒ, K k, L l, M m, N n, NG ŋ, P p, R ɹ, S s, SH ʃ,
     T t, TH θ, V v, W w, Y j, Z z, ZH ʒ`,
  ),
};

let chart: Chart | undefined;

/** CMUdict's symbols, with the features of their IPA. A vowel may have a stress digit or none. */
export function arpabetChart(): Chart {
  const row = (symbol: string, ipa: string, stress = "", plain?: string): ChartRow => ({
    symbol,
    plain,
    values: ipaChart().segment(stress + [...ipa].join(TIE)).values,
  });
  chart ??= createChart(ipaChart().features, [
    ...Array.from(ARPABET.consonants, ([symbol, ipa]) => row(symbol, ipa)),
    ...[...ARPABET.vowels].flatMap(([symbol, ipa]) => [
      row(symbol, ipa),
      row(`${symbol}0`, ARPABET.unstressedVowels.get(symbol) ?? ipa, "", symbol),
      row(`${symbol}1`, ipa, "ˈ", symbol),
      row(`${symbol}2`, ipa, "ˌ", symbol),
    ]),
  ]);
  return chart;
}

/** The built-in chart for some forms: ARPAbet if most are capitals set apart by spaces, else the IPA. */
export function chartFor(forms: Iterable<string>): Chart {
  let lead = 0;
  for (const form of forms) {
    if (/[A-Z][012]? +[A-Z]|^[A-Z]{2}[012]$/.test(form)) lead++;
    else if (/[^\sA-Z012]/.test(form)) lead--;
    if (Math.abs(lead) > 20) break;
  }
  return lead > 0 ? arpabetChart() : ipaChart();
}
