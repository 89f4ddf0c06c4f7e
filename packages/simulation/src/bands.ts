import { type Dataset, tableauTokens } from "@harmonia/core";

/** The observed words, grouped by the power of ten of their token counts. */
export interface Bands {
  /** Such as "10-99", rarest first. */
  labels: string[];
  /** For each word, its index in `labels`, or −1 if it was never observed. */
  wordBand: number[];
}

export function frequencyBands(data: Dataset): Bands {
  const powers = Array.from(wordTokens(data), (tokens) =>
    tokens > 0 ? Math.max(0, Math.floor(Math.log10(tokens) + 1e-9)) : -1,
  );
  const used = [...new Set(powers)].filter((power) => power >= 0).sort((a, b) => a - b);
  return {
    labels: used.map((power) =>
      power > 0 ? `${10 ** power}-${10 ** (power + 1) - 1}` : "under 10",
    ),
    wordBand: powers.map((power) => used.indexOf(power)),
  };
}

export function wordTokens(data: Dataset): Float64Array {
  const tokens = new Float64Array(data.words.length);
  data.tableauWord.forEach((word, tableau) => {
    tokens[word] += tableauTokens(data, tableau);
  });
  return tokens;
}
