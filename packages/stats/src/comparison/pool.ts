import { type Dataset, selectTableaux, tableauTokens } from "@harmonia/core";

export interface Pooled {
  data: Dataset;
  /** Each original surface's place in the pooled data; −1 in a tableau with no tokens. */
  surfaceOf: Int32Array;
}

/**
 * The observed tableaux, with those that have the same violations made one, which saves sampling
 * each of them. Under UR constraints words differ all the same, so `byWord` keeps them apart.
 */
export function poolTableaux(data: Dataset, byWord = false): Pooled {
  const { tableauStart, surfaceStart, rowStart } = data;
  const starts = new Map<string, number>();
  const kept: number[] = [];
  const surfaceOf = new Int32Array(data.surfaces.length).fill(-1);
  let surfaces = 0;
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    if (tableauTokens(data, tableau) === 0) continue;
    const [first, end] = [surfaceStart[tableau], surfaceStart[tableau + 1]];
    let key = "";
    for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
      const cells = [data.column, data.violations].map((all) =>
        all.subarray(rowStart[row], rowStart[row + 1]),
      );
      key += `${data.rowSurface[row] - first} ${byWord ? data.rowUr[row] : ""} ${cells.join(" ")};`;
    }
    const start = starts.get(key) ?? surfaces;
    if (start === surfaces) {
      starts.set(key, start);
      kept.push(tableau);
      surfaces += end - first;
    }
    for (let surface = first; surface < end; surface++)
      surfaceOf[surface] = start + surface - first;
  }
  const counts = new Float64Array(surfaces);
  surfaceOf.forEach((pooled, surface) => {
    if (pooled >= 0) counts[pooled] += data.counts[surface];
  });
  return { data: { ...selectTableaux(data, kept), counts }, surfaceOf };
}
