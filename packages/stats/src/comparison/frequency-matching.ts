import type { Dataset } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import { pearson } from "./correlation.js";

const BINS = 10;

/** Observed proportions against predicted probabilities, over the tableaux that offer a choice. */
export interface FrequencyMatching {
  /** These two count every form equally, however often its input was heard. */
  correlation: number | null;
  meanError: number | null;
  /** Forms grouped by predicted probability, each counted as often as its input was heard. */
  bins: { from: number; to: number; forms: number; predicted: number; observed: number }[];
}

export function frequencyMatching(
  data: Dataset,
  probabilities: ArrayLike<number>,
): FrequencyMatching {
  const [observed, predicted]: number[][] = [[], []];
  const sums = Array.from({ length: BINS }, () => ({
    forms: 0,
    chances: 0,
    expected: 0,
    heard: 0,
  }));
  for (const tableau of data.tableauWord.keys()) {
    const [first, end] = [data.surfaceStart[tableau], data.surfaceStart[tableau + 1]];
    const tokens = tableauTokens(data, tableau);
    for (let s = first; tokens > 0 && end - first > 1 && s < end; s++) {
      observed.push(data.counts[s] / tokens);
      predicted.push(probabilities[s]);
      const bin = sums[Math.min(BINS - 1, Math.floor(probabilities[s] * BINS))];
      bin.forms++;
      bin.chances += tokens;
      bin.expected += tokens * probabilities[s];
      bin.heard += data.counts[s];
    }
  }
  const error = observed.reduce((sum, share, at) => sum + Math.abs(share - predicted[at]), 0);
  const bins = sums.map(({ forms, chances, expected, heard }, at) => ({
    from: at / BINS,
    to: (at + 1) / BINS,
    forms,
    predicted: expected / chances,
    observed: heard / chances,
  }));
  return {
    correlation: pearson(predicted, observed),
    meanError: observed.length > 0 ? error / observed.length : null,
    bins: bins.filter(({ forms }) => forms > 0),
  };
}
