import type { Diagnostic } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { isUnpenalised } from "@harmonia/numerics";
import { likelihoodRatio, refitWithout } from "./errors.js";
import type { Analysis, ConstraintTest } from "./result.js";
import type { Solution } from "./solve.js";

/**
 * Tests each constraint that is not fixed, yielding before each.
 *
 * The test's distribution assumes that no other weight meets a bound. So weights that the data
 * fix above 0 may turn negative in the refit, as in R's drop1, which can only weaken the test.
 * Where one does, the test with every weight kept non-negative is given too.
 */
export function* dropEach(
  { data, design, model, penalty, estimate }: Solution,
  errors: Analysis["standardErrors"],
): Generator<void, Record<string, ConstraintTest>> {
  const isInterior = (column: number): boolean =>
    column < design.shared &&
    !design.hidden &&
    isUnpenalised(penalty, column) &&
    errors[data.constraints[column]] !== null;
  const relaxed = {
    ...penalty,
    lower: penalty.lower.map((bound, column) => (isInterior(column) ? -Infinity : bound)),
  };
  const tests: [string, ConstraintTest][] = [];
  for (const [column, name] of data.constraints.entries()) {
    yield;
    if (penalty.lower[column] === penalty.upper[column]) continue;
    const onBoundary = penalty.lower[column] === 0;
    const reduced = refitWithout(model, relaxed, estimate, [column]);
    const test: ConstraintTest = likelihoodRatio(design, estimate, reduced, 1, onBoundary);
    if (data.constraints.some((_, other) => reduced.point[other] < penalty.lower[other])) {
      test.nonNegative = likelihoodRatio(
        design,
        estimate,
        refitWithout(model, penalty, estimate, [column]),
        1,
        onBoundary,
      );
    }
    tests.push([name, test]);
  }
  return Object.fromEntries(tests);
}

export function dropOneDiagnostics(tests: Record<string, ConstraintTest>): Diagnostic[] {
  const differing = Object.entries(tests).flatMap(([name, { nonNegative }]) =>
    nonNegative ? [{ name, ...nonNegative }] : [],
  );
  if (differing.length === 0) return [];
  const figures = differing.slice(0, 8).map(({ chiSquare }) => chiSquare.toFixed(2));
  const constraints = differing.map(({ name }) => name);
  const message = `Without ${listNames(constraints)}${constraints.length > 1 ? " (each in turn)" : ""}, another weight turns negative, which the test allows. With every weight kept at 0 or above, χ² is ${figures.join(", ")}.`;
  return [{ kind: "negative-refit", constraints, message }];
}
