import { between, halfwayAfter } from "@harmonia/core/authoring";
import type { Design } from "@harmonia/maxent";
import { type Minimum, minimise, noPenalty, type Penalty, penaltyAt } from "@harmonia/numerics";
import type { Estimate, Estimator, Factoring } from "../inference/model.js";
import { contrastsOf } from "./contrasts.js";
import type { RandomGroup } from "./groups.js";
import { profileFactor } from "./hessian.js";
import { laplace } from "./integral.js";
import { parametersOf } from "./parameters.js";
import { marginalObjective } from "./quasi-newton.js";
import { describeTerm, NEGLIGIBLE, rootEntries } from "./roots.js";

/** Past this, in harmony, every level is categorical and the likelihood has nothing more to say. */
const LARGEST_SD = 100;
/** Where a standard deviation starts, and where it starts again from near 0. */
const FIRST_SD = 0.7;
const RESTART_SD = 0.2;
/** The most that a covariate may change the log temperature. */
const LARGEST_LOG_TEMPERATURE = 20;
/** Extra curvature that keeps the differences short along a variance that the data say little about. */
const STEADYING = 0.01;

/** The end of one search, with its penalised loss and the likeliest effects there. */
interface Peak extends Minimum {
  value: number;
  effects: Float64Array;
  approximateHessian: Float64Array;
}

/**
 * MaxEnt with any random effects, and with a temperature whose logarithm is linear in `covariates`,
 * each of which has a value for each of the design's tableaux. `start` has the weights.
 */
export function mixedModel(
  design: Design,
  groups: readonly RandomGroup[],
  start: Float64Array,
  covariates: readonly Float64Array[] = [],
): Estimator {
  const contrasts = contrastsOf(design, groups);
  const parameters = parametersOf(design, contrasts, covariates);
  const integral = laplace(design, contrasts, parameters);
  const entries = rootEntries(contrasts);
  const { columns, unit } = design;
  const { size, firstEntry } = parameters;
  const scale = Float64Array.from([
    ...design.scale,
    ...covariates.map((values) => values.reduce((top, x) => Math.max(top, Math.abs(x)), 0)),
    ...entries.map((entry) => entry.scale),
  ]);
  const diagonal = entries.flatMap(({ onDiagonal }, at) => (onDiagonal ? [firstEntry + at] : []));
  const slopes = covariates.map((_, at) => columns + at);

  /** A root's entries may be negative, so that a variance of 0 is an ordinary minimum. */
  function widen(given: Penalty): Penalty {
    const penalty = noPenalty(size);
    for (const key of ["mean", "precision", "l1", "lower", "upper"] as const)
      penalty[key].set(given[key]);
    for (let at = columns; at < size; at++) {
      penalty.upper[at] =
        scale[at] && (at < firstEntry ? LARGEST_LOG_TEMPERATURE : LARGEST_SD) / scale[at];
      penalty.lower[at] = -penalty.upper[at];
    }
    return penalty;
  }

  /** At 0 a standard deviation has no slope, so a search must not begin there. */
  function awayFromZero(point: Float64Array, sd: number): Float64Array {
    const moved = point.slice();
    for (const at of diagonal)
      if (Math.abs(point[at]) * scale[at] < sd / 4) moved[at] = scale[at] && sd / scale[at];
    return moved;
  }

  function* climb(penalty: Penalty, from: Float64Array): Generator<number, Peak> {
    const objective = marginalObjective(integral, scale, unit, diagonal);
    const first = from.map((value, at) =>
      Math.min(penalty.upper[at], Math.max(penalty.lower[at], value)),
    );
    // The first evaluation is the longest, so it is a chunk of its own. The search does not repeat it.
    yield 0;
    objective.evaluate(first, first.slice());
    yield 0;
    const found = yield* halfwayAfter(3, minimise(objective, penalty, first, { tolerance: 1e-7 }));
    return {
      ...found,
      approximateHessian: objective.approximateHessian,
      value: found.loss + penaltyAt(penalty, found.point),
      effects: integral.effects.slice(),
    };
  }

  function* estimate(given: Penalty, near?: Estimate): Generator<number, Estimate> {
    const penalty = widen(given);
    const cold = new Float64Array(size);
    cold.set(start);
    const from = near?.parameters
      ? awayFromZero(near.parameters, RESTART_SD)
      : awayFromZero(cold, FIRST_SD);
    let found = yield* between(0, 0.9, climb(penalty, from));
    const onSaddle = (at: number): boolean =>
      Math.abs(found.point[at]) * scale[at] < RESTART_SD / 4 &&
      found.gradient[at] * found.point[at] < 0;
    if (diagonal.some(onSaddle)) {
      const again = yield* between(0.9, 1, climb(penalty, awayFromZero(found.point, RESTART_SD)));
      if (again.value < found.value) found = again;
    }
    const { point, gradient, approximateHessian, effects, value: _, ...minimum } = found;
    return {
      ...minimum,
      starts: 1,
      startsAtBest: 1,
      global: !design.hidden,
      point: point.slice(0, columns),
      gradient: gradient.slice(0, columns),
      parameters: point,
      logTemperature: slopes.map((at) => point[at]),
      terms: contrasts.terms.map((term) =>
        describeTerm(term, entries, point.subarray(firstEntry), effects),
      ),
      hessianFactor(wanted: readonly number[]): Factoring {
        const nuisance = entries.flatMap(({ onDiagonal, scale: by }, at) => {
          const sd = Math.abs(point[firstEntry + at]) * by;
          return sd < 0.99 * LARGEST_SD && sd > (onDiagonal ? NEGLIGIBLE : 0)
            ? firstEntry + at
            : [];
        });
        const steadied = approximateHessian.slice();
        for (const at of nuisance) steadied[at * (size + 1)] += STEADYING * unit * scale[at] ** 2;
        const optimum = {
          point,
          precision: penalty.precision,
          approximateHessian: steadied,
          scale,
          unit,
        };
        return profileFactor(integral, optimum, nuisance, wanted);
      },
    };
  }

  return { design, estimate };
}
