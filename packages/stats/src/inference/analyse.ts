import { type Dataset, finish } from "@harmonia/core";
import { mention, resolveOptions } from "@harmonia/core/authoring";
import { convergenceDiagnostics, grammarAt } from "@harmonia/maxent";
import { criticalT, penaltyAt } from "@harmonia/numerics";
import { hasSingleTokens, varianceDiagnostics } from "../mixed/diagnostics.js";
import { bootstrap, checkBootstrap } from "./bootstrap.js";
import { clustersOf } from "./clusters.js";
import {
  boundedFormDiagnostics,
  proportionDiagnostics,
  searchDiagnostics,
} from "./data-diagnostics.js";
import { dispersionDiagnostics } from "./dispersion.js";
import { dropEach } from "./drop-one.js";
import { type Explanation, explain } from "./explain.js";
import { type AnalysisSettings, analysisOptions } from "./options.js";
import type { Analysis } from "./result.js";
import { type Solution, solve } from "./solve.js";

/**
 * Fits MaxEnt weights, and says how far each can be trusted.
 *
 * @example
 * const { grammar, intervals, dropOne } = analyse(data, { dropOne: true });
 */
export function analyse(data: Dataset, settings?: AnalysisSettings): Analysis {
  return finish(analyseInChunks(data, settings));
}

/** Like `analyse`, but pauses between fits with the share of them that is done. */
export function* analyseInChunks(
  data: Dataset,
  settings: AnalysisSettings = {},
): Generator<number, Analysis> {
  const { cluster, mixed, dropOne, bootstrap: samples, resample, level, seed, ...rest } = settings;
  const own = resolveOptions(analysisOptions, {
    cluster,
    mixed,
    dropOne,
    bootstrap: samples,
    resample,
    level,
    seed,
  });
  const fitSettings = { ...rest, seed: own.seed };
  const solution = solve(data, fitSettings, own.mixed);
  const explanation = explain(solution, clustersOf(data, own.cluster));
  const { dispersion } = explanation;
  const analysis = describe(data, solution, explanation, own.level);
  const byWord = dispersion || own.mixed || rest.lexical || rest.weightBy === "types";
  const unit = own.resample ?? (byWord ? "words" : "tokens");
  if (own.bootstrap) checkBootstrap(data, unit);

  const fits = 1 + (own.dropOne ? data.constraints.length : 0) + (own.bootstrap ?? 0);
  let done = 1;
  function* counting<Result>(refits: Generator<void, Result>): Generator<number, Result> {
    for (let refit = refits.next(); ; refit = refits.next()) {
      if (refit.done) return refit.value;
      yield done++ / fits;
    }
  }

  if (own.dropOne) analysis.dropOne = yield* counting(dropEach(solution, dispersion));
  if (own.bootstrap) {
    // Each sample starts from the grammar found, which also keeps it on the same peak.
    const nearby = { ...fitSettings, initial: { ...analysis.grammar, lexical: [] }, restarts: 0 };
    const unfixed = analysis.diagnostics
      .flatMap(({ kind, constraints }) =>
        ["unbounded", "confounded", "inert"].includes(kind) ? constraints : [],
      )
      .filter((name) => analysis.standardErrors[name] === null);
    analysis.bootstrap = yield* counting(
      bootstrap(data, nearby, {
        ...own,
        samples: own.bootstrap,
        resample: unit,
        lower: solution.penalty.lower,
        unfixed: new Set(unfixed),
      }),
    );
  }
  return analysis;
}

function describe(
  given: Dataset,
  solution: Solution,
  explanation: Explanation,
  level: number,
): Analysis {
  const { data, design, penalty, estimate, mixed, options } = solution;
  const { point, loss, iterations, converged, starts, startsAtBest, sd } = estimate;
  const grammar = grammarAt(solution, point);
  const { rank, errors, combinations, dispersion, diagnostics } = explanation;
  const overdispersion = dispersion?.summary ?? null;
  const byName = <Value>(values: Value[]): Record<string, Value> =>
    Object.fromEntries(values.map((value, column) => [data.constraints[column], value]));
  const z = criticalT(level, overdispersion?.degrees ?? Infinity);
  const intervals = errors.map((error, column) =>
    error === null
      ? null
      : {
          low: Math.max(penalty.lower[column], point[column] - z * error),
          high: point[column] + z * error,
        },
  );
  const sharper = ` Where a few frequent words have most of the tokens, ${mention("mixed")} gives sharper estimates.`;
  const lexical = point.subarray(design.shared);
  return {
    grammar,
    logLikelihood: 0 - loss,
    objective: loss + penaltyAt(penalty, mixed ? point.subarray(0, design.shared) : point),
    iterations,
    converged,
    parameters: rank + (mixed ? 1 : lexical.filter((weight) => weight > 0).length),
    standardErrors: byName(errors),
    level,
    intervals: byName(intervals),
    combinations,
    overdispersion,
    randomEffects: mixed ? { word: { sd: sd[0], differenceSd: Math.SQRT2 * sd[0] } } : undefined,
    search: design.hidden ? { starts, startsAtBest } : undefined,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...searchDiagnostics(solution),
      ...dispersionDiagnostics(overdispersion, "Standard errors, intervals and tests", sharper),
      ...diagnostics,
      ...(mixed
        ? varianceDiagnostics(
            "words",
            sd[0],
            hasSingleTokens(design, (column) => column >= design.shared),
          )
        : []),
      ...boundedFormDiagnostics(solution),
      ...(options.weightBy === "tokens" ? proportionDiagnostics(given) : []),
    ],
  };
}
