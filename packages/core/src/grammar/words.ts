import type { LexicalWeight } from "./grammar.js";
import type { Prediction } from "./predict.js";

/** What a grammar has memorised about one observed word. */
export interface WordProfile {
  input: string;
  tokens: number;
  /** The weight of its strongest UR constraint; null if none has any weight. */
  urWeight: number | null;
  /**
   * How far its predictions lie from those of the grammar alone: the total variation distance,
   * averaged over its tableaux. With two forms that is the difference in the probability of one.
   */
  idiosyncrasy: number;
}

export function profileWords(
  predictions: readonly Prediction[],
  lexical: readonly LexicalWeight[],
): WordProfile[] {
  const strongest = new Map<string, number>();
  for (const { input, weight } of lexical) {
    if (Math.abs(weight) > Math.abs(strongest.get(input) ?? 0)) strongest.set(input, weight);
  }
  const words = new Map<string, { tokens: number; gap: number; tableaux: number }>();
  predictions.forEach(({ tableau, input, count, predicted, grammarOnly }, at) => {
    const word = words.get(input) ?? { tokens: 0, gap: 0, tableaux: 0 };
    words.set(input, word);
    word.tokens += count;
    word.gap += Math.abs(predicted - grammarOnly);
    if (tableau !== predictions[at - 1]?.tableau) word.tableaux++;
  });
  return Array.from(words, ([input, { tokens, gap, tableaux }]) => ({
    input,
    tokens,
    urWeight: strongest.get(input) ?? null,
    // Under a noisy model the two estimates differ by chance even where nothing is memorised.
    idiosyncrasy: strongest.has(input) ? gap / 2 / tableaux : 0,
  })).filter(({ tokens }) => tokens > 0);
}

/** The words whose token counts have the same power of ten. Each counts once in the means. */
export interface FrequencyBand {
  /** Such as "10-99". */
  label: string;
  words: number;
  /** The geometric mean. */
  tokens: number;
  /** The share that have a UR constraint. */
  urShare: number;
  idiosyncrasy: number;
}

/** The bands that have any words, rarest first. */
export function frequencyBands(words: readonly Omit<WordProfile, "input">[]): FrequencyBand[] {
  const bands: (typeof words)[number][][] = [];
  for (const word of words) {
    const power = Math.max(0, Math.floor(Math.log10(word.tokens) + 1e-9));
    bands[power] ??= [];
    bands[power].push(word);
  }
  return bands.flatMap((band, power) => {
    const mean = (measure: (word: (typeof band)[number]) => number): number =>
      band.reduce((sum, word) => sum + measure(word), 0) / band.length;
    return {
      label: power > 0 ? `${10 ** power}-${10 ** (power + 1) - 1}` : "under 10",
      words: band.length,
      tokens: Math.exp(mean(({ tokens }) => Math.log(tokens))),
      urShare: mean(({ urWeight }) => +(urWeight !== null)),
      idiosyncrasy: mean(({ idiosyncrasy }) => idiosyncrasy),
    };
  });
}
