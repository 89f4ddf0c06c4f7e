import { type Dataset, finish, type OptionValue } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { isPlain, vary } from "../variation/variation.js";
import { bootstrap, unitsToDraw } from "./bootstrap.js";
import { describe } from "./describe.js";
import { dropEach, dropVariation, simplerVariations } from "./drop-one.js";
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

/** Like `analyse`, but pauses between fits with the share of them that is done. */
export function* analyseInChunks(
  given: Dataset,
  { groups, labels, newData, predictions = true, ...settings }: AnalysisSettings = {},
): Generator<number, Analysis> {
  const part = (ours: boolean): object =>
    Object.fromEntries(
      Object.entries(settings).filter(([name]) => Object.hasOwn(analysisOptions, name) === ours),
    );
  const {
    cluster,
    dropOne,
    bootstrap: samples,
    resample,
    level,
    seed,
    ...varying
  } = resolveOptions(analysisOptions, part(true) as Record<string, OptionValue>);
  const fitSettings = { ...part(false), seed };
  const { data, variation } = vary(given, { ...varying, groups, labels, newData });
  const solution = solve(data, fitSettings, variation);
  const explanation = explain(solution, cluster !== "none");
  const { clustering } = explanation;
  const analysis = describe(data, solution, explanation, level);
  const units = samples ? unitsToDraw(data, solution, clustering, resample) : [];
  if (newData || (predictions && !isPlain(variation)))
    Object.assign(analysis, predictionsOf(solution, data.counts, given.tableauWord.length, seed));

  const simpler = simplerVariations(data, variation).length;
  const fits = 1 + (dropOne ? data.constraints.length + simpler : 0) + (samples ?? 0);
  let done = 1;
  function* counting<Result>(refits: Generator<void, Result>): Generator<number, Result> {
    for (let refit = refits.next(); ; refit = refits.next()) {
      if (refit.done) return refit.value;
      yield done++ / fits;
    }
  }

  // Each refit starts from the grammar found, which also keeps it on the same peak.
  const nearby = { ...fitSettings, initial: { ...analysis.grammar, lexical: [] }, restarts: 0 };
  if (dropOne) analysis.dropOne = yield* counting(dropEach(solution, clustering));
  if (dropOne && simpler > 0)
    analysis.variationTests = yield* counting(dropVariation(data, nearby, solution, clustering));
  if (samples) {
    const unfixed = analysis.diagnostics
      .flatMap(({ kind, constraints }) =>
        ["unbounded", "confounded", "inert"].includes(kind) ? constraints : [],
      )
      .filter((name) => analysis.standardErrors[name] === null);
    const plan = { samples, units, level, unfixed: new Set(unfixed) };
    analysis.bootstrap = yield* counting(bootstrap(data, solution, nearby, plan));
  }
  return analysis;
}
