import type { Diagnostic, Prediction } from "@harmonia/core";
import type { Fit } from "@harmonia/learner-batch";
import type { GroupSummary, LevelEffect } from "../mixed/summary.js";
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

export interface Spread extends Interval {
  standardError: number;
}

/** `sd` is that of one candidate's effect on harmony. `slopes` are by constraint. */
export interface GroupEffects extends GroupSummary {
  /** √2 times `sd`: that of the log odds between two candidates, as a regression's intercept has. */
  differenceSd: number;
  /** Each level's likeliest effect on the harmony of each form. */
  candidates: (LevelEffect & { form: string })[];
}

/** How much one unit of a covariate adds to the logarithm of the temperature. */
export interface TemperatureSlope {
  estimate: number;
  standardError: number | null;
  low: number | null;
  high: number | null;
}

/** `predicted` takes a new speaker or word to be a typical one. */
export interface NewPrediction extends Omit<Prediction, "count" | "observed"> {
  /** Over all the effects that a new speaker or word might have. */
  average: number;
}

export interface Bootstrap {
  samples: number;
  /** "tokens", or "words" and the columns that were drawn, with commas between. */
  resample: string;
  /** The spread of each weight over the samples, and its percentile interval, if the data fix it. */
  weights: Record<string, Spread | null>;
  temperature?: Record<string, Spread>;
}

/** Records are keyed by constraint name. Null stands for a quantity that does not exist. */
export interface Analysis extends Fit {
  /** Independent weights that were fitted, UR constraints above 0, and those of any variation. */
  parameters: number;
  standardErrors: Record<string, number | null>;
  level: number;
  intervals: Record<string, Interval | null>;
  combinations: Combination[];
  /** Null unless words differ more than the grammar allows. Errors and tests then allow for it. */
  overdispersion: Overdispersion | null;
  /** By group. */
  randomEffects?: Record<string, GroupEffects>;
  /** The weights that are the ρ of a w + ρx. */
  scales?: Record<string, { constraints: string[]; covariate: string }>;
  temperature?: Record<string, TemperatureSlope>;
  /** With any of those three, or new data. `grammarOnly` leaves the random effects out. */
  predictions?: Prediction[];
  newPredictions?: NewPrediction[];
  /** With hidden structure: how many starting points were tried, and how many did best. */
  search?: { starts: number; startsAtBest: number };
  dropOne?: Record<string, ConstraintTest>;
  /** Of each random effect, and each slope of the temperature. */
  variationTests?: Record<string, ConstraintTest>;
  bootstrap?: Bootstrap;
  diagnostics: Diagnostic[];
}
