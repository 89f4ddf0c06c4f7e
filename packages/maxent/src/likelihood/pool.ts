import type { Dataset } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";

/** What else must be the same. Under UR constraints, words differ whatever their violations. */
export type AlsoAlike = "word" | "counts";

/** For each observed tableau, the first with the same violations, which may be itself; otherwise −1. */
export function firstAlike(data: Dataset, also?: AlsoAlike): Int32Array {
  const firstWith = new Map<number, number>();
  return data.tableauWord.map((word, tableau) => {
    if (tableauTokens(data, tableau) === 0) return -1;
    const key = mix(fingerprint(data, tableau, also), also === "word" ? word : 0);
    const first = firstWith.get(key);
    if (first === undefined) firstWith.set(key, tableau);
    return first !== undefined && areAlike(data, first, tableau, also) ? first : tableau;
  });
}

/**
 * The counts, with those of tableaux that have the same violations moved into the first of them.
 * Without UR constraints the likelihood is the same, and a lexicon has few different tableaux.
 */
export function pooledCounts(data: Dataset): Float64Array {
  const { surfaceStart } = data;
  const counts = new Float64Array(data.counts.length);
  firstAlike(data).forEach((first, tableau) => {
    if (first < 0) return;
    const shift = surfaceStart[first] - surfaceStart[tableau];
    for (let surface = surfaceStart[tableau]; surface < surfaceStart[tableau + 1]; surface++) {
      counts[surface + shift] += data.counts[surface];
    }
  });
  return counts;
}

function fingerprint(data: Dataset, tableau: number, also?: AlsoAlike): number {
  const { tableauStart, rowStart, rowSurface, column, violations, counts } = data;
  const first = tableauStart[tableau];
  const end = tableauStart[tableau + 1];
  let hash = 0;
  for (let row = first; row < end; row++) {
    const count = counts[rowSurface[row]] * 65_521;
    hash = mix(hash, 1 + rowStart[row + 1] - rowStart[row] + (also === "counts" ? count : 0));
  }
  for (let cell = rowStart[first], stop = rowStart[end]; cell < stop; cell++) {
    hash = mix(hash, column[cell] + violations[cell] * 65_521);
  }
  return hash;
}

/** A step of the FNV-1a hash. */
function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 16_777_619);
}

function areAlike(data: Dataset, one: number, other: number, also?: AlsoAlike): boolean {
  const { tableauStart, rowStart, rowSurface, column, violations, counts } = data;
  const first = tableauStart[one];
  const end = tableauStart[one + 1];
  // How far the other tableau's rows, cells and surfaces lie from this one's.
  const rows = tableauStart[other] - first;
  const cells = rowStart[first + rows] - rowStart[first];
  const surfaces = data.surfaceStart[other] - data.surfaceStart[one];
  if (tableauStart[other + 1] !== end + rows) return false;
  for (let row = first; row < end; row++) {
    if (rowStart[row + 1 + rows] !== rowStart[row + 1] + cells) return false;
    if (rowSurface[row + rows] !== rowSurface[row] + surfaces) return false;
    if (also === "word" && data.rowUr[row + rows] !== data.rowUr[row]) return false;
    if (also === "counts" && counts[rowSurface[row + rows]] !== counts[rowSurface[row]])
      return false;
  }
  for (let cell = rowStart[first]; cell < rowStart[end]; cell++) {
    if (column[cell + cells] !== column[cell]) return false;
    if (violations[cell + cells] !== violations[cell]) return false;
  }
  return true;
}
