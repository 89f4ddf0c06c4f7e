import type { Dataset } from "@harmonia/core";
import type { Variation } from "../variation/variation.js";
import { alignData, type Layout } from "./same-data.js";
import type { ConstraintSet } from "./subsets.js";

/** A data set that some sets of constraints are drawn from. */
export interface Source {
  name: string;
  data: Dataset;
  variation?: Variation;
  /** How it lines up with the others. A lone source has none. */
  layout?: Layout;
}

/** A set of constraints, as columns of its source. */
export interface Selection {
  name: string;
  source: Source;
  columns: readonly number[];
}

/** Checks that the sets are of the same observations. Subsets of one file share their source. */
export function selectionsOf(sets: readonly ConstraintSet[]): Selection[] {
  const sources = new Map<Dataset, Source>();
  const selections = sets.map((set) => {
    const data = set.within?.data ?? set.data;
    const source = sources.get(data) ?? { name: set.name, data, variation: set.variation };
    sources.set(data, source);
    return { name: set.name, source, columns: set.within?.columns ?? [...data.constraints.keys()] };
  });
  const all = [...sources.values()];
  if (all.length > 1) for (const [at, layout] of alignData(all).entries()) all[at].layout = layout;
  return selections;
}

/** Values for the surfaces of one source, in the order of another's. */
export function reordered(values: Float64Array, from: Source, to: Source): Float64Array {
  const [ours, theirs] = [from.layout?.surfaces, to.layout?.surfaces];
  if (!ours || !theirs) return values;
  const moved = new Float64Array(to.data.counts.length);
  for (const [place, surface] of ours.entries()) moved[theirs[place]] = values[surface];
  return moved;
}
