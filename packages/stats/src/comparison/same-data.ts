import { type Dataset, InputError } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";

/** The observed tableaux, their rows and their surfaces, in an order that is not the file's own. */
export interface Layout {
  tableaux: { key: string; word: string }[];
  rows: number[];
  surfaces: number[];
  /** Equal for two data sets if they have the same hidden candidates too. */
  parses: string;
}

/** Checks that the data sets are of the same observations, in whatever order, and lays each out. */
export function alignData(sets: readonly { name: string; data: Dataset }[]): Layout[] {
  // Subsets of one file share their candidates and counts, which then need sorting only once.
  const layouts: Layout[] = [];
  for (const { name, data } of sets) {
    const twin = sets.findIndex(
      (set) => set.data.rowSurface === data.rowSurface && set.data.counts === data.counts,
    );
    const layout = layouts[twin] ?? canonicalLayout(data);
    layouts.push(layout);
    const [first, own] = [layouts[0].tableaux, layout.tableaux];
    const at = first.findIndex(({ key }, index) => key !== own[index]?.key);
    if (at < 0 && own.length === first.length) continue;
    const place = at >= 0 ? at : first.length;
    const [{ word }] = [first[place], own[place]].filter(Boolean).sort(byKey);
    throw new InputError(
      `${sets[0].name} and ${name} are not the same data, so their likelihoods cannot be compared: they differ in the candidates or counts of "${word}".`,
    );
  }
  return layouts;
}

export function canonicalLayout(data: Dataset): Layout {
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
  const keyed = tableaux.sort(byKey).flatMap((tableau) => tableau.rows);
  const rows = keyed.map(({ row }) => row);
  const surfaces = [...new Set(rows.map((row) => data.rowSurface[row]))];
  return { tableaux, rows, surfaces, parses: keyed.map(({ key }) => key).join("\0") };
}

function byKey(a: { key: string }, b: { key: string }): number {
  return +(a.key > b.key) - +(a.key < b.key);
}
