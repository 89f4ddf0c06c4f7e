import type { FittedModel, Learner, Run, Status } from "@harmonia/core";
import { inflect } from "./inflect.js";
import { type InflectionGrammar, learnInflection } from "./learn.js";
import { inflectionOptions } from "./options.js";
import type { PairLexicon } from "./words/lexicon.js";

/**
 * Minimal generalization as one of core's learners. It learns in one step.
 *
 * @example
 * const { grammar } = train(minimalGeneralization, createPairs(pairs), { options: { share: true } });
 */
export const minimalGeneralization: Learner<
  typeof inflectionOptions,
  PairLexicon,
  InflectionGrammar
> = {
  id: "minimal-generalization",
  summary: "find rules of inflection, from pairs of forms",
  options: inflectionOptions,
  models: ["maxent"],
  steps: 1,
  learns: { fitted, weights: ({ weights }) => ({ ...weights }) },
  start(lexicon, { options }): Run<InflectionGrammar> {
    const grammar = learnInflection(lexicon, options);
    let step = 0;
    return {
      advance(more: number): Status {
        step = Math.min(1, step + more);
        return { step, done: step === 1 };
      },
      grammar: () => grammar,
      diagnostics: () => [...grammar.diagnostics],
    };
  },
};

function fitted(grammar: InflectionGrammar): FittedModel<PairLexicon> {
  return {
    logProbabilities({ entries }: PairLexicon): Float64Array {
      const { predictions } = inflect(grammar, entries, { examples: 0 });
      const known = new Map(
        predictions.map((row) => [`${row.input}\t${row.output}`, row.probability]),
      );
      return Float64Array.from(entries, ({ input, output }) =>
        Math.log(known.get(`${input}\t${output}`) ?? 0),
      );
    },
  };
}
