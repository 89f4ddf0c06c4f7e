import type { Chart } from "./chart.js";
import { type FeatureValue, valuesOf } from "./features.js";
import { ACCENTS, DIACRITICS, respell, STRESSES, toneValues } from "./marks.js";
import type { Segment } from "./segment.js";

/** The feature values that a diacritic, accent or stress mark stands for, the chief one first. */
export function markValues(
  typed: string,
  accents: "tone" | "stress" = "tone",
): { feature: string; value: FeatureValue }[] {
  const asStress = accents === "stress" ? { "\u0301": "ˈ", "\u0300": "ˌ" }[typed] : undefined;
  const mark = asStress ?? respell(typed);
  const effect = ACCENTS.has(mark)
    ? toneValues(mark)
    : (STRESSES.get(mark) ?? DIACRITICS.get(mark));
  return valuesOf(effect ?? "").map(([feature, value]) => ({ feature, value }));
}

/**
 * The segments that a change of features might turn this one into: any letter with the same marks,
 * and the same letter with a mark fewer. In the IPA it may also gain a mark for what has no letters
 * of its own: length, stress, aspiration, ejection, or a vowel's nasality.
 */
export function variantsOf(chart: Chart, segment: Segment): Segment[] {
  const symbol = segment.symbol.normalize("NFD");
  const [, before, rest] = /^([ˈˌ]?)(.*)$/su.exec(symbol) as string[];
  let length = rest.length;
  while (length > 0 && !chart.listed(rest.slice(0, length))) length--;
  const isListed = chart.listed(symbol) !== undefined;
  const letters = chart.segments.map((letter) =>
    isListed || length === 0 ? letter.symbol : before + letter.symbol + rest.slice(length),
  );
  const fewer = isListed ? [] : [...symbol].map((mark) => symbol.replace(mark, ""));
  const isObstruent = segment.values[chart.findFeature("sonorant")] === "-";
  const more = [
    `${symbol}ː`,
    ...(segment.syllabic
      ? [`ˈ${symbol}`, `${symbol}\u0303`]
      : isObstruent
        ? [`${symbol}ʰ`, `${symbol}ʼ`]
        : []),
  ];
  const isIpa = chart.listed("ɶ") !== undefined;
  return [...letters, ...fewer, ...(isIpa ? more : [])].flatMap((each) => chart.find(each) ?? []);
}
