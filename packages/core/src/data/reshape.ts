import { assess } from "../analysis/compile.js";
import type { Constraint } from "../analysis/constraint.js";
import { datasetBuilder, distinctNames } from "./builder.js";
import { type Dataset, owners } from "./dataset.js";

/** The given tableaux, in the given order. */
export function selectTableaux(data: Dataset, tableaux: Iterable<number>): Dataset {
  const builder = datasetBuilder(data.constraints, data.shortNames);
  for (const tableau of tableaux) {
    builder.tableau(data.words[data.tableauWord[tableau]]);
    for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
      const surface = data.surfaces[data.rowSurface[row]];
      builder.candidate({ surface, ur: data.urs[data.rowUr[row]], parse: data.parses[row] });
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
        builder.violation(data.column[cell], data.violations[cell]);
      }
    }
    for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
      builder.observe(data.surfaces[s], data.counts[s]);
    }
  }
  return builder.finish();
}

/** The data with only the given columns, which keep their order in the data. */
export function selectConstraints(data: Dataset, columns: Iterable<number>): Dataset {
  const kept = new Set(columns);
  const keep = (_: string, column: number): boolean => kept.has(column);
  let next = 0;
  const moved = data.constraints.map((_, column) => (kept.has(column) ? next++ : -1));
  return {
    ...data,
    constraints: data.constraints.filter(keep),
    shortNames: data.shortNames.filter(keep),
    ...rewriteCells(data, moved, 0, () => 0),
  };
}

/** The data with further constraints. They see the word's name as input and the parse as output. */
export function addConstraints(data: Dataset, added: readonly Constraint[]): Dataset {
  const constraints = distinctNames([...data.constraints, ...added.map(({ name }) => name)]);
  const rowTableau = owners(data.tableauStart);
  const unmoved = data.constraints.map((_, column) => column);
  const cells = rewriteCells(data, unmoved, added.length, (row, index) => {
    const word = data.words[data.tableauWord[rowTableau[row]]];
    const [parse, ur] = [data.parses[row], data.urs[data.rowUr[row]]];
    const surface = data.surfaces[data.rowSurface[row]];
    return assess(added[index], { input: word, word, output: parse, parse, surface, ur });
  });
  const shortNames = [...data.shortNames, ...constraints.slice(data.constraints.length)];
  return { ...data, constraints, shortNames, ...cells };
}

/** Moves each column to `moved[column]`, or drops it at −1, and appends `extra` new ones. */
function rewriteCells(
  data: Dataset,
  moved: readonly number[],
  extra: number,
  countExtra: (row: number, index: number) => number,
): Pick<Dataset, "rowStart" | "column" | "violations"> {
  const rows = data.rowSurface.length;
  const rowStart = new Int32Array(rows + 1);
  const column = new Int32Array(data.column.length + rows * extra);
  const violations = new Float64Array(column.length);
  let cells = 0;
  const put = (at: number, count: number): void => {
    if (at < 0 || count === 0) return;
    column[cells] = at;
    violations[cells++] = count;
  };
  for (let row = 0; row < rows; row++) {
    for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
      put(moved[data.column[cell]], data.violations[cell]);
    }
    for (let index = 0; index < extra; index++) put(moved.length + index, countExtra(row, index));
    rowStart[row + 1] = cells;
  }
  return { rowStart, column: column.slice(0, cells), violations: violations.slice(0, cells) };
}
