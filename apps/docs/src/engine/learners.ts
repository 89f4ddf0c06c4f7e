import type { Learner } from "@harmonia/core";
import { gla, perceptron } from "@harmonia/learner-perceptron";
import { urInduction } from "@harmonia/learner-ur-induction";

/** The learners that hear one datum at a time. The others are behind Fit and Rank. */
export const learners: readonly Learner[] = [perceptron, gla, urInduction];
