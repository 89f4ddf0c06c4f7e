import { cholesky, dot } from "@harmonia/numerics";
import type { Contrasts } from "./contrasts.js";
import { type PlacedTerm, type TermEstimate, triangle } from "./groups.js";

/** A standard deviation that moves a typical harmony by less than this is 0. */
export const NEGLIGIBLE = 2e-3;
/** One that moves it by this much makes nearly every unit categorical. */
const EXTREME = 10;

/** The entries of the covariances' roots, in order: the effect that each belongs to, and more. */
export interface RootEntry {
  /** The typical size of that effect's violations, where it has any. */
  scale: number;
  onDiagonal: boolean;
}

export function rootEntries({ terms, entries, partEntry, partValue }: Contrasts): RootEntry[] {
  const [squares, counts] = [0, 1].map(() => new Float64Array(entries + 1));
  for (let part = 0; part < partEntry.length; part++) {
    squares[partEntry[part]] += partValue[part] ** 2;
    counts[partEntry[part]]++;
  }
  return terms.flatMap(({ violations, firstEntry }) =>
    violations.flatMap((_, k) => {
      const first = firstEntry + triangle(k);
      const scale = Math.sqrt(squares[first] / counts[first]) || 0;
      return Array.from({ length: k + 1 }, (_, j) => ({ scale, onDiagonal: j === k }));
    }),
  );
}

/** `values` are those of all the entries, and `standardised` are all the effects. */
export function describeTerm(
  { group, violations, firstColumn, stride, firstEntry }: PlacedTerm,
  entries: readonly RootEntry[],
  values: Float64Array,
  standardised: Float64Array,
): TermEstimate {
  const size = violations.length;
  const scales = violations.map((_, k) => entries[firstEntry + triangle(k)].scale);
  const root = new Float64Array(size * size);
  for (let k = 0; k < size; k++) {
    const row = values.subarray(firstEntry + triangle(k), firstEntry + triangle(k + 1));
    if (Math.hypot(...row) * scales[k] > NEGLIGIBLE) root.set(row, k * size);
  }
  const covariance = root.map((_, at) =>
    dot(root, at - (at % size), root, (at % size) * size, size),
  );
  const pivots = covariance.map(
    (value, at) => value * scales[at % size] * scales[Math.floor(at / size)],
  );
  const extreme = pivots.some((value) => value >= EXTREME ** 2);
  cholesky(pivots, size, 0, NEGLIGIBLE ** 2);
  return {
    covariance,
    extreme,
    effects: violations.map((_, k) =>
      new Float64Array(group.units).map(
        (_, unit) => 0 + dot(root, k * size, standardised, firstColumn + unit * stride, size),
      ),
    ),
    rank: scales.filter((_, k) => pivots[k * (size + 1)] < Infinity).length,
  };
}
