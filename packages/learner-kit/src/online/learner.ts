import type { Dataset, Diagnostic, Learner, OptionSpecs, Run, RunSettings } from "@harmonia/core";
import { applyGrammar, emptyWeighting, type Weighting } from "@harmonia/core/authoring";
import { findFaithfulness } from "../faithfulness.js";
import { drive, type OnlineRule } from "./driver.js";
import { type OnlineOptionSpecs, onlineOptions } from "./options.js";

/** The shared options with a learner's own, which win where both have a name. */
export type WithOnlineOptions<Specs> = Omit<OnlineOptionSpecs, keyof Specs> & Specs;

export interface RuleContext<Specs extends OptionSpecs>
  extends RunSettings<WithOnlineOptions<Specs>> {
  data: Dataset;
  /** The live weights, at their starting values. The rule changes them in place. */
  weighting: Weighting;
}

export interface OnlineLearnerDefinition<Specs extends OptionSpecs>
  extends Omit<Learner<Specs>, "start" | "learns"> {
  /** Called once a run. */
  rule(context: RuleContext<Specs>): OnlineRule;
}

/**
 * An online learner is its options plus what it does on an error.
 *
 * @example
 * const mine = onlineLearner({
 *   id: "mine",
 *   summary: "the perceptron again",
 *   options: {},
 *   rule: ({ data, weighting }) => ({ onError: differenceUpdate(data, weighting.weights) }),
 * });
 */
export function onlineLearner<const Specs extends OptionSpecs>(
  definition: OnlineLearnerDefinition<Specs>,
): Learner<WithOnlineOptions<Specs>> {
  const { rule, ...description } = definition;
  return {
    ...description,
    options: { ...onlineOptions, ...description.options },
    start(data: Dataset, settings: RunSettings<WithOnlineOptions<Specs>>): Run {
      const run = settings as RunSettings as RunSettings<OnlineOptionSpecs>;
      const { weighting, assumptions } = startingWeights(data, run);
      const driven = drive(data, weighting, run, rule({ ...settings, data, weighting }));
      return {
        ...driven,
        diagnostics: (): Diagnostic[] => [...assumptions, ...driven.diagnostics()],
      };
    },
  };
}

function startingWeights(
  data: Dataset,
  { options, initial }: RunSettings<OnlineOptionSpecs>,
): { weighting: Weighting; assumptions: Diagnostic[] } {
  const { startWeight, startMarkedness = startWeight, startFaithfulness = startWeight } = options;
  const { faithful, diagnostics } = findFaithfulness(data, options.faithfulness);
  const weighting = emptyWeighting(data);
  weighting.weights.set(faithful.map((is) => (is ? startFaithfulness : startMarkedness)));
  if (initial) applyGrammar(data, initial, weighting);
  return { weighting, assumptions: startMarkedness === startFaithfulness ? [] : diagnostics };
}
