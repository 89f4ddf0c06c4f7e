import { type Dataset, forEachDifference } from "@harmonia/core";

/** A wrong guess, as two rows of one tableau. The driver reuses the object: do not keep it. */
export interface Mistake {
  tableau: number;
  /** The observed candidate; with hidden structure, the learner's parse of the observed form. */
  observed: number;
  guess: number;
  /** The learning rate now. */
  rate: number;
  /** The weights that made the guess: with its noise, under a model that perturbs them. */
  noisyWeights: Float64Array;
}

/** What a learner does to its weights after a wrong guess. */
export type Update = (mistake: Mistake) => void;

/**
 * The perceptron's update (Rosenblatt 1958; Jäger 2007): each weight moves by the rate times the
 * guess's violations minus the observed candidate's, and stops at the floor.
 *
 * @example
 * const onError = differenceUpdate(data, new Float64Array(data.constraints.length));
 */
export function differenceUpdate(data: Dataset, weights: Float64Array, floor = 0): Update {
  let current: Mistake;
  const move = (column: number, difference: number): void => {
    weights[column] = Math.max(floor, weights[column] + current.rate * difference);
  };
  return (mistake: Mistake): void => {
    current = mistake;
    forEachDifference(data, mistake.guess, mistake.observed, move);
  };
}
