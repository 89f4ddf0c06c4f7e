import { type Dataset, finish, type Grammar, type OptionValues } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { findGangs, type Gang } from "./hg/gangs.js";
import { harmonicGrammar } from "./hg/linear-program.js";
import { weightingOptions } from "./options.js";
import { optimalityTheory } from "./ot/demotion.js";
import { readEvidence } from "./pairs/evidence.js";
import { account, type Findings } from "./search/account.js";

const MOST_GANGS = 20;

export interface HgWeights extends Findings {
  /** The weights of least sum, or null if none give the winners. */
  grammar: Grammar | null;
  /** The constraints that must add up under these weights. Empty if OT gives the winners too. */
  gangs: Gang[];
}

/**
 * Finds Harmonic Grammar weights that give the observed winners, by linear programming.
 *
 * @example
 * findWeights(data).grammar?.weights;
 */
export function findWeights(
  data: Dataset,
  given: Partial<OptionValues<typeof weightingOptions>> = {},
): HgWeights {
  return finish(findWeightsInChunks(data, given));
}

export function* findWeightsInChunks(
  data: Dataset,
  given: Partial<OptionValues<typeof weightingOptions>>,
): Generator<void, HgWeights> {
  const { apriori, searchLimit } = resolveOptions(weightingOptions, given, "Weighting");
  const evidence = readEvidence(data, apriori);
  // Parses that a ranking gives come first, so that a gang is named only if one is needed.
  const hidden = evidence.demands.some(({ winners }) => winners.length > 1);
  const ranked = hidden ? yield* account(optimalityTheory, evidence, searchLimit) : undefined;
  const { values, pairs, findings } = ranked?.values
    ? { ...ranked, values: harmonicGrammar.solve(data.constraints.length, ranked.pairs) }
    : yield* account(harmonicGrammar, evidence, searchLimit);
  if (!values) return { grammar: null, gangs: [], ...findings };

  const gangs = findGangs(evidence, pairs, values, MOST_GANGS + 1);
  if (gangs.length > MOST_GANGS) {
    const message = `Only the first ${MOST_GANGS} gangs are named; there are more.`;
    findings.diagnostics.push({ kind: "more-gangs", constraints: [], message });
  }
  const grammar = harmonicGrammar.grammar(data, values);
  return { grammar, gangs: gangs.slice(0, MOST_GANGS), ...findings };
}
