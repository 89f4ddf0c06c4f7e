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
  firstAlike(data, byWord ? "word" : undefined).forEach((first, tableau) => {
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

export interface Distinct {
  data: Dataset;
  /** Tableau → how many of the original ones it stands for. */
  copies: Int32Array;
  /** Surface → its place in the original data. */
  sourceSurface: Int32Array;
}

/** One of each kind of observed tableau. Those of a kind have the same violations and counts. */
export function distinctTableaux(data: Dataset): Distinct {
  const { surfaceStart } = data;
  const firsts = firstAlike(data, "counts");
  const copies = new Int32Array(firsts.length);
  const kept: number[] = [];
  for (let tableau = 0; tableau < firsts.length; tableau++) {
    if (firsts[tableau] >= 0 && copies[firsts[tableau]]++ === 0) kept.push(tableau);
  }
  const surfaces: number[] = [];
  for (const tableau of kept) {
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) surfaces.push(s);
  }
  return {
    data: selectTableaux(data, kept),
    copies: new Int32Array(kept.map((tableau) => copies[tableau])),
    sourceSurface: new Int32Array(surfaces),
  };
}
