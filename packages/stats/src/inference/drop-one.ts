import { distribution } from "@harmonia/core/authoring";
import { grammarAt } from "@harmonia/maxent";
import type { Dispersion } from "./dispersion.js";
import { likelihoodRatio, refitWithout } from "./errors.js";
import type { Estimate } from "./model.js";
import { type ConstraintTest, testGain } from "./significance.js";
import type { Solution } from "./solve.js";

/** Tests each constraint that is not fixed, by a refit within the fit's own bounds. Yields before each. */
export function* dropEach(
  solution: Solution,
  dispersion: Dispersion | null,
): Generator<void, Record<string, ConstraintTest>> {
  const { data, design, model, penalty, estimate } = solution;
  const logsOf = ({ point }: Estimate): Float64Array =>
    distribution(data, grammarAt(solution, point)).logSurface;
  const tests: [string, ConstraintTest][] = [];
  let full: Float64Array | undefined;
  for (const [column, name] of data.constraints.entries()) {
    yield;
    if (penalty.lower[column] === penalty.upper[column]) continue;
    const oneSided = penalty.lower[column] === 0;
    const reduced = refitWithout(model, penalty, estimate, [column]);
    const { chiSquare } = likelihoodRatio(design, estimate, reduced, 1, oneSided);
    const gain = { chiSquare, degrees: 1, oneSided };
    const test = testGain(gain, dispersion, () => {
      full ??= logsOf(estimate);
      return [full, logsOf(reduced)];
    });
    tests.push([name, test]);
  }
  return Object.fromEntries(tests);
}
