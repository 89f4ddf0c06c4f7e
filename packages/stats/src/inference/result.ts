import type { Diagnostic } from "@harmonia/core";
import type { Fit } from "@harmonia/learner-batch";
import type { LikelihoodRatio } from "./errors.js";

export interface Interval {
  low: number;
  high: number;
}

/** A sum of weights that the data fix, though they do not fix the weights in it. */
export interface Combination {
  /** Such as "Max − 2 × Dep". */
  label: string;
  coefficients: Record<string, number>;
  estimate: number;
  standardError: number | null;
}

export interface ConstraintTest extends LikelihoodRatio {
  /** Only where the refit made another weight negative: the test in which none may be. */
  nonNegative?: LikelihoodRatio;
}

export interface Bootstrap {
  samples: number;
  resample: "tokens" | "words";
  /** The spread of each weight over the samples, and its percentile interval, if the data fix it. */
  weights: Record<string, (Interval & { standardError: number }) | null>;
}

/** Records are keyed by constraint name. Null stands for a quantity that does not exist. */
export interface Analysis extends Fit {
  /** Independent weights that were fitted, UR constraints above 0, and any variance. */
  parameters: number;
  standardErrors: Record<string, number | null>;
  level: number;
  intervals: Record<string, Interval | null>;
  combinations: Combination[];
  /** `sd` is that of one candidate's effect. `differenceSd`, √2 times it, is a regression's. */
  randomEffects?: { word: { sd: number; differenceSd: number } };
  /** With hidden structure: how many starting points were tried, and how many did best. */
  search?: { starts: number; startsAtBest: number };
  dropOne?: Record<string, ConstraintTest>;
  bootstrap?: Bootstrap;
  diagnostics: Diagnostic[];
}
