import { type Diagnostic, finish, mapProgress } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { type Assess, assessor, type Weights } from "./models/maxent.js";
import { fitWeights } from "./models/training.js";
import { type InflectionOptions, inflectionOptions } from "./options.js";
import { learnRules, type Rules } from "./rules/rules.js";
import type { PairLexicon } from "./words/lexicon.js";

/** What is learned from a lexicon. Pass it to `inflect`, `islands` or `leaveOneOut`. */
export interface InflectionGrammar {
  readonly lexicon: PairLexicon;
  readonly options: InflectionOptions;
  /** Of the MaxEnt model that combines rules, analogy and phonotactics. */
  readonly weights: Weights;
  readonly diagnostics: readonly Diagnostic[];
  readonly rules: Rules;
  readonly assess: Assess;
}

export type InflectionSettings = Partial<InflectionOptions> & {
  /** Left out: they are fitted to the lexicon. */
  weights?: Weights;
};

/**
 * Learns rules by minimal generalization, and weighs them against analogy and phonotactics.
 *
 * @example
 * const grammar = learnInflection(createPairs(pairs), { lowerLimit: 0.55 });
 * inflect(grammar, ["splɪŋ"]).predictions;
 */
export function learnInflection(
  lexicon: PairLexicon,
  settings: InflectionSettings = {},
): InflectionGrammar {
  return finish(learnInflectionInChunks(lexicon, settings));
}

/** As `learnInflection`, yielding the share of the work that is done. */
export function* learnInflectionInChunks(
  lexicon: PairLexicon,
  { weights, ...given }: InflectionSettings = {},
): Generator<number, InflectionGrammar> {
  const options = resolveOptions(inflectionOptions, given, "minimal generalization");
  const rules = learnRules(lexicon, options);
  const assess = assessor(lexicon.alphabet, rules, options.sensitivity);
  return {
    lexicon,
    options,
    weights: weights ?? (yield* weigh(rules, assess)),
    diagnostics: [...lexicon.diagnostics, ...rules.diagnostics],
    rules,
    assess,
  };
}

/** Fitting needs nearly every rule, so they are found first, where there can be pauses. */
function* weigh({ families, entries }: Rules, assess: Assess): Generator<number, Weights> {
  for (const [done, family] of families.entries()) {
    yield* mapProgress(family.learn(), () => done / families.length / 2);
  }
  return yield* mapProgress(fitWeights(entries, assess), (share) => (1 + share) / 2);
}
