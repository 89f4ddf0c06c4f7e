import { longestRun } from "@harmonia/core/authoring";
import type { Choices } from "./choices.js";
import { type Cells, orderRows, type Rows, subtractFirstRows } from "./rows.js";

export type { Choices };

/**
 * What the likelihood reads: the tableaux that can teach anything, as comparative tableaux.
 *
 * A tableau's first row is its most frequent form, and every row holds its violations minus those
 * of that one. So the first row is empty, and nothing cancels when its probability is nearly 1.
 * The shared columns come first. After them each word has a block of columns for its UR
 * constraints, and its tableaux stand together.
 */
export interface Design extends Rows, Cells {
  readonly shared: number;
  readonly columns: number;
  /** Block → its columns, and its tableaux. With no UR constraints there is one empty block. */
  readonly blockStart: Int32Array;
  readonly blockTableaux: Int32Array;
  /** Column past the shared ones → its UR in the source. */
  readonly columnUr: Int32Array;

  readonly tokens: Float64Array;
  /** The size of one observation: 1, or less for tiny counts. Tolerances are multiples of it. */
  readonly unit: number;
}

/** Which URs get a column. One that is never attested would keep a non-negative weight at 0. */
export type Lexicon = "none" | "attested" | "all";

export function buildDesign(source: Choices, shared: number, lexicon: Lexicon = "none"): Design {
  const { tableaux, tokens } = informativeTableaux(source, lexicon !== "none");
  const { urColumn, ...blocks } = assignBlocks(source, tableaux, shared, lexicon);
  const rows = orderRows(source, tableaux);
  const columns = shared + blocks.columnUr.length;
  const cells = subtractFirstRows(source, rows, urColumn, columns);
  const unit = Math.min(1, tokens.reduce((sum, each) => sum + each, 0) / tokens.length || 1);
  return { shared, columns, tokens, unit, ...blocks, ...rows, ...cells };
}

function informativeTableaux(
  { surfaceStart, counts, tableauWord }: Choices,
  byWord: boolean,
): { tableaux: number[]; tokens: Float64Array } {
  const totals = new Float64Array(tableauWord.length);
  const tableaux: number[] = [];
  for (let tableau = 0; tableau < totals.length; tableau++) {
    const first = surfaceStart[tableau];
    const end = surfaceStart[tableau + 1];
    for (let surface = first; surface < end; surface++) totals[tableau] += counts[surface];
    if (totals[tableau] > 0 && end - first > 1) tableaux.push(tableau);
  }
  if (byWord) tableaux.sort((a, b) => tableauWord[a] - tableauWord[b]);
  return { tableaux, tokens: new Float64Array(tableaux.map((tableau) => totals[tableau])) };
}

function assignBlocks(
  { tableauWord, tableauStart, urStart, rowUr, rowSurface, counts }: Choices,
  tableaux: readonly number[],
  shared: number,
  lexicon: Lexicon,
): Pick<Design, "blockStart" | "blockTableaux" | "columnUr"> & { urColumn: Int32Array } {
  const urColumn = new Int32Array(urStart[urStart.length - 1]).fill(-1);
  const blockStart = [shared];
  const blockTableaux = [0];
  const columnUr: number[] = [];
  for (let index = 0; index < tableaux.length; index++) {
    const tableau = tableaux[index];
    if (lexicon !== "none") {
      for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
        const ur = rowUr[row];
        if (ur < 0 || urColumn[ur] >= 0) continue;
        if (lexicon === "attested" && counts[rowSurface[row]] === 0) continue;
        urColumn[ur] = shared + columnUr.push(ur) - 1;
      }
    }
    const last = index + 1 === tableaux.length;
    if (last || (lexicon !== "none" && tableauWord[tableaux[index + 1]] !== tableauWord[tableau])) {
      blockStart.push(shared + columnUr.length);
      blockTableaux.push(index + 1);
    }
  }
  return {
    blockStart: new Int32Array(blockStart),
    blockTableaux: new Int32Array(blockTableaux),
    columnUr: new Int32Array(columnUr),
    urColumn,
  };
}

/** The most UR constraints that any one word has. */
export function largestBlock(design: Design): number {
  return longestRun(design.blockStart);
}
