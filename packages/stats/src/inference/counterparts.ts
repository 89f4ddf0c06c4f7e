import { type Dataset, forEachDifference } from "@harmonia/core";
import { rowsOf } from "@harmonia/core/authoring";

/**
 * Says which forms of different tableaux are the same choice, as all the forms with a deleted /t/
 * are. For each tableau, it gives each form a key that its counterparts share.
 */
export function counterpartKeys(data: Dataset, tableaux: readonly number[]): string[][] {
  const labels = tableaux.map((tableau) =>
    data.surfaces.slice(data.surfaceStart[tableau], data.surfaceStart[tableau + 1]),
  );
  const lists = labels.map((forms) => JSON.stringify(forms.toSorted()));
  const words = new Map<string, Set<number>>();
  lists.forEach((list, at) => {
    words.set(list, (words.get(list) ?? new Set<number>()).add(data.tableauWord[tableaux[at]]));
  });
  const rankForms = violationRanks(data, tableaux);
  // Labels such as "kept" and "deleted" name the choice. Forms such as "mist" and "mis" do not.
  return labels.map((forms, at) =>
    (words.get(lists[at])?.size ?? 0) > 1
      ? forms.map((form) => lists[at] + form)
      : rankForms(tableaux[at]).map((rank) => `${rank} of ${forms.length}`),
  );
}

/** Ranks a tableau's forms by their violations, of the constraints that decide most often first. */
function violationRanks(data: Dataset, tableaux: readonly number[]): (tableau: number) => number[] {
  const decides = new Int32Array(data.constraints.length);
  for (const tableau of tableaux) {
    const [first, ...others] = rowsOf(data, tableau);
    for (const row of others) forEachDifference(data, row, first, (column) => decides[column]++);
  }
  function compare(a: number, b: number): number {
    let [most, order] = [0, 0];
    forEachDifference(data, a, b, (column, excess) => {
      if (decides[column] > most) [most, order] = [decides[column], excess];
    });
    return order;
  }
  return (tableau: number): number[] => {
    const sorted = rowsOf(data, tableau).sort(compare);
    const ranks: number[] = [];
    for (const [rank, surface] of [
      ...new Set(sorted.map((row) => data.rowSurface[row])),
    ].entries()) {
      ranks[surface - data.surfaceStart[tableau]] = rank;
    }
    return ranks;
  };
}
