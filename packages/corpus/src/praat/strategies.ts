import type { ModelSpec } from "@harmonia/core";

/**
 * Praat's decision strategies: our model for each and, unless it is the ranking value, the weight.
 * Praat's commands add a noise of 2 by default, and so do the noisy models.
 */
export const STRATEGIES = new Map<string, { model: ModelSpec; weight?(ranking: number): number }>([
  ["OptimalityTheory", { model: { id: "stochastic-ot" } }],
  ["HarmonicGrammar", { model: { id: "noisy-hg" } }],
  ["LinearOT", { model: noisyHg("clip") }],
  ["ExponentialHG", { model: noisyHg("exponentiate") }],
  // No model clips at 1, so these weights are raised to it before the noise and not after.
  ["PositiveHG", { model: noisyHg("clip"), weight: (value: number): number => Math.max(1, value) }],
  ["MaximumEntropy", { model: { id: "maxent" } }],
  ["ExponentialMaximumEntropy", { model: { id: "maxent" }, weight: Math.exp }],
]);

function noisyHg(noisyWeights: string): ModelSpec {
  return { id: "noisy-hg", options: { noisyWeights } };
}
