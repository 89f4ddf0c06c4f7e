import { InputError, type Observations, type Random } from "@harmonia/core";
import { isDataset, owners, randomIndex } from "@harmonia/core/authoring";
import { binomialDraws } from "../binomial.js";
import { canonicalLayout } from "./same-data.js";

/** Gives a fold's held-out counts. Call each once, in order; only one need exist at a time. */
export type Fold = () => Float64Array;

/** For each count, the label that it is held out under: its group, or else its word. */
export function labelsOf(data: Observations, groups?: readonly string[]): readonly string[] {
  const [wanted, item] = isDataset(data)
    ? [data.tableauWord.length, "tableaux"]
    : [data.counts.length, "counts"];
  if (groups && groups.length !== wanted) {
    throw new InputError(`There are ${groups.length} group labels for ${wanted} ${item}.`);
  }
  if (!isDataset(data)) return groups ?? Array.from(data.counts.keys(), String);
  return Array.from(
    owners(data.surfaceStart),
    (tableau) => groups?.[tableau] ?? data.words[data.tableauWord[tableau]],
  );
}

/** Folds of whole groups. There are no more folds than groups. */
export function groupFolds(
  { counts }: Observations,
  labels: readonly string[],
  wanted: number,
  random: Random,
): Fold[] {
  // Sorted first, so that the order of a file's rows does not change the folds.
  const names = [...new Set(labels.filter((_, at) => counts[at] > 0))].sort();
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
  const own = Int32Array.from(labels, (label) => foldOf.get(label) ?? -1);
  return Array.from(
    { length: folds },
    (_, fold): Fold =>
      () =>
        counts.map((count, at) => (own[at] === fold ? count : 0)),
  );
}

/** Folds to which every token goes at random. */
export function tokenFolds(data: Observations, folds: number, random: Random): Fold[] {
  const { counts } = data;
  // Counts that were read as shares of a total are whole only to within the shares' rounding.
  const left = counts.map(Math.round);
  const odd = counts.findIndex((count, s) => Math.abs(count - left[s]) > 1e-3);
  if (odd >= 0) {
    const item = isDataset(data) ? `"${data.surfaces[odd]}"` : `item ${odd + 1}`;
    throw new InputError(
      `Tokens cannot be held out, because ${item} has a count of ${Number(counts[odd].toPrecision(6))}, which is not whole. Hold out words instead.`,
    );
  }
  // Two files of the same data get the same folds, whatever the order of their rows.
  const order = isDataset(data) ? canonicalLayout(data).surfaces : [...counts.keys()];
  const binomial = binomialDraws(random);
  return Array.from(
    { length: folds },
    (_, fold): Fold =>
      () => {
        const heldOut = new Float64Array(counts.length);
        for (const s of order) {
          const drawn = left[s] && binomial(left[s], 1 / (folds - fold));
          left[s] -= drawn;
          heldOut[s] = drawn && (drawn * counts[s]) / Math.round(counts[s]);
        }
        return heldOut;
      },
  );
}
