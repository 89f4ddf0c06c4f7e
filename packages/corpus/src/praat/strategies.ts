/** Praat's decision strategies: our model for each, and the weight that a ranking value gives. */
export const STRATEGIES = new Map<string, { model: string; weight(ranking: number): number }>([
  ["OptimalityTheory", { model: "ot", weight: Number }],
  ["HarmonicGrammar", { model: "hg", weight: Number }],
  ["MaximumEntropy", { model: "maxent", weight: Number }],
  ["LinearOT", { model: "hg", weight: (ranking: number): number => Math.max(0, ranking) }],
  ["PositiveHG", { model: "hg", weight: (ranking: number): number => Math.max(1, ranking) }],
  ["ExponentialHG", { model: "hg", weight: Math.exp }],
  ["ExponentialMaximumEntropy", { model: "maxent", weight: Math.exp }],
]);
