import type { Dataset } from "@harmonia/core";

/** A grouping of the tableaux. Tokens in one cluster may be alike; those in two are independent. */
export interface Clusters {
  /** What they are, in the plural, such as "words". */
  name: string;
  size: number;
  /** Tableau → its cluster. */
  of: Int32Array;
  /** Cluster → how many identical ones it stands for. */
  copies: Int32Array;
  /** Where those were left out: surface → its place in the whole data. */
  sourceSurface?: Int32Array;
}

/** A cell is one form in one cluster: what a word, say, can have a habit of choosing. */
export interface Cells {
  /** Surface → its cell. */
  of: Int32Array;
  /** Cell → its cluster. */
  cluster: Int32Array;
}

/** Forms with one spelling are the same form in all of a cluster's tableaux. */
export function cellsOf({ surfaceStart, surfaces }: Dataset, clusters: Clusters): Cells {
  const tableaux = new Int32Array(clusters.size);
  for (const each of clusters.of) tableaux[each]++;
  const known = new Array<Map<string, number> | undefined>(clusters.size);
  const [of, cluster] = [new Int32Array(surfaces.length), new Int32Array(surfaces.length)];
  let cells = 0;
  clusters.of.forEach((each, tableau) => {
    if (tableaux[each] > 1) known[each] ??= new Map();
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) {
      of[s] = known[each]?.get(surfaces[s]) ?? cells++;
      known[each]?.set(surfaces[s], of[s]);
      cluster[of[s]] = each;
    }
  });
  return { of, cluster: cluster.subarray(0, cells) };
}
