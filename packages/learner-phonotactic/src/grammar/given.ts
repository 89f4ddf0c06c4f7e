import { type Diagnostic, finish, mapProgress, type OptionValues } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import type { Chart } from "@harmonia/phonology";
import { fitWeights } from "../fit/weights.js";
import { weightOptions } from "../options.js";
import { listedSegments } from "../words/inventory.js";
import type { Lexicon } from "../words/lexicon.js";
import { grammarOf, type PhonotacticGrammar, savedChart } from "./grammar.js";
import { infer } from "./inference.js";
import { automatonOf, type Constraints } from "./resolve.js";

export type FitSettings = Partial<OptionValues<typeof weightOptions>>;

export interface PhonotacticFit {
  grammar: PhonotacticGrammar;
  /** Of the words, given their lengths if it is normalised by length. Without the prior. */
  logLikelihood: number;
  /** These are in the order of the grammar's constraints. */
  observed: number[];
  expected: number[];
  /** Null for a weight that is at 0, or that the words do not fix by itself. */
  standardErrors: (number | null)[];
  diagnostics: Diagnostic[];
}

/**
 * Weighs constraints that you give.
 *
 * @example
 * fitPhonotactics(lexicon, readConstraints("*CC: *[-syllabic][-syllabic]")).standardErrors;
 */
export function fitPhonotactics(
  lexicon: Lexicon,
  given: Constraints,
  settings?: FitSettings,
): PhonotacticFit {
  return finish(fitPhonotacticsInChunks(lexicon, given, settings));
}

/** Like `fitPhonotactics`, but pauses after each step. */
export function* fitPhonotacticsInChunks(
  lexicon: Lexicon,
  given: Constraints,
  settings: FitSettings = {},
): Generator<number, PhonotacticFit> {
  const { normalisation, sigma = 1 } = resolveOptions(weightOptions, settings, "The fit");
  const fit = yield* fitWeights(automatonOf(given, lexicon), lexicon, { normalisation, sigma });
  const constraints = given.constraints.map((each, at) => ({ ...each, weight: fit.weights[at] }));
  return {
    grammar: grammarOf(lexicon, constraints, fit, {
      normalisation,
      definitions: given.definitions,
    }),
    logLikelihood: fit.logLikelihood,
    observed: [...fit.observed],
    expected: [...fit.expected],
    ...infer(
      fit,
      yield* mapProgress(fit.hessian(), () => fit.iterations),
      constraints.map(({ name }) => name),
      sigma,
    ),
  };
}

/**
 * A grammar with weights as they are given, such as another program's. A word list gives it
 * probabilities. With only a chart, it has harmonies.
 *
 * @example
 * adoptGrammar(readConstraints(uclaGrammar), lexicon);
 */
export function adoptGrammar(
  given: Constraints & Pick<PhonotacticGrammar, "normalisation">,
  source: Lexicon | Chart,
): PhonotacticGrammar {
  const { constraints, definitions, normalisation } = given;
  if ("counts" in source) {
    const weights = Float64Array.from(constraints, ({ weight }) => weight);
    return grammarOf(
      source,
      constraints,
      { automaton: automatonOf(given, source), weights },
      given,
    );
  }
  const inventory = listedSegments(source).map(({ symbol }) => symbol);
  return {
    kind: "phonotactic",
    version: 1,
    constraints,
    definitions,
    chart: savedChart(source),
    inventory,
    normalisation,
  };
}
