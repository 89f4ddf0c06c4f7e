import {
  type Dataset,
  type Diagnostic,
  finish,
  isInputError,
  type OptionValues,
} from "@harmonia/core";
import { halfwayAfter, resolveOptions } from "@harmonia/core/authoring";
import { rankingOptions } from "./options.js";
import { findRankingInChunks, type Ranking } from "./ranking.js";
import { findWeightsInChunks, type HgWeights } from "./weighting.js";

export interface CategoricalAnalysis {
  /** Absent if only weights were asked for. */
  ranking?: Ranking;
  /** Absent if a ranking gives the winners. */
  weighting?: HgWeights;
  /** Of both searches, each said once. */
  diagnostics: Diagnostic[];
}

/**
 * Finds a ranking or weights. Where no ranking will do, weights are tried: constraints may gang up.
 *
 * @example
 * findCategorical(data, "ot");
 */
export function findCategorical(
  data: Dataset,
  model: "ot" | "hg",
  given: Partial<OptionValues<typeof rankingOptions>> = {},
): CategoricalAnalysis {
  return finish(search(data, model, given));
}

/** Like `findCategorical`, but pauses often, with a guess at the share that is done. */
export function findCategoricalInChunks(
  data: Dataset,
  model: "ot" | "hg",
  given: Partial<OptionValues<typeof rankingOptions>> = {},
): Generator<number, CategoricalAnalysis> {
  return halfwayAfter(4, search(data, model, given));
}

function* search(
  data: Dataset,
  model: "ot" | "hg",
  given: Partial<OptionValues<typeof rankingOptions>>,
): Generator<void, CategoricalAnalysis> {
  const options = resolveOptions(rankingOptions, given, "Ranking");
  const ranking = model === "ot" ? yield* findRankingInChunks(data, options) : undefined;
  const said = ranking?.diagnostics ?? [];
  if (ranking?.grammar) return { ranking, diagnostics: said };
  try {
    const { apriori, searchLimit } = options;
    const weighting = yield* findWeightsInChunks(data, { apriori, searchLimit });
    const more = weighting.diagnostics.filter(({ kind }) => !said.some((old) => old.kind === kind));
    return { ranking, weighting, diagnostics: [...said, ...more] };
  } catch (error) {
    if (!ranking || !isInputError(error)) throw error;
    const message = `Harmonic Grammar was tried too, with no answer. ${error.message}`;
    return { ranking, diagnostics: [...said, { kind: "hg-undecided", constraints: [], message }] };
  }
}
