import { finish } from "@harmonia/core";
import type { Penalty } from "@harmonia/numerics";
import { newton } from "@harmonia/numerics";
import type { Design } from "./likelihood/design.js";
import { maxEntObjective } from "./likelihood/objective.js";
import { thinned } from "./likelihood/select.js";

const STRIDE = 8;

/** For a large fit from nothing, a rough fit to a sample, which spares the costliest steps. */
export function headStart(design: Design, penalty: Penalty, start: Float64Array): Float64Array {
  const { columns, shared, column, tokens, scale, unit } = design;
  const large = column.length > 200_000 && tokens.length > STRIDE * Math.max(100, 2 * shared);
  if (!large || columns > shared || start.some((weight) => weight !== 0)) return start;
  // A firm prior, since a constraint that is rare in the sample could otherwise run away.
  const precision = penalty.precision.map((given, at) =>
    Math.max(given, 0.1 * unit * scale[at] ** 2),
  );
  const sample = maxEntObjective(thinned(design, STRIDE));
  return finish(newton(sample, { ...penalty, precision }, start, { tolerance: shared })).point;
}
