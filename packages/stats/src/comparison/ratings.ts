import {
  type Dataset,
  type Diagnostic,
  type FittedModel,
  fittedGrammar,
  type Grammar,
  InputError,
} from "@harmonia/core";
import {
  evaluatorOf,
  harmonies,
  listNames,
  owners,
  type SamplingOptions,
} from "@harmonia/core/authoring";
import { type Correlation, correlate } from "./correlation.js";

/** One judgement of one form: a rating, a share of responses, or 0 or 1 for a single response. */
export interface Rating {
  /** Needed only if the output is a candidate of several inputs. */
  input?: string;
  output: string;
  /** What was presented, if several items stand for one form, as wug words do for an onset. */
  item?: string;
  rating: number;
}

export interface RatedForm {
  item: string;
  input: string;
  output: string;
  /** The mean of this many judgements. */
  rating: number;
  judgements: number;
  /** That of the form's best parse. Null unless the model is a weighted grammar. */
  harmony: number | null;
  probability: number;
}

export interface RatingsFit {
  items: RatedForm[];
  /** With the mean ratings, an item a point. Null where a correlation does not exist. */
  correlations: Record<"harmony" | "probability" | "logProbability", Correlation | null>;
  diagnostics: Diagnostic[];
}

/**
 * Sets the predictions of a grammar, or of anything that gives probabilities, beside speakers'
 * judgements.
 *
 * @example
 * const { correlations } = scoreRatings(data, grammar, [{ output: "blick", rating: 6 }, ...more]);
 */
export function scoreRatings(
  data: Dataset,
  model: Grammar | FittedModel,
  ratings: readonly Rating[],
  sampling?: SamplingOptions,
): RatingsFit {
  const surfaceWord = owners(data.surfaceStart).map((tableau) => data.tableauWord[tableau]);
  const isGrammar = !("logProbabilities" in model);
  const logSurface = (isGrammar ? fittedGrammar(model, sampling) : model).logProbabilities(data);
  const harmony = isGrammar ? bestHarmonies(data, model) : logSurface;
  const surfaces = findSurfaces(data, surfaceWord, harmony, ratings);

  const groups = new Map<string, { surface: number; item?: string; values: number[] }>();
  ratings.forEach(({ item, rating }, at) => {
    if (!Number.isFinite(rating)) throw new InputError(`Rating ${at + 1} is not a number.`);
    const key = `${surfaces[at]} ${item?.normalize() ?? ""}`;
    const group = groups.get(key) ?? { surface: surfaces[at], item, values: [] };
    groups.set(key, group);
    group.values.push(rating);
  });
  if (groups.size < 3) {
    throw new InputError(
      `A correlation needs at least 3 rated items, and there are ${groups.size}.`,
    );
  }
  const weighted = isGrammar && !evaluatorOf(model.model).ranks;
  const items = Array.from(groups.values(), ({ surface, item, values }): RatedForm => {
    const [input, output] = [data.words[surfaceWord[surface]], data.surfaces[surface]];
    return {
      item: item || (data.words.length > 1 ? `${input} → ${output}` : output),
      input,
      output,
      rating: values.reduce((sum, value) => sum + value) / values.length,
      judgements: values.length,
      harmony: weighted ? harmony[surface] : null,
      probability: Math.exp(logSurface[surface]),
    };
  });

  const means = items.map(({ rating }) => rating);
  const against = (value: (surface: number) => number): Correlation | null =>
    correlate(
      Array.from(groups.values(), ({ surface }) => value(surface)),
      means,
    );
  const correlations = {
    harmony: weighted ? against((surface) => harmony[surface]) : null,
    probability: against((surface) => Math.exp(logSurface[surface])),
    logProbability: against((surface) => logSurface[surface]),
  };
  const message = correlations.probability
    ? "Some rated forms have probability 0, so there is no correlation with log probability."
    : "The ratings, or the probabilities of the rated forms, are all the same, so they have no correlation.";
  const missing = { kind: "no-correlation", constraints: [], message };
  return { items, correlations, diagnostics: correlations.logProbability ? [] : [missing] };
}

function bestHarmonies(data: Dataset, grammar: Grammar): Float64Array {
  const best = new Float64Array(data.surfaces.length).fill(-Infinity);
  harmonies(data, grammar).forEach((value, row) => {
    best[data.rowSurface[row]] = Math.max(best[data.rowSurface[row]], value);
  });
  return best;
}

/** The surface that each rating is of. Repeats of a word's tableau are one form. */
function findSurfaces(
  data: Dataset,
  surfaceWord: Int32Array,
  harmony: Float64Array,
  ratings: readonly Rating[],
): number[] {
  const AMBIGUOUS = -1;
  const index = new Map<string, number>();
  const keyOf = (output: string, input?: string): string =>
    JSON.stringify([output, input]).normalize();
  data.surfaces.forEach((output, surface) => {
    for (const key of [keyOf(output), keyOf(output, data.words[surfaceWord[surface]])]) {
      const first = index.get(key) ?? surface;
      const same =
        surfaceWord[first] === surfaceWord[surface] && harmony[first] === harmony[surface];
      index.set(key, same ? first : AMBIGUOUS);
    }
  });
  const found = ratings.map(({ input, output }) => index.get(keyOf(output, input || undefined)));
  const refuse = (value: number | undefined, why: string): void => {
    const bad = ratings.filter((_, at) => found[at] === value);
    const names = new Set(
      bad.map(({ input, output }) => (input ? `${input} → ${output}` : output)),
    );
    if (names.size > 0)
      throw new InputError(`The ratings are of ${listNames([...names], 5)}, ${why}`);
  };
  refuse(undefined, "which the tableaux do not have. Add each as a candidate, with no frequency.");
  refuse(
    AMBIGUOUS,
    "which several different tableaux have. Give each rating an input that names one tableau.",
  );
  return found as number[];
}
