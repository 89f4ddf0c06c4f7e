import { type Dataset, InputError, type Random } from "@harmonia/core";
import { owners, randomIndex, tableauTokens, uniform } from "@harmonia/core/authoring";
import { randomBinomial } from "d3-random";

/** Gives a fold's held-out counts. Call each once, in order; only one need exist at a time. */
export type Fold = () => Float64Array;

/** Folds of whole groups of tableaux. There are no more folds than groups. */
export function groupFolds(
  data: Dataset,
  groups: readonly string[],
  wanted: number,
  random: Random,
): Fold[] {
  // Sorted first, so that the order of a file's rows does not change the folds.
  const names = [
    ...new Set(groups.filter((_, tableau) => tableauTokens(data, tableau) > 0)),
  ].sort();
  if (names.length < 2) {
    throw new InputError(
      "There is only one word or group, so holding it out would leave nothing to learn from. Hold out tokens instead.",
    );
  }
  for (let last = names.length - 1; last > 0; last--) {
    const other = randomIndex(random, last + 1);
    [names[last], names[other]] = [names[other], names[last]];
  }
  const folds = Math.min(wanted, names.length);
  const foldOf = new Map(names.map((name, at) => [name, at % folds]));
  const surfaceFold = owners(data.surfaceStart).map((tableau) => foldOf.get(groups[tableau]) ?? -1);
  return Array.from(
    { length: folds },
    (_, fold): Fold =>
      () =>
        data.counts.map((count, s) => (surfaceFold[s] === fold ? count : 0)),
  );
}

/** Folds to which every token goes at random. */
export function tokenFolds(data: Dataset, folds: number, random: Random): Fold[] {
  // Counts that were read as shares of a total are whole only to within the shares' rounding.
  const left = data.counts.map(Math.round);
  const odd = data.counts.findIndex((count, s) => Math.abs(count - left[s]) > 1e-3);
  if (odd >= 0) {
    throw new InputError(
      `Tokens cannot be held out, because "${data.surfaces[odd]}" has a count of ${Number(data.counts[odd].toPrecision(6))}, which is not whole. Hold out words instead.`,
    );
  }
  const binomial: (tokens: number, p: number) => () => number = randomBinomial.source(() =>
    uniform(random),
  );
  return Array.from(
    { length: folds },
    (_, fold): Fold =>
      () =>
        left.map((count, s) => {
          const drawn = count && binomial(count, 1 / (folds - fold))();
          left[s] -= drawn;
          return drawn && (drawn * data.counts[s]) / Math.round(data.counts[s]);
        }),
  );
}
