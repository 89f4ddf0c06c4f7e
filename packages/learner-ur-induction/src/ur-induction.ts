import { evaluatorOf } from "@harmonia/core/authoring";
import {
  differenceUpdate,
  type Mistake,
  type OnlineRule,
  onlineLearner,
} from "@harmonia/learner-kit";
import { createLexicon } from "./lexicon.js";

/**
 * Smith and Moore-Cantwell, "Emergent Idiosyncrasy in English Comparatives", with their defaults.
 *
 * @example
 * train(urInduction, data, { options: { decayRule: "steady" } }).grammar.lexical;
 */
export const urInduction = onlineLearner({
  id: "ur-induction",
  summary: "the perceptron, with UR constraints that are induced on errors and decay",
  options: {
    induction: {
      kind: "flag",
      default: true,
      help: "induce UR constraints on errors (without induction, every word has all of them from the start)",
    },
    inductionWeight: {
      kind: "number",
      default: 10,
      above: 0,
      help: "weight of a new UR constraint; under OT, its margin above the highest ranking value",
    },
    urRate: {
      kind: "number",
      min: 0,
      unset: "the learning rate",
      help: "learning rate of the UR constraints, on the same schedule",
    },
    decayRule: {
      kind: "choice",
      choices: ["idle", "steady", "none"],
      unset: "idle, or none without induction",
      help: "decay by the time since the word was heard, or at every step",
    },
    decayRate: { kind: "number", default: 0.0001, min: 0, help: "weight lost for each step" },
    decayInterval: {
      kind: "number",
      default: 50_000,
      min: 1,
      whole: true,
      help: "steps from one application of idle decay to the next",
    },
  },
  rule({ data, weighting, model, options }): OnlineRule {
    const { rowUr } = data;
    const { weights, present } = weighting;
    const { induction, inductionWeight, decayRule = induction ? "idle" : "none" } = options;
    const decay = { rule: decayRule, rate: options.decayRate, interval: options.decayInterval };
    const lexicon = createLexicon(data, weighting, decay, !induction);
    const updateGrammar = differenceUpdate(data, weights);
    const urScale = (options.urRate ?? options.rate) / options.rate;
    const ranks = evaluatorOf(model).ranks && weights.length > 0;

    function induce(ur: number): void {
      // Under OT only order counts: it starts above every constraint and ends below them all.
      const lowest = ranks ? weights.reduce((a, b) => Math.min(a, b)) : 0;
      const highest = ranks ? weights.reduce((a, b) => Math.max(a, b)) : 0;
      lexicon.induce(ur, highest + inductionWeight, lowest);
    }

    return {
      onHear: lexicon.hear,
      onError(mistake: Mistake): void {
        updateGrammar(mistake);
        const observed = rowUr[mistake.observed];
        const guessed = rowUr[mistake.guess];
        // Both candidates violate the word's other UR constraints, which therefore stay put.
        if (observed !== guessed) {
          lexicon.shift(observed, mistake.rate * urScale);
          lexicon.shift(guessed, -mistake.rate * urScale);
        }
        if (!present[observed]) induce(observed);
      },
      snapshot: lexicon.snapshot,
    };
  },
});
