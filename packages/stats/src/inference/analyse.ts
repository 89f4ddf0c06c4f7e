import { type Dataset, finish } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { convergenceDiagnostics, grammarAt } from "@harmonia/maxent";
import { criticalZ, penaltyAt } from "@harmonia/numerics";
import { hasSingleTokens, varianceDiagnostics } from "../mixed/diagnostics.js";
import { bootstrap, checkBootstrap } from "./bootstrap.js";
import {
  boundedFormDiagnostics,
  proportionDiagnostics,
  searchDiagnostics,
} from "./data-diagnostics.js";
import { dropEach, dropOneDiagnostics } from "./drop-one.js";
import { explain } from "./explain.js";
import { type AnalysisSettings, analysisOptions } from "./options.js";
import type { Analysis } from "./result.js";
import { type Solution, solve } from "./solve.js";

/** Fits MaxEnt weights, and says how far each can be trusted. */
export function analyse(data: Dataset, settings?: AnalysisSettings): Analysis {
  return finish(analyseInChunks(data, settings));
}

/** Like `analyse`, but pauses between fits with the share of them that is done. */
export function* analyseInChunks(
  data: Dataset,
  settings: AnalysisSettings = {},
): Generator<number, Analysis> {
  const { mixed, dropOne, bootstrap: samples, resample, level, seed, ...rest } = settings;
  const own = resolveOptions(analysisOptions, {
    mixed,
    dropOne,
    bootstrap: samples,
    resample,
    level,
    seed,
  });
  const fitSettings = { ...rest, seed: own.seed };
  const byWord = own.mixed || rest.lexical || rest.weightBy === "types";
  const unit = own.resample ?? (byWord ? "words" : "tokens");
  if (own.bootstrap) checkBootstrap(data, unit);
  const solution = solve(data, fitSettings, own.mixed);
  const analysis = describe(data, solution, own.level);

  const fits = 1 + (own.dropOne ? data.constraints.length : 0) + (own.bootstrap ?? 0);
  let done = 1;
  function* counting<Result>(refits: Generator<void, Result>): Generator<number, Result> {
    for (let refit = refits.next(); ; refit = refits.next()) {
      if (refit.done) return refit.value;
      yield done++ / fits;
    }
  }

  if (own.dropOne) {
    analysis.dropOne = yield* counting(dropEach(solution, analysis.standardErrors));
    analysis.diagnostics.push(...dropOneDiagnostics(analysis.dropOne));
  }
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
        unfixed: new Set(unfixed),
      }),
    );
  }
  return analysis;
}

function describe(given: Dataset, solution: Solution, level: number): Analysis {
  const { data, design, penalty, estimate, mixed, options } = solution;
  const { point, loss, iterations, converged, starts, startsAtBest, sd } = estimate;
  const grammar = grammarAt(solution, point);
  const { rank, errors, combinations, diagnostics } = explain(solution, grammar);
  const byName = <Value>(values: Value[]): Record<string, Value> =>
    Object.fromEntries(values.map((value, column) => [data.constraints[column], value]));
  const z = criticalZ(level);
  const intervals = errors.map((error, column) =>
    error === null
      ? null
      : {
          low: Math.max(penalty.lower[column], point[column] - z * error),
          high: point[column] + z * error,
        },
  );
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
    randomEffects: mixed ? { word: { sd: sd[0], differenceSd: Math.SQRT2 * sd[0] } } : undefined,
    search: design.hidden ? { starts, startsAtBest } : undefined,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...searchDiagnostics(solution),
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
