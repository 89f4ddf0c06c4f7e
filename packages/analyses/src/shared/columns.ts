import type { Table } from "@harmonia/report";

/** Columns of the user's table, with a value for each tableau. */
export type Groups = readonly { column: string; values: readonly string[] }[];

/** Each row with its tableau's `columns`, if there are any. */
export function withColumns<Row extends { tableau: number }>(
  rows: Row[],
  groups: Groups = [],
): Row[] {
  if (groups.length === 0) return rows;
  const columnsOf = (tableau: number): Record<string, string> =>
    Object.fromEntries(groups.map(({ column, values }) => [column, values[tableau]]));
  return rows.map((row) => ({ ...row, columns: columnsOf(row.tableau) }));
}

/** A table of those rows, with the user's columns first. */
export function withColumnCells(
  table: Table,
  rows: readonly { tableau: number }[],
  groups: Groups = [],
): Table {
  if (groups.length === 0) return table;
  return {
    ...table,
    columns: [...groups.map(({ column }) => ({ header: column })), ...table.columns],
    rows: table.rows.map((cells, at) => [
      ...groups.map(({ values }) => values[rows[at].tableau]),
      ...cells,
    ]),
  };
}
