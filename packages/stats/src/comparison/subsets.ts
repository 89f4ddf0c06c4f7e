import type { Dataset } from "@harmonia/core";
import { findConstraints, selectConstraints } from "@harmonia/core/authoring";
import type { Variation } from "../variation/variation.js";

export interface ConstraintSet {
  name: string;
  data: Dataset;
  /** For a subset: the data that it is drawn from, and its columns there, in rising order. */
  within?: { data: Dataset; columns: readonly number[] };
  /** From `vary`. A subset keeps all of its random effects. */
  variation?: Variation;
}

/** Lists of constraints, each with commas between the names. A name may hold commas itself. */
export interface Subsets {
  only?: readonly string[];
  without?: readonly string[];
}

/** All the constraints, then the subsets. With none asked for: each left out in turn, then all. */
export function constraintSubsets(
  data: Dataset,
  { only = [], without = [] }: Subsets = {},
  variation?: Variation,
): ConstraintSet[] {
  const all = [...data.constraints.keys()];
  const names = (columns: number[]): string => columns.map((at) => data.constraints[at]).join(", ");
  const set = (name: string, columns: number[]): ConstraintSet => ({
    name,
    variation,
    within: { data, columns: [...new Set(columns)].sort((a, b) => a - b) },
    // Made on demand, since hundreds of copies of the tableaux would be slow and large.
    get data(): Dataset {
      return selectConstraints(data, columns);
    },
  });
  const less = (columns: number[]): ConstraintSet =>
    set(
      `without ${names(columns)}`,
      all.filter((at) => !columns.includes(at)),
    );
  const asked = [
    ...only
      .map((list) => columnsOf(data, list))
      .map((columns) => set(`only ${names(columns)}`, columns)),
    ...without.map((list) => less(columnsOf(data, list))),
  ];
  const usual = (): ConstraintSet[] => [
    ...(all.length > 1 ? all.map((at) => less([at])) : []),
    set("no constraints", []),
  ];
  return [{ name: "all constraints", data, variation }, ...(asked.length > 0 ? asked : usual())];
}

/** Splits at commas, but takes the longest run of pieces that is a constraint's name. */
function columnsOf(data: Dataset, list: string): number[] {
  const known = new Set([...data.constraints, ...data.shortNames]);
  const pieces = list.normalize().split(",");
  const names: string[] = [];
  while (pieces.length > 0) {
    const last = pieces.findLastIndex((_, at) =>
      known.has(
        pieces
          .slice(0, at + 1)
          .join()
          .trim(),
      ),
    );
    names.push(
      pieces
        .splice(0, Math.max(1, last + 1))
        .join()
        .trim(),
    );
  }
  return findConstraints(data, names, "A set of constraints");
}
