import type { Dataset } from "../data/dataset.js";

/** For each tableau, the columns in which it has any mark: noise on the others decides nothing. */
export function activeColumns(data: Dataset): { start: Int32Array; columns: Int32Array } {
  const start = new Int32Array(data.tableauStart.length);
  const columns = new Int32Array(data.column.length);
  const lastTableau = new Int32Array(data.constraints.length).fill(-1);
  let size = 0;
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    const end = data.rowStart[data.tableauStart[tableau + 1]];
    for (let cell = data.rowStart[data.tableauStart[tableau]]; cell < end; cell++) {
      const column = data.column[cell];
      if (lastTableau[column] !== tableau) columns[size++] = column;
      lastTableau[column] = tableau;
    }
    start[tableau + 1] = size;
  }
  return { start, columns };
}
