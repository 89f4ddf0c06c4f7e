import type { FittedModel, Learner, Run, Status } from "@harmonia/core";
import { stringAt } from "./automaton/strings.js";
import type { PhonotacticGrammar } from "./grammar/grammar.js";
import { phonotacticScorer } from "./grammar/score.js";
import { type Learning, learnPhonotacticsInChunks } from "./learn.js";
import { phonotacticOptions } from "./options.js";
import type { Lexicon } from "./words/lexicon.js";

/**
 * The phonotactic learner as one of core's learners. A step is a small part of a round of the search.
 *
 * @example
 * train(phonotactic, createLexicon(words), { options: { maxConstraints: 20 } }).grammar;
 */
export const phonotactic: Learner<typeof phonotacticOptions, Lexicon, PhonotacticGrammar> = {
  id: "phonotactic",
  summary: "find and weigh constraints on sequences, from a word list",
  options: phonotacticOptions,
  models: ["maxent"],
  steps: 10_000_000,
  learns: {
    fitted: fittedPhonotactics,
    weights: ({ constraints }) =>
      Object.fromEntries(constraints.map(({ name, weight }) => [name, weight])),
  },
  start(lexicon, { options, random, steps }): Run<PhonotacticGrammar> {
    const chunks = learnPhonotacticsInChunks(lexicon, options, random);
    let latest = chunks.next();
    let step = 0;
    const learned = (): Learning => (latest.done ? latest.value : latest.value.soFar());
    return {
      advance(more: number): Status {
        for (const end = Math.min(steps, step + more); step < end && !latest.done; step++)
          latest = chunks.next();
        return { step, done: latest.done || step === steps };
      },
      grammar: () => learned().grammar,
      diagnostics: () => learned().diagnostics,
    };
  },
};

/** A grammar as something that gives each word of a list its probability. */
export function fittedPhonotactics(grammar: PhonotacticGrammar): FittedModel<Lexicon> {
  const score = phonotacticScorer(grammar);
  return {
    logProbabilities(data: Lexicon): Float64Array {
      const words = Array.from(data.counts, (_, at) =>
        Array.from(stringAt(data, at), (symbol) => data.inventory[symbol]),
      );
      return Float64Array.from(score(words), ({ logProbability }) => logProbability ?? Number.NaN);
    },
  };
}
