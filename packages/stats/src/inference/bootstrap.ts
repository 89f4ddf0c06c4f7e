import { createRandom, type Dataset, InputError } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import { criticalT, criticalZ } from "@harmonia/numerics";
import { looksLikeProportions } from "./data-diagnostics.js";
import { resampleTokens, resampleWords } from "./resample.js";
import type { Bootstrap } from "./result.js";
import { solve } from "./solve.js";

export interface BootstrapPlan extends Omit<Bootstrap, "weights"> {
  level: number;
  mixed: boolean;
  /** The least that each weight may be. */
  lower: Float64Array;
  /** Constraints whose weights are arbitrary, and so would be their spread. */
  unfixed: ReadonlySet<string>;
}

export function checkBootstrap(data: Dataset, resample: Bootstrap["resample"]): void {
  if (resample === "tokens" && looksLikeProportions(data)) {
    throw new InputError(
      "The frequencies look like proportions, so there are no tokens to resample. Give counts, or resample words.",
    );
  }
  if (resample === "words" && data.words.length < 2) {
    throw new InputError(
      "There is only one word, so there are no words to resample. Resample tokens.",
    );
  }
}

/** Refits resampled data, yielding after each sample. */
export function* bootstrap(
  data: Dataset,
  settings: FitSettings,
  { samples, resample, level, mixed, lower, unfixed }: BootstrapPlan,
): Generator<void, Bootstrap> {
  const draws = data.constraints.map(() => new Float64Array(samples));
  for (let sample = 0; sample < samples; sample++) {
    const random = createRandom(settings.seed ?? 1, sample);
    const drawn = (resample === "words" ? resampleWords : resampleTokens)(data, random);
    const { point } = solve(drawn, settings, mixed).estimate;
    for (const [column, weights] of draws.entries()) weights[sample] = point[column];
    yield;
  }
  const alike = mixed || settings.lexical || settings.weightBy === "types";
  const stretch =
    resample === "words" ? stretchFor(effectiveWords(data, Boolean(alike)), level) : 1;
  const weights = draws.map((values, column) => {
    if (unfixed.has(data.constraints[column])) return [data.constraints[column], null];
    const mean = values.sort().reduce((sum, value) => sum + value, 0) / samples;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (samples - 1);
    const middle = quantile(values, 0.5);
    const [low, high] = [(1 - level) / 2, (1 + level) / 2].map((share) =>
      Math.max(lower[column], middle + stretch * (quantile(values, share) - middle)),
    );
    return [data.constraints[column], { standardError: Math.sqrt(variance), low, high }];
  });
  return { samples, resample, weights: Object.fromEntries(weights) };
}

/** Percentiles from few words are too close, as z is beside t (Hesterberg 2015). */
function stretchFor(words: number, level: number): number {
  return (Math.sqrt(words / (words - 1)) * criticalT(level, words - 1)) / criticalZ(level);
}

/** How many words of equal say the data are worth (Kish 1965), but at least 3. */
function effectiveWords(data: Dataset, countAlike: boolean): number {
  const tokens = new Float64Array(data.words.length);
  data.tableauWord.forEach((word, tableau) => {
    tokens[word] += tableauTokens(data, tableau);
  });
  const says = countAlike ? tokens.map(Math.sign) : tokens;
  const total = says.reduce((sum, say) => sum + say, 0);
  return Math.max(3, total ** 2 / says.reduce((sum, say) => sum + say * say, 0));
}

function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (place % 1) * (above - below);
}
