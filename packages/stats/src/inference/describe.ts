import type { Dataset } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { convergenceDiagnostics } from "@harmonia/maxent";
import { criticalT, penaltyAt } from "@harmonia/numerics";
import {
  boundedFormDiagnostics,
  proportionDiagnostics,
  searchDiagnostics,
} from "./data-diagnostics.js";
import { covariateDiagnostics, describeRandom } from "./describe-variation.js";
import { dispersionDiagnostics } from "./dispersion.js";
import type { Explanation } from "./explain.js";
import { countParameters, grammarOf } from "./fitted.js";
import type { Analysis, Interval } from "./result.js";
import type { Solution } from "./solve.js";

/** A fit as the user sees it. `given` has the counts before any weighting by types. */
export function describe(
  given: Dataset,
  solution: Solution,
  explanation: Explanation,
  level: number,
): Analysis {
  const { data, design, penalty, estimate, variation, options } = solution;
  const { scales, scaling } = variation;
  const { point, loss, iterations, converged, starts, startsAtBest } = estimate;
  const { rank, errors, temperatureErrors, combinations, clustering, diagnostics } = explanation;
  const overdispersion = clustering?.summary ?? null;
  const byName = <Value>(values: Value[]): Record<string, Value> =>
    Object.fromEntries(values.map((value, column) => [data.constraints[column], value]));
  const unlessEmpty = <Value>(entries: [string, Value][]): Record<string, Value> | undefined =>
    entries.length > 0 ? Object.fromEntries(entries) : undefined;
  const t = criticalT(level, clustering?.degrees ?? Infinity);
  const around = (value: number, error: number | null, least = -Infinity): Interval | null =>
    error === null ? null : { low: Math.max(least, value - t * error), high: value + t * error };
  const random = describeRandom(solution);
  const sharper = ` Where a few frequent words have most of the tokens, ${mention("mixed")} gives sharper estimates.`;
  return {
    grammar: { ...grammarOf(solution), ...(scales.length > 0 && { scaling }) },
    logLikelihood: 0 - loss,
    objective: loss + penaltyAt(penalty, point),
    iterations,
    converged,
    parameters: countParameters(solution, rank),
    standardErrors: byName(errors),
    level,
    intervals: byName(errors.map((error, at) => around(point[at], error, penalty.lower[at]))),
    combinations,
    overdispersion,
    randomEffects: random.effects,
    scales: unlessEmpty(
      scales.map(({ column, constraints, covariate }) => [
        data.constraints[column],
        { constraints: constraints.map((at) => data.constraints[at]), covariate: covariate.name },
      ]),
    ),
    temperature: unlessEmpty(
      estimate.logTemperature.map((slope, at) => [
        variation.logTemperature[at].name,
        {
          estimate: slope,
          standardError: temperatureErrors[at],
          low: null,
          high: null,
          ...around(slope, temperatureErrors[at]),
        },
      ]),
    ),
    search: design.hidden ? { starts, startsAtBest } : undefined,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...searchDiagnostics(solution),
      ...dispersionDiagnostics(overdispersion, "Standard errors, intervals and tests", sharper),
      ...diagnostics,
      ...random.diagnostics,
      ...covariateDiagnostics(solution),
      ...boundedFormDiagnostics(solution),
      ...(options.weightBy === "tokens" ? proportionDiagnostics(given) : []),
    ],
  };
}
