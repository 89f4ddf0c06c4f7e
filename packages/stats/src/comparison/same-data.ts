import { type Dataset, InputError } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";

export interface ConstraintSet {
  name: string;
  data: Dataset;
}

/**
 * Checks that the sets are of the same observations, in whatever order. Returns each set's
 * constraints as numbers that are equal where the violations are, whatever the names.
 */
export function identifyConstraints(sets: readonly ConstraintSet[]): Set<number>[] {
  // Subsets of one file share their candidates and counts, which then need sorting only once.
  const layouts = new Map<unknown, Layout>();
  const layoutOf = (data: Dataset): Layout => {
    const known = layouts.get(data.rowSurface);
    const layout = known?.counts === data.counts ? known : canonicalLayout(data);
    layouts.set(data.rowSurface, layout);
    return layout;
  };
  const first = layoutOf(sets[0].data).tableaux;
  const numbers = new Map<string, number>();
  return sets.map(({ name, data }) => {
    const { tableaux, rows, parses } = layoutOf(data);
    const at = first.findIndex(({ key }, index) => key !== tableaux[index]?.key);
    if (at >= 0 || tableaux.length > first.length) {
      const place = at >= 0 ? at : first.length;
      const [{ word }] = [first[place], tableaux[place]].filter(Boolean).sort(byKey);
      throw new InputError(
        `${sets[0].name} and ${name} are not the same data, so their likelihoods cannot be compared: they differ in the candidates or counts of "${word}".`,
      );
    }
    const columns = data.constraints.map((): number[] => []);
    rows.forEach((row, place) => {
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
        columns[data.column[cell]].push(place, data.violations[cell]);
      }
    });
    const number = (key: string): number => {
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) as number;
    };
    // The hidden candidates count as one more constraint: with others, no set is inside another.
    const hidden = number(parses);
    return new Set([hidden, ...columns.map((cells) => number(cells.join()))]);
  });
}

interface Layout {
  counts: Float64Array;
  tableaux: { key: string; word: string }[];
  rows: number[];
  parses: string;
}

/** The observed tableaux and their rows, in an order that does not depend on the file's. */
function canonicalLayout(data: Dataset): Layout {
  const observed = [...data.tableauWord.keys()].filter(
    (tableau) => tableauTokens(data, tableau) > 0,
  );
  const tableaux = observed.map((tableau) => {
    const word = data.words[data.tableauWord[tableau]];
    const rows: { key: string; row: number }[] = [];
    const forms = new Set<string>();
    for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
      const surface = data.rowSurface[row];
      rows.push({ key: `${data.surfaces[surface]}\0${data.parses[row]}`, row });
      forms.add(`${data.surfaces[surface]}\0${data.counts[surface].toPrecision(6)}`);
    }
    return { word, key: [word, ...[...forms].sort()].join("\0"), rows: rows.sort(byKey) };
  });
  const rows = tableaux.sort(byKey).flatMap((tableau) => tableau.rows);
  const parses = `\0${rows.map(({ key }) => key).join("\0")}`;
  return { counts: data.counts, tableaux, rows: rows.map(({ row }) => row), parses };
}

function byKey(a: { key: string }, b: { key: string }): number {
  return +(a.key > b.key) - +(a.key < b.key);
}
