import {
  type Dataset,
  type Diagnostic,
  finish,
  type Grammar,
  InputError,
  type Learner,
  type OptionSpecs,
  type OptionValues,
  type Run,
  type RunSettings,
  type Status,
} from "@harmonia/core";
import { emptyWeighting, listNames, toGrammar } from "@harmonia/core/authoring";
import { demotionOptions, weightingOptions } from "./options.js";
import { readEvidence } from "./pairs/evidence.js";
import { stratify } from "./ranking.js";
import type { Findings } from "./search/account.js";
import { findWeights } from "./weighting.js";

/**
 * Constraint demotion (Tesar and Smolensky 2000) as a learner.
 *
 * @example
 * train(constraintDemotion, data, { options: { algorithm: "lfcd" } });
 */
export const constraintDemotion: Learner<typeof demotionOptions> = oneStepLearner(
  {
    id: "demotion",
    summary: "constraint demotion: finds an OT ranking that gives every winner",
    models: ["ot"],
    options: demotionOptions,
  },
  (data, options) => {
    const { grammar, findings } = finish(stratify(readEvidence(data, options.apriori), options));
    return { grammar, ...findings };
  },
);

/**
 * Harmonic Grammar by linear programming (Potts and others 2010) as a learner.
 *
 * @example
 * train(linearProgram, data);
 */
export const linearProgram: Learner<typeof weightingOptions> = oneStepLearner(
  {
    id: "linear-program",
    summary: "finds the least Harmonic Grammar weights that give every winner",
    models: ["hg"],
    options: weightingOptions,
  },
  findWeights,
);

/** A learner that takes all the data in one step, and refuses data that no grammar gives. */
function oneStepLearner<Specs extends OptionSpecs>(
  description: Omit<Learner<Specs>, "start">,
  find: (data: Dataset, options: OptionValues<Specs>) => Findings & { grammar: Grammar | null },
): Learner<Specs> {
  return {
    ...description,
    steps: 1,
    start(data: Dataset, { model, steps, options }: RunSettings<Specs>): Run {
      let grammar: Grammar = toGrammar(data, emptyWeighting(data), model);
      let diagnostics: Diagnostic[] = [];
      let step = 0;
      return {
        advance(count: number): Status {
          if (step < Math.min(1, steps, count)) {
            const found = find(data, options);
            if (!found.grammar) {
              throw new InputError(
                `No ${model.id.toUpperCase()} grammar gives the winners of ${listNames(found.conflict?.inputs ?? [])}. The rank command shows why.`,
              );
            }
            [grammar, diagnostics, step] = [found.grammar, found.diagnostics, 1];
          }
          return { step, done: step >= Math.min(1, steps) };
        },
        grammar: (): Grammar => JSON.parse(JSON.stringify(grammar)),
        diagnostics: (): Diagnostic[] => diagnostics,
      };
    },
  };
}
