import type { Design } from "./design.js";

/** A tableau must keep all of its attested rows, or none of its rows. */
export function selectRows(design: Design, kept: Uint8Array): Design {
  const rows: number[] = [];
  const tableauStart = new Int32Array(design.tableauStart.length);
  for (let tableau = 1, row = 0; tableau < tableauStart.length; tableau++) {
    for (; row < design.tableauStart[tableau]; row++) if (kept[row]) rows.push(row);
    tableauStart[tableau] = rows.length;
  }
  const rowStart = new Int32Array(rows.length + 1);
  const [sourceRow, parsesEnd] = [new Int32Array(rows.length), new Int32Array(rows.length)];
  const count = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    rowStart[at + 1] = rowStart[at] + design.rowStart[row + 1] - design.rowStart[row];
    sourceRow[at] = design.sourceRow[row];
    parsesEnd[at] = at + design.parsesEnd[row] - row;
    count[at] = design.count[row];
  }
  const column = new Int32Array(rowStart[rows.length]);
  const difference = new Float64Array(column.length);
  for (let at = 0, cell = 0; at < rows.length; at++) {
    for (let from = design.rowStart[rows[at]]; cell < rowStart[at + 1]; from++, cell++) {
      column[cell] = design.column[from];
      difference[cell] = design.difference[from];
    }
  }
  return { ...design, tableauStart, rowStart, column, difference, sourceRow, count, parsesEnd };
}

/** The attested rows, and every so many of the others. */
export function fewerRivals(design: Design, stride: number): Design {
  const kept = new Uint8Array(design.count.length);
  for (let row = 0; row < kept.length; row++)
    kept[row] = +(design.count[row] > 0 || row % stride === 0);
  return selectRows(design, kept);
}

/** Every so many tableaux, of a design without UR constraints. */
export function fewerTableaux(design: Design, stride: number): Design {
  const kept = new Uint8Array(design.count.length);
  for (let tableau = 0; tableau < design.tokens.length; tableau += stride) {
    kept.fill(1, design.tableauStart[tableau], design.tableauStart[tableau + 1]);
  }
  const rows = selectRows(design, kept);
  const tokens = design.tokens.filter((_, tableau) => tableau % stride === 0);
  const tableauStart = rows.tableauStart.filter((_, at) => at === 0 || (at - 1) % stride === 0);
  return { ...rows, tokens, tableauStart, blockTableaux: Int32Array.of(0, tokens.length) };
}
