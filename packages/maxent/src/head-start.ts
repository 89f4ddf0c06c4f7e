import { finish } from "@harmonia/core";
import { newton, type Penalty, withRidge } from "@harmonia/numerics";
import type { Design } from "./likelihood/design.js";
import { maxEntObjective } from "./likelihood/objective.js";
import { fewerRivals, fewerTableaux } from "./likelihood/select.js";

const STRIDE = 8;
/** A design with fewer cells than this is fitted quickly from any start. */
const LARGE = 200_000;
/** A sample of rivals stands for them all only where a tableau has this many for each attested form. */
const MANY_RIVALS = 200;

/** For a large fit from nothing, a rough fit to a sample, which spares the costliest steps. */
export function headStart(design: Design, penalty: Penalty, start: Float64Array): Float64Array {
  const { columns, shared, column, tokens, count, scale, unit } = design;
  if (column.length <= LARGE || columns > shared || start.some((weight) => weight !== 0))
    return start;
  if (tokens.length > STRIDE * Math.max(100, 2 * shared)) {
    // A firm prior, since a constraint that is rare in the sample could otherwise run away.
    const precision = penalty.precision.map((given, at) =>
      Math.max(given, 0.1 * unit * scale[at] ** 2),
    );
    const sample = maxEntObjective(fewerTableaux(design, STRIDE));
    return finish(newton(sample, { ...penalty, precision }, start, { tolerance: shared })).point;
  }
  let attested = 0;
  for (let row = 0; row < count.length; row++) if (count[row] > 0) attested++;
  if (count.length <= MANY_RIVALS * attested) return start;
  const sample = maxEntObjective(fewerRivals(design, STRIDE));
  return finish(newton(sample, withRidge(penalty, sample), start, { tolerance: 0.1 })).point;
}
