import { type Dataset, finish, type OptionValue } from "@harmonia/core";
import { inParts, resolveOptions } from "@harmonia/core/authoring";
import { isPlain, vary } from "../variation/variation.js";
import { bootstrap, unitsToDraw } from "./bootstrap.js";
import { describe } from "./describe.js";
import { dropEach, dropVariation, simplerVariations } from "./drop-one.js";
import { ERRORS_COST } from "./errors.js";
import { explain } from "./explain.js";
import { type AnalysisSettings, analysisOptions } from "./options.js";
import { predictionsOf } from "./predictions.js";
import type { Analysis } from "./result.js";
import { solve } from "./solve.js";

/**
 * Fits MaxEnt weights, and says how far each can be trusted.
 *
 * @example
 * const { grammar, intervals, dropOne } = analyse(data, { dropOne: true });
 * analyse(data, { groups, mixed: true, scale: ["Max ~ style"] }).randomEffects;
 */
export function analyse(data: Dataset, settings?: AnalysisSettings): Analysis {
  return finish(analyseInChunks(data, settings));
}

/** Like `analyse`, but pauses with the share that is done. */
export function* analyseInChunks(
  given: Dataset,
  { groups, labels, newData, predictions = true, ...settings }: AnalysisSettings = {},
): Generator<number, Analysis> {
  const optionsOf = (ours: boolean): object =>
    Object.fromEntries(
      Object.entries(settings).filter(([name]) => Object.hasOwn(analysisOptions, name) === ours),
    );
  const {
    cluster,
    dropOne,
    bootstrap: samples,
    resample,
    level,
    longestSum,
    seed,
    ...varying
  } = resolveOptions(analysisOptions, optionsOf(true) as Record<string, OptionValue>);
  const fitSettings = { ...optionsOf(false), seed };
  const { data, variation } = vary(given, { ...varying, groups, labels, newData });
  const simpler = simplerVariations(data, variation).length;
  const refits = (dropOne ? data.constraints.length + simpler : 0) + (samples ?? 0);
  const part = inParts(1 + ERRORS_COST + refits);
  const solution = yield* part(1, solve(data, fitSettings, variation));
  const explanation = yield* part(ERRORS_COST, explain(solution, cluster !== "none", longestSum));
  const { clustering } = explanation;
  const analysis = describe(data, solution, explanation, level);
  const units = samples ? unitsToDraw(data, solution, clustering, resample) : [];
  if (newData || (predictions && !isPlain(variation)))
    Object.assign(analysis, predictionsOf(solution, data.counts, given.tableauWord.length, seed));

  // Each refit starts from the grammar found, which also keeps it on the same peak.
  const nearby = { ...fitSettings, initial: { ...analysis.grammar, lexical: [] }, restarts: 0 };
  if (dropOne)
    analysis.dropOne = yield* part(data.constraints.length, dropEach(solution, clustering));
  if (dropOne && simpler > 0)
    analysis.variationTests = yield* part(
      simpler,
      dropVariation(data, nearby, solution, clustering),
    );
  if (samples) {
    const unfixed = analysis.diagnostics
      .flatMap(({ kind, constraints }) =>
        ["unbounded", "confounded", "inert"].includes(kind) ? constraints : [],
      )
      .filter((name) => analysis.standardErrors[name] === null);
    const plan = { samples, units, level, unfixed: new Set(unfixed) };
    analysis.bootstrap = yield* part(samples, bootstrap(data, solution, nearby, plan));
  }
  return analysis;
}
