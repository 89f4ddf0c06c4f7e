import {
  ACCENTS,
  DIACRITICS,
  ON_CORONALS,
  PRENASALS,
  STRESSES,
  TIE,
  TONE_LETTERS,
  toneValues,
} from "./marks.js";
import type { Segment } from "./segment.js";

/** What deriving a segment needs from a chart. */
interface Source {
  listed(symbol: string): Segment | undefined;
  findFeature(name: string): number;
  modify(base: Segment, symbol: string, effect: string, plain?: Segment): Segment | undefined;
}

const ORDER = [...DIACRITICS.keys()];
const isTone = (mark: string): boolean => ACCENTS.has(mark) || TONE_LETTERS.includes(mark);

/** The segment that a respelled symbol stands for: listed ones with marks, or two tied together. */
export function derive(symbol: string, chart: Source): Segment | undefined {
  const listed = chart.listed(symbol);
  if (listed || symbol.length < 2) return listed;
  const letters = [...symbol];
  const stress = STRESSES.get(symbol[0]);
  if (stress) {
    const base = derive(symbol.slice(1), chart);
    if (!base?.syllabic || STRESSES.has(base.symbol[0])) return undefined;
    return chart.modify(base, symbol[0] + base.symbol, stress, base.plain ?? base);
  }
  const tone = letters.filter(isTone).join("");
  if (tone) {
    const base = derive(letters.filter((letter) => !isTone(letter)).join(""), chart);
    if (!base || isTone(letters[0]) || has(chart, base, "sonorant", "-")) return undefined;
    // An accent sits on the first letter, before any length mark.
    const written = ACCENTS.has(tone[0])
      ? base.symbol.replace(/^.(?:(?!\u0361)\p{M})*/u, `$&${tone}`)
      : base.symbol + tone;
    return chart.modify(base, written, toneValues(tone), base);
  }
  if (PRENASALS.includes(symbol[0])) {
    const base = derive(symbol.slice(1), chart);
    if (!base || !has(chart, base, "sonorant", "-")) return undefined;
    return chart.modify(base, symbol[0] + base.symbol, "+nasal");
  }
  return withDiacritic(letters, chart) ?? tied(symbol, chart);
}

function has(chart: Source, segment: Segment, feature: string, value: string): boolean {
  return segment.values[chart.findFeature(feature)] === value;
}

/** Takes off the mark that is written last by convention, so that tʰː and tːʰ are one segment. */
function withDiacritic(letters: string[], chart: Source): Segment | undefined {
  const start = letters.findLastIndex((letter) => !DIACRITICS.has(letter)) + 1;
  const marks = letters.slice(start).sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  const mark = marks.pop();
  if (start === 0 || mark === undefined) return undefined;
  const base = derive([...letters.slice(0, start), ...marks].join("").normalize("NFD"), chart);
  if (!base) return undefined;
  const onCoronal = has(chart, base, "coronal", "+") ? ON_CORONALS.get(mark) : undefined;
  return chart.modify(base, base.symbol + mark, onCoronal ?? DIACRITICS.get(mark) ?? "");
}

/** Affricates, double articulations, prenasalised stops, diphthongs, and long segments written twice. */
function tied(symbol: string, chart: Source): Segment | undefined {
  const at = symbol.indexOf(TIE);
  if (at < 0) return undefined;
  const untied = chart.listed(symbol.replace(TIE, ""));
  if (untied) return untied;
  const [first, second] = [symbol.slice(0, at), symbol.slice(at + 1)].map((s) => derive(s, chart));
  if (!first || !second) return undefined;
  const is = (segment: Segment, values: string): boolean =>
    values.split(" ").every((value) => has(chart, segment, value.slice(1), value[0]));
  const joined = (base: Segment, effect: string): Segment | undefined =>
    chart.modify(base, first.symbol + TIE + second.symbol, effect);
  if (first === second) return joined(first, "+long");
  if (first.syllabic && is(second, "-cons +son")) {
    return joined(first, `+diphthong ${is(second, "+front") ? "+" : "-"}front_glide`);
  }
  if (second.syllabic && is(first, "-cons +son")) return joined(second, "+diphthong");
  if (is(first, "-son -cont") && is(second, "-son +cont")) return joined(second, "-cont +delrel");
  if (is(first, "+nasal -syl") && is(second, "-son")) return joined(second, "+nasal");
  const isDouble = is(first, "-cont -lab") && is(second, "-cont +lab");
  return isDouble ? joined(first, "+lab") : undefined;
}
