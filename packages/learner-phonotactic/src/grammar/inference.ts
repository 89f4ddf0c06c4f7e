import type { Diagnostic } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { convergenceDiagnostics, findDependence, tiedSets } from "@harmonia/maxent";
import { cholesky, invert } from "@harmonia/numerics";
import type { WeightFit } from "../fit/weights.js";

/** The Hessian comes from differences of gradients, which leave errors of about this relative size. */
const ROUNDING = 1e-7;

/** Standard errors from the curvature of the likelihood and the prior, and what a reader should know. */
export function infer(
  fit: WeightFit,
  hessian: Float64Array,
  names: readonly string[],
  sigma: number,
): { standardErrors: (number | null)[]; diagnostics: Diagnostic[] } {
  const { weights, observed, expected } = fit;
  const size = names.length;
  const all = [...names.keys()];
  const varies = (at: number): boolean => hessian[at * (size + 1)] > ROUNDING * expected[at];
  const place = Int32Array.from(all);
  const dependence = findDependence(
    { place, size, values: hessian },
    all.filter(varies),
    new Float64Array(size).fill(1),
    ROUNDING,
  );
  const tied = tiedSets(dependence);

  const free = all.filter((at) => weights[at] > 0);
  const factor = Float64Array.from(
    free.flatMap((i) => free.map((j) => hessian[i * size + j] + +(i === j) / sigma ** 2)),
  );
  const covariance = new Float64Array(factor.length);
  const exist = cholesky(factor, free.length);
  if (exist) invert(factor, free.length, 0, covariance);
  const standardErrors = all.map((at) =>
    exist && free.includes(at) && !tied.flat().includes(at)
      ? Math.sqrt(covariance[free.indexOf(at) * (free.length + 1)])
      : null,
  );

  const note = (kind: string, which: number[], say: (list: string) => string): Diagnostic[] => {
    const constraints = which.map((at) => names[at]);
    return which.length > 0 ? [{ kind, constraints, message: say(listNames(constraints, 5)) }] : [];
  };
  const diagnostics = [
    ...convergenceDiagnostics(fit),
    ...note(
      "never-decisive",
      all.filter((at) => !varies(at)),
      (list) =>
        `All the strings that compete with a word violate ${list} equally, so the words cannot set a weight there.`,
    ),
    ...note(
      "unbounded",
      all.filter((at) => varies(at) && observed[at] === 0),
      (list) =>
        `No word violates ${list}. Only the prior keeps such a weight finite, so read it as "at least this".`,
    ),
    ...note(
      "at-zero",
      all.filter((at) => varies(at) && weights[at] === 0),
      (list) =>
        `The words violate ${list} at least as often as the other constraints predict, which holds a weight at 0.`,
    ),
    ...tied.flatMap((set) =>
      note(
        "confounded",
        set,
        (list) =>
          `The violations of one of ${list} follow from the others', so only the prior divides the weight among them.`,
      ),
    ),
  ];
  return { standardErrors, diagnostics };
}
