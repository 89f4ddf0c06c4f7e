import { finish } from "../chunks.js";
import { InputError } from "../problems.js";
import { type DatasetBuilder, datasetBuilder, distinctNames } from "./builder.js";
import type { Dataset } from "./dataset.js";
import { type Declaration, declarationsField } from "./declaration.js";
import { NumberList } from "./number-list.js";

/** The given tableaux, in the given order. */
export function selectTableaux(data: Dataset, tableaux: Iterable<number>): Dataset {
  const builder = datasetBuilder(data.constraints, data.shortNames, data.declarations);
  copyTableaux(data, tableaux, builder);
  return builder.finish();
}

/** The tableaux of one data set and then those of another, which has the same columns. */
export function joinTableaux(first: Dataset, second: Dataset): Dataset {
  if (JSON.stringify(first.constraints) !== JSON.stringify(second.constraints)) {
    throw new InputError("Tableaux can be put together only if they have the same constraints.");
  }
  const builder = datasetBuilder(first.constraints, first.shortNames, first.declarations);
  for (const data of [first, second]) copyTableaux(data, data.tableauWord.keys(), builder);
  return builder.finish();
}

function copyTableaux(data: Dataset, tableaux: Iterable<number>, builder: DatasetBuilder): void {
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
}

/** The data with only the given columns, which keep their order in the data. */
export function selectConstraints(data: Dataset, columns: Iterable<number>): Dataset {
  const kept = new Set(columns);
  const keep = (_: unknown, column: number): boolean => kept.has(column);
  let next = 0;
  const moved = data.constraints.map((_, column) => (kept.has(column) ? next++ : -1));
  const { declarations, ...rest } = data;
  return {
    ...rest,
    constraints: data.constraints.filter(keep),
    shortNames: data.shortNames.filter(keep),
    ...declarationsField(declarations?.filter(keep)),
    ...finish(rewriteCells(data, moved, 0, () => 0)),
  };
}

/** The data with further columns, whose cells `count` gives. */
export function addColumns(
  data: Dataset,
  added: readonly (Declaration & { name: string })[],
  count: (row: number, index: number) => number,
): Dataset {
  return finish(addColumnsInChunks(data, added, count));
}

/** Like `addColumns`, but pauses often, with the share that is done. */
export function* addColumnsInChunks(
  data: Dataset,
  added: readonly (Declaration & { name: string })[],
  count: (row: number, index: number) => number,
): Generator<number, Dataset> {
  const constraints = distinctNames([...data.constraints, ...added.map(({ name }) => name)]);
  return {
    ...data,
    constraints,
    shortNames: [...data.shortNames, ...constraints.slice(data.constraints.length)],
    ...declarationsField([...(data.declarations ?? data.constraints.map(() => ({}))), ...added]),
    ...(yield* rewriteCells(data, [...data.constraints.keys()], added.length, count)),
  };
}

const CHUNK = 10_000;

/** Moves each column to `moved[column]`, or drops it at −1, and appends `extra` new ones. */
function* rewriteCells(
  data: Dataset,
  moved: readonly number[],
  extra: number,
  countExtra: (row: number, index: number) => number,
): Generator<number, Pick<Dataset, "rowStart" | "column" | "violations">> {
  const rows = data.rowSurface.length;
  const rowStart = new Int32Array(rows + 1);
  const column = new NumberList(Int32Array);
  const violations = new NumberList(Float64Array);
  const put = (at: number, count: number): void => {
    if (at < 0 || count === 0) return;
    column.push(at);
    violations.push(count);
  };
  const rewrite = (row: number): void => {
    for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
      put(moved[data.column[cell]], data.violations[cell]);
    }
    for (let index = 0; index < extra; index++) put(moved.length + index, countExtra(row, index));
    rowStart[row + 1] = column.length;
  };
  for (let row = 0; row < rows; row++) {
    rewrite(row);
    if ((row + 1) % CHUNK === 0) yield row / rows;
  }
  return { rowStart, column: column.view(), violations: violations.view() };
}
