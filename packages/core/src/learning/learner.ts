import type { Dataset } from "../data/dataset.js";
import type { ModelSpec } from "../evaluators/models.js";
import type { SamplingOptions } from "../grammar/distribution.js";
import type { FittedModel } from "../grammar/fitted.js";
import type { Grammar } from "../grammar/grammar.js";
import type { OptionSpecs, OptionValues } from "../options.js";
import type { Diagnostic } from "../problems.js";
import type { Random } from "../random/random.js";

/** By default it takes tableaux and learns a `Grammar`. It may take any data and learn anything. */
export interface Learner<
  Specs extends OptionSpecs = OptionSpecs,
  Data = Dataset,
  Learned = Grammar,
> {
  id: string;
  summary: string;
  options: Specs;
  /** The ids of the only models that it can learn. Left out: all, those that users write too. */
  models?: readonly string[];
  /** Left out: the first of `models`, or else MaxEnt. */
  defaultModel?: string;
  /** The length of a run unless the user gives another. Left out: 5,000,000. */
  steps?: number;
  /** A learner of anything but a `Grammar` must have this, even if it is empty. */
  learns?: Learns<Data, Learned>;
  start(data: Data, run: RunSettings<Specs, Learned>): Run<Learned>;
}

/** What others can do with the thing that a learner learns. */
export interface Learns<Data, Learned> {
  /** Its probabilities, for cross-validation, ratings and simulation. */
  fitted?(learned: Learned, options?: SamplingOptions): FittedModel<Data>;
  /** Numbers to follow over time, in traces and simulations. */
  weights?(learned: Learned): Record<string, number>;
}

/** What a learner is started with: checked, and with every default filled in. */
export interface RunSettings<Specs extends OptionSpecs = OptionSpecs, Learned = Grammar> {
  model: ModelSpec;
  /** The length of the whole run. */
  steps: number;
  options: OptionValues<Specs>;
  /** The run's only source of randomness. */
  random: Random;
  /** What to start from. A grammar may weight only some of the constraints. */
  initial?: Learned;
}

/** Neither the size of the chunks nor a call to `grammar` may change what is learned. */
export interface Run<Learned = Grammar> {
  /** Takes up to this many more steps, and never goes past the end of the run. */
  advance(steps: number): Status;
  /** What has been learned so far, as a copy. */
  grammar(): Learned;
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
