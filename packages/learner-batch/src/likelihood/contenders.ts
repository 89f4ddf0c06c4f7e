import type { Design } from "./design.js";
import type { Likelihood } from "./likelihood.js";

/**
 * The candidates that have mattered so far: the attested ones, and any that was likely under some
 * weights. Leaving the others out can only lower the loss, and under most weights hardly does.
 */
export interface Contenders {
  /** The design with only those rows. */
  design(): Design;
  /**
   * Admits the likeliest outsiders under the weights last evaluated: in each tableau, those within
   * a factor of `range` of the best of them, and expected more than `least` times.
   */
  admit(range: number, least: number): void;
}

export function contenders({ design, probability }: Likelihood): Contenders {
  const { tableauStart, tokens } = design;
  const kept = new Uint8Array(design.count.length);
  for (let row = 0; row < kept.length; row++) kept[row] = +(design.count[row] > 0);
  return {
    design: (): Design => selectRows(design, kept),
    admit(range: number, least: number): void {
      for (let tableau = 0; tableau < tokens.length; tableau++) {
        const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
        let best = 0;
        for (let row = first; row < end; row++)
          if (!kept[row] && probability[row] > best) best = probability[row];
        const bar = Math.max(best / range, least / tokens[tableau]);
        for (let row = first; row < end; row++) if (probability[row] >= bar) kept[row] = 1;
      }
    },
  };
}

/** Every attested row must be kept. */
function selectRows(design: Design, kept: Uint8Array): Design {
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
