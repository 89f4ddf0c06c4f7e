import type { Diagnostic } from "@harmonia/core";
import type { Fit } from "@harmonia/learner-batch";
import type { Overdispersion } from "./dispersion.js";
import type { ConstraintTest } from "./significance.js";

export interface Interval {
  low: number;
  high: number;
}

/** A sum of weights that the data fix, though they do not fix the weights in it. */
export interface Combination {
  /** Such as "Max − 2 × Dep". */
  label: string;
  coefficients: Record<string, number>;
  /** These two are from the data alone, whatever the prior. */
  estimate: number;
  standardError: number | null;
  /** With a prior: the sum of the weights that were fitted under it. */
  underPrior?: number;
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
  /** Null unless words differ more than the grammar allows. Errors and tests then allow for it. */
  overdispersion: Overdispersion | null;
  /** `sd` is that of one candidate's effect. `differenceSd`, √2 times it, is a regression's. */
  randomEffects?: { word: { sd: number; differenceSd: number } };
  /** With hidden structure: how many starting points were tried, and how many did best. */
  search?: { starts: number; startsAtBest: number };
  dropOne?: Record<string, ConstraintTest>;
  bootstrap?: Bootstrap;
  diagnostics: Diagnostic[];
}
