import type { Dataset } from "@harmonia/core";
import { selectTableaux } from "@harmonia/core/authoring";
import { firstAlike } from "./pool.js";

export interface Pooled {
  data: Dataset;
  /** Each original surface's place in the pooled data; −1 in a tableau with no tokens. */
  surfaceOf: Int32Array;
}

/** The observed tableaux, with those that are alike made one, which saves sampling each of them. */
export function poolTableaux(data: Dataset, byWord = false): Pooled {
  const { surfaceStart } = data;
  const kept: number[] = [];
  const surfaceOf = new Int32Array(data.surfaces.length).fill(-1);
  let surfaces = 0;
  firstAlike(data, byWord).forEach((first, tableau) => {
    if (first < 0) return;
    if (first === tableau) kept.push(tableau);
    const shift = surfaceStart[first] - surfaceStart[tableau];
    for (let surface = surfaceStart[tableau]; surface < surfaceStart[tableau + 1]; surface++) {
      surfaceOf[surface] = first === tableau ? surfaces++ : surfaceOf[surface + shift];
    }
  });
  const counts = new Float64Array(surfaces);
  surfaceOf.forEach((pooled, surface) => {
    if (pooled >= 0) counts[pooled] += data.counts[surface];
  });
  return { data: { ...selectTableaux(data, kept), counts }, surfaceOf };
}
