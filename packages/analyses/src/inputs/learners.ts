import type { Learner } from "@harmonia/core";
import { batch } from "@harmonia/learner-batch";
import { gla, perceptron } from "@harmonia/learner-perceptron";
import { constraintDemotion, linearProgram } from "@harmonia/learner-ranking";
import { simulatedLikelihood } from "@harmonia/learner-simulated-likelihood";
import { urInduction } from "@harmonia/learner-ur-induction";
import { builtInOrLoaded, type Loader } from "./modules.js";

/** The learners of tableaux that come with Harmonia. */
export const builtInLearners: readonly Learner[] = [
  urInduction,
  perceptron,
  gla,
  batch,
  simulatedLikelihood,
  constraintDemotion,
  linearProgram,
];

export function loadLearner(host: Loader, idOrModule: string): Promise<Learner> {
  return builtInOrLoaded(host, idOrModule, "learner", builtInLearners);
}
