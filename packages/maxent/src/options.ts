import type { Grammar, OptionValues } from "@harmonia/core";

export const batchOptions = {
  sigma: {
    kind: "number",
    above: 0,
    unset: "none, for maximum likelihood",
    help: "standard deviation of a Gaussian prior: the smaller it is, the nearer weights stay to the mean",
  },
  mean: { kind: "number", default: 0, help: "mean of that prior" },
  l1: { kind: "number", min: 0, default: 0, help: "cost of each unit of weight (an L1 prior)" },
  negative: {
    kind: "flag",
    alias: "negativeWeights",
    default: false,
    help: "allow negative weights",
  },
  fix: { kind: "list", help: "hold a weight, as NAME=WEIGHT" },
  lexical: {
    kind: "flag",
    default: false,
    help: "give every word a constraint for each of its URs",
  },
  lexicalSigma: {
    kind: "number",
    above: 0,
    unset: "sigma",
    help: "standard deviation of the prior on UR constraints",
  },
  weightBy: {
    kind: "choice",
    choices: ["tokens", "types"],
    default: "tokens",
    help: "count every token equally, or every word",
  },
  restarts: {
    kind: "number",
    min: 0,
    whole: true,
    unset: "200, fewer for large data",
    help: "with hidden structure, the most random starting points to try",
  },
} as const;

export type BatchOptions = OptionValues<typeof batchOptions>;

/** A Gaussian prior on one constraint. A sigma of 0 fixes its weight, and Infinity frees it. */
export interface ConstraintPrior {
  constraint: string;
  mean: number;
  sigma: number;
}

export interface FitSettings extends Partial<BatchOptions> {
  /** These take the place of `sigma` and `mean` for the constraints that they name. */
  priors?: readonly ConstraintPrior[];
  /** Of the restarts. */
  seed?: number;
  /** Weights to start from. */
  initial?: Grammar;
}
