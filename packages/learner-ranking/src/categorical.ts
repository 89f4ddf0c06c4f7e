import { type Dataset, type Diagnostic, isInputError, type OptionValues } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { rankingOptions } from "./options.js";
import { findRanking, type Ranking } from "./ranking.js";
import { findWeights, type HgWeights } from "./weighting.js";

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
  const options = resolveOptions(rankingOptions, given, "Ranking");
  const ranking = model === "ot" ? findRanking(data, options) : undefined;
  const said = ranking?.diagnostics ?? [];
  if (ranking?.grammar) return { ranking, diagnostics: said };
  try {
    const { apriori, searchLimit } = options;
    const weighting = findWeights(data, { apriori, searchLimit });
    const more = weighting.diagnostics.filter(({ kind }) => !said.some((old) => old.kind === kind));
    return { ranking, weighting, diagnostics: [...said, ...more] };
  } catch (error) {
    if (!ranking || !isInputError(error)) throw error;
    const message = `Harmonic Grammar was tried too, with no answer. ${error.message}`;
    return { ranking, diagnostics: [...said, { kind: "hg-undecided", constraints: [], message }] };
  }
}
