import { type Dataset, InputError } from "@harmonia/core";
import { quote } from "../problems.js";

/**
 * What became of the data in a file, found by comparing them with what the file reads back as.
 * A changed label is a loss to report. Changed numbers would change results, and are refused.
 */
export function lossesBetween(data: Dataset, back: Dataset, format: string): string[] {
  const refuse = (what: string): never => {
    throw new InputError(`${format} cannot hold ${what}. Write JSON, which holds everything.`);
  };
  const same = <Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): boolean =>
    a.length === b.length && firstDifference(a, b) < 0;
  if (data.constraints.length !== back.constraints.length) {
    refuse("these constraint names, as one would be taken for a column of another kind");
  }
  if (!same(data.tableauStart, back.tableauStart)) refuse("the bounds between these tableaux");
  if (!same(data.rowSurface, back.rowSurface)) refuse("the difference between some of these forms");
  if (!same(data.violations, back.violations) || !same(data.rowStart, back.rowStart)) {
    const negative = data.violations.every((marks) => marks < 0);
    refuse(
      negative
        ? "violations that are all negative: they would be read as negated"
        : "these violations",
    );
  }
  if (data.counts.some((count, at) => Math.abs(count - back.counts[at]) > 1e-9 * count)) {
    refuse("these frequencies");
  }

  const inputs = ({ tableauWord, words }: Dataset): string[] =>
    Array.from(tableauWord, (at) => words[at]);
  const urs = ({ rowUr, urs: all }: Dataset): string[] => Array.from(rowUr, (at) => all[at]);
  const losses: string[] = [];
  const compare = (what: string, a: readonly string[], b: readonly string[]): boolean => {
    const at = firstDifference(a, b);
    if (at >= 0)
      losses.push(`${format} cannot hold ${what}: ${quote(a[at])} becomes ${quote(b[at])}.`);
    return at < 0;
  };
  if (compare("every constraint name", data.constraints, back.constraints)) {
    compare("the short names", data.shortNames, back.shortNames);
  }
  compare("every input", inputs(data), inputs(back));
  if (compare("every form", data.surfaces, back.surfaces)) {
    compare("every parse", data.parses, back.parses);
    compare("underlying forms", urs(data), urs(back));
  }
  return losses;
}

function firstDifference<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return at;
  return -1;
}
