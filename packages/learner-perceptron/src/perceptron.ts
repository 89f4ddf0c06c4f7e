import { differenceUpdate, type OnlineRule, onlineLearner } from "@harmonia/learner-kit";

/**
 * Stochastic gradient ascent under MaxEnt (Jäger 2007); the HG-GLA under HG (Boersma and Pater
 * 2016).
 *
 * @example
 * train(perceptron, data, { model: "noisy-hg", options: { rate: 0.1 } });
 */
export const perceptron = onlineLearner({
  id: "perceptron",
  summary: "moves each weight by the difference in violations between its guess and the datum",
  options: {
    negativeWeights: {
      kind: "flag",
      alias: "negative",
      default: false,
      help: "allow negative weights",
    },
  },
  rule: ({ data, weighting, options }): OnlineRule => ({
    onError: differenceUpdate(data, weighting.weights, options.negativeWeights ? -Infinity : 0),
  }),
});
