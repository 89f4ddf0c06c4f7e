import { addMultiple, gather, inner } from "@harmonia/numerics";
import { createBasis } from "./basis.js";

/** Sparse rows of length 1, each standing for the inequality row · direction ≥ 0. */
export interface Inequalities {
  size: number;
  start: Int32Array;
  column: Int32Array;
  value: Float64Array;
}

/** How many of the most violated rows are kept at hand, to save passes over all of them. */
const SHORTLIST = 500;

/**
 * Marks the rows that some direction makes positive while it makes none negative. Directions lie
 * in the span of `axes`, which are orthonormal.
 *
 * The direction in that cone that is nearest to the sum of the rows is 0 only if there is no such
 * row. Otherwise the rows that it makes positive are marked and set aside, since enough of it can
 * be added to any other direction, and the search is repeated on the rest.
 */
export function strictRows(
  rows: Inequalities,
  axes: readonly Float64Array[],
  open: number[],
): number[] {
  const strict: number[][] = [];
  while (open.length > 0 && axes.length > 0) {
    const { direction, noise } = nearestDirection(rows, axes, open);
    const least = 100 * noise + 1e-7 * Math.sqrt(inner(direction, direction));
    const found = open.filter((row) => margin(rows, row, direction) > least);
    if (found.length === 0) break;
    strict.push(found);
    open = open.filter((row) => margin(rows, row, direction) <= least);
  }
  return strict.flat();
}

function margin(
  { start, column, value }: Inequalities,
  row: number,
  direction: Float64Array,
): number {
  return gather(column, value, start[row], start[row + 1], direction);
}

/** Projects onto the cone by Lawson and Hanson's non-negative least squares. */
function nearestDirection(
  rows: Inequalities,
  axes: readonly Float64Array[],
  open: readonly number[],
): { direction: Float64Array; noise: number } {
  const direction = new Float64Array(rows.size);
  for (const row of open) {
    for (let cell = rows.start[row]; cell < rows.start[row + 1]; cell++)
      direction[rows.column[cell]] += rows.value[cell];
  }
  const target = Float64Array.from(axes, (axis) => inner(axis, direction));
  const noise = 1e-11 * (1 + Math.sqrt(inner(direction, direction)));
  const basis = createBasis();
  // The direction is the target plus these multiples of the rows that it touches.
  let multiples: number[] = [];
  let shortlist: number[] = [];
  const spanned = new Set<number>();

  function settle(): void {
    for (;;) {
      const { coefficients, rest } = basis.fit(target);
      let [share, blocking] = [1, -1];
      coefficients.forEach((coefficient, at) => {
        const reached = multiples[at] / (multiples[at] + coefficient) || 0;
        if (coefficient >= 0 && reached <= share) [share, blocking] = [reached, at];
      });
      multiples = multiples.map((multiple, at) => multiple - share * (coefficients[at] + multiple));
      if (blocking < 0) {
        direction.fill(0);
        for (const [at, axis] of axes.entries())
          addMultiple(axis, 0, rest[at], direction, 0, axis.length);
        return;
      }
      multiples.splice(blocking, 1);
      basis.remove(blocking);
    }
  }

  function violated(among: readonly number[]): number[] {
    const found: [number, number][] = [];
    for (const row of among) {
      const size = margin(rows, row, direction);
      if (size < -noise && !spanned.has(row)) found.push([row, size]);
    }
    return found
      .sort((a, b) => a[1] - b[1])
      .slice(0, SHORTLIST)
      .map(([row]) => row);
  }

  settle();
  // The method ends in theory. The limit is against rounding sending it round in a circle.
  for (let turn = 0; turn < 100 * (axes.length + 10); turn++) {
    shortlist = violated(shortlist);
    if (shortlist.length === 0) shortlist = violated(open);
    if (shortlist.length === 0) break;
    const [row] = shortlist;
    if (
      basis.add(
        Float64Array.from(axes, (axis) => margin(rows, row, axis)),
        1e-8,
      )
    ) {
      multiples.push(0);
      settle();
    } else spanned.add(row);
  }
  return { direction, noise };
}
