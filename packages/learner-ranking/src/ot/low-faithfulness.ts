import type { Dataset } from "@harmonia/core";
import { owners } from "@harmonia/core/authoring";
import { isApriori, isInformative, type Pair } from "../pairs/pair.js";
import type { Bias, Demotion } from "./demotion.js";

/**
 * Low Faithfulness Constraint Demotion (Hayes 2004). It narrows the rankable constraints to
 * markedness; failing that to the active, then the most specific, then the most autonomous.
 */
export function lowFaithfulnessBias(data: Dataset, faithful: readonly boolean[]): Bias<Pair> {
  const within = subsetTest(data);
  return (rankable: number[], { left }: Demotion<Pair>): number[] => {
    const marked = rankable.filter((column) => !faithful[column]);
    if (marked.length > 0) return marked;

    const telling = left.filter((pair) => isInformative(pair) && !isApriori(pair));
    const decided = (column: number): Pair[] => telling.filter(({ w }) => w.includes(column));
    const active = rankable.filter((column) => decided(column).length > 0);
    if (active.length === 0) return rankable;

    const specific = active.filter(
      (column) => !active.some((other) => within(other, column) && !within(column, other)),
    );
    // A more general version of the same faithfulness is no independent help.
    const helpers = (column: number, { w }: Pair): number =>
      w.filter((other) => !(faithful[other] && within(column, other))).length;
    const help = specific.map((column) =>
      decided(column).reduce((fewest, pair) => Math.min(fewest, helpers(column, pair)), Infinity),
    );
    const least = help.reduce((a, b) => Math.min(a, b));
    return specific.filter((_, index) => help[index] === least);
  };
}

/** Whether no candidate violates the first constraint more than the second. */
function subsetTest(data: Dataset): (specific: number, general: number) => boolean {
  const marks = data.constraints.map(() => new Map<number, number>());
  owners(data.rowStart).forEach((row, cell) => {
    marks[data.column[cell]].set(row, data.violations[cell]);
  });
  const known = new Map<number, boolean>();
  const test = (specific: Map<number, number>, general: Map<number, number>): boolean => {
    for (const [row, count] of specific) if (count > (general.get(row) ?? 0)) return false;
    for (const [row, count] of general) if (count < (specific.get(row) ?? 0)) return false;
    return true;
  };
  return (specific: number, general: number): boolean => {
    const key = specific * marks.length + general;
    if (!known.has(key)) known.set(key, test(marks[specific], marks[general]));
    return known.get(key) as boolean;
  };
}
