import { InputError, type Learner } from "@harmonia/core";
import { batch } from "@harmonia/learner-batch";
import { gla, perceptron } from "@harmonia/learner-perceptron";
import { constraintDemotion, linearProgram } from "@harmonia/learner-ranking";
import { simulatedLikelihood } from "@harmonia/learner-simulated-likelihood";
import { urInduction } from "@harmonia/learner-ur-induction";
import { loadLearnerModule } from "./modules.js";

export const builtInLearners: Learner[] = [
  urInduction,
  perceptron,
  gla,
  batch,
  simulatedLikelihood,
  constraintDemotion,
  linearProgram,
];

/** A built-in learner by its id, or a user's from a file or an installed package. */
export async function loadLearner(idOrModule: string): Promise<Learner> {
  const builtIn = builtInLearners.find(({ id }) => id === idOrModule);
  if (builtIn) return builtIn;
  return loadLearnerModule(idOrModule).catch((error: Error) => {
    if (!error.message.includes(`Cannot find module '${idOrModule}'`)) throw error;
    const ids = builtInLearners.map(({ id }) => id).join(", ");
    throw new InputError(`There is no learner "${idOrModule}". Name one of ${ids}, or a module.`);
  });
}
