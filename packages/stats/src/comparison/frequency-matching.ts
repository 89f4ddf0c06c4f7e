import type { Dataset } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import { counterpartKeys } from "../inference/counterparts.js";
import { pearson } from "./correlation.js";

const BINS = 10;

/** Observed proportions against predicted probabilities, over the tableaux that offer a choice. */
export interface FrequencyMatching {
  /** Of how inputs differ from one another. Null if the model gives them all the same odds. */
  correlation: number | null;
  /** Like the correlation, it counts every form equally, however often its input was heard. */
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
  const choices = [...data.tableauWord.keys()].filter(
    (at) => tableauTokens(data, at) > 0 && data.surfaceStart[at + 1] - data.surfaceStart[at] > 1,
  );
  for (const tableau of choices) {
    const [first, end] = [data.surfaceStart[tableau], data.surfaceStart[tableau + 1]];
    const tokens = tableauTokens(data, tableau);
    for (let s = first; s < end; s++) {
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
    correlation: correlateDepartures(counterpartKeys(data, choices), predicted, observed),
    meanError: observed.length > 0 ? error / observed.length : null,
    bins: bins.filter(({ forms }) => forms > 0),
  };
}

/**
 * Takes from each form the mean of its counterparts. Otherwise p and 1 − p are two points far
 * apart, and a model earns a high r just for knowing which choice is the commoner overall.
 */
function correlateDepartures(
  keys: readonly string[][],
  predicted: readonly number[],
  observed: readonly number[],
): number | null {
  const groups = new Map<string, { forms: number[]; choices: number }>();
  let form = 0;
  for (const tableau of keys) {
    for (const key of tableau) {
      const group = groups.get(key) ?? { forms: [], choices: tableau.length };
      groups.set(key, group);
      group.forms.push(form++);
    }
  }
  const departures = (values: readonly number[]): number[] =>
    [...groups.values()].flatMap(({ forms, choices }) => {
      // A tableau like no other, such as a list of onsets, has its forms compared with one another.
      const alone = forms.length === 1 && choices > 2;
      const mean = alone
        ? 1 / choices
        : forms.reduce((sum, at) => sum + values[at], 0) / forms.length;
      return forms.map((at) => (Math.abs(values[at] - mean) < 1e-9 ? 0 : values[at] - mean));
    });
  return pearson(departures(predicted), departures(observed));
}
