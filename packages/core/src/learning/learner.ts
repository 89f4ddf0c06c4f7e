import type { Dataset } from "../data/dataset.js";
import type { ModelSpec } from "../evaluators/models.js";
import type { Grammar } from "../grammar/grammar.js";
import type { OptionSpecs, OptionValues } from "../options.js";
import type { Diagnostic } from "../problems.js";
import type { Random } from "../random/random.js";

export interface Learner<Specs extends OptionSpecs = OptionSpecs> {
  id: string;
  summary: string;
  options: Specs;
  /** The ids of the models that it can learn, its default first. Left out: all, MaxEnt first. */
  models?: readonly string[];
  /** The length of a run unless the user gives another. Left out: 5,000,000. */
  steps?: number;
  start(data: Dataset, run: RunSettings<Specs>): Run;
}

/** What a learner is started with: checked, and with every default filled in. */
export interface RunSettings<Specs extends OptionSpecs = OptionSpecs> {
  model: ModelSpec;
  /** The length of the whole run. */
  steps: number;
  options: OptionValues<Specs>;
  /** The run's only source of randomness. */
  random: Random;
  /** Starting weights, for some or all of the constraints. */
  initial?: Grammar;
}

/** Neither the size of the chunks nor a call to `grammar` may change what is learned. */
export interface Run {
  /** Takes up to this many more steps, and never goes past the end of the run. */
  advance(steps: number): Status;
  /** The grammar so far, as a copy. */
  grammar(): Grammar;
  /** What the user should know about the run so far, such as a failure to converge. */
  diagnostics?(): Diagnostic[];
}

export interface Status {
  /** Steps taken since the start. */
  step: number;
  /** True at the end of the run, or sooner if there is nothing left to learn. */
  done: boolean;
  /** Errors since the start, for a learner that makes guesses. */
  errors?: number;
}
