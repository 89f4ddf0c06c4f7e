import type { Choices } from "./choices.js";

/** The order of a design's rows. */
export interface Rows {
  readonly tableauStart: Int32Array;
  /** Row → its row in the source. */
  readonly sourceRow: Int32Array;
  /** Row → the count of its surface, which the parses of one surface each repeat. */
  readonly count: Float64Array;
  /** Row → the row after the last parse of its surface, if that is attested; else the next row. */
  readonly parsesEnd: Int32Array;
  /** True if an attested form has several parses, which makes the likelihood non-convex. */
  readonly hidden: boolean;
}

/** Each row's violations minus those of its tableau's first row, as compressed sparse rows. */
export interface Cells {
  readonly rowStart: Int32Array;
  readonly column: Int32Array;
  readonly difference: Float64Array;
  /** Column → its largest difference, or 0: the harmony that one unit of weight can move. */
  readonly scale: Float64Array;
}

/** The most frequent surface first, then the others, each with its parses together. */
export function orderRows(source: Choices, tableaux: readonly number[]): Rows {
  const { surfaceStart, rowSurface, counts, tableauStart: from } = source;
  const tableauStart = new Int32Array(tableaux.length + 1);
  tableaux.forEach((tableau, at) => {
    tableauStart[at + 1] = tableauStart[at] + from[tableau + 1] - from[tableau];
  });
  const sourceRow = new Int32Array(tableauStart[tableaux.length]);
  const parsesEnd = new Int32Array(sourceRow.length);
  const count = new Float64Array(sourceRow.length);
  const parses = new Int32Array(counts.length);
  for (let row = 0; row < rowSurface.length; row++) parses[rowSurface[row]]++;
  const end = new Int32Array(counts.length);
  let hidden = false;
  for (let at = 0; at < tableaux.length; at++) {
    const tableau = tableaux[at];
    const first = surfaceStart[tableau];
    const last = surfaceStart[tableau + 1];
    let top = first;
    for (let s = first; s < last; s++) if (counts[s] > counts[top]) top = s;
    let next = tableauStart[at] + parses[top];
    end[top] = next;
    for (let s = first; s < last; s++) {
      if (s !== top) end[s] = next += parses[s];
      hidden ||= counts[s] > 0 && parses[s] > 1;
    }
    for (let row = from[tableau]; row < from[tableau + 1]; row++) {
      const s = rowSurface[row];
      const place = end[s] - parses[s]--;
      sourceRow[place] = row;
      count[place] = counts[s];
      parsesEnd[place] = counts[s] > 0 ? end[s] : place + 1;
    }
  }
  return { tableauStart, sourceRow, count, parsesEnd, hidden };
}

export function subtractFirstRows(
  { rowStart: from, column: fromColumn, violations, rowUr }: Choices,
  { tableauStart, sourceRow }: Rows,
  urColumn: Int32Array,
  columns: number,
): Cells {
  let room = fromColumn.length + (urColumn.some((at) => at >= 0) ? 2 * sourceRow.length : 0);
  for (let tableau = 0; tableau + 1 < tableauStart.length; tableau++) {
    const top = sourceRow[tableauStart[tableau]];
    room += (tableauStart[tableau + 1] - tableauStart[tableau] - 2) * (from[top + 1] - from[top]);
  }
  const rowStart = new Int32Array(sourceRow.length + 1);
  const column = new Int32Array(room);
  const difference = new Float64Array(room);
  let cells = 0;
  for (let tableau = 0; tableau + 1 < tableauStart.length; tableau++) {
    const top = sourceRow[tableauStart[tableau]];
    const topUr = rowUr[top] < 0 ? -1 : urColumn[rowUr[top]];
    rowStart[tableauStart[tableau] + 1] = cells;
    for (let row = tableauStart[tableau] + 1; row < tableauStart[tableau + 1]; row++) {
      const own = sourceRow[row];
      // The merge of `forEachDifference`, without a call or a branch for each of millions of cells.
      let a = from[own];
      let b = from[top];
      const aEnd = from[own + 1];
      const bEnd = from[top + 1];
      while (a < aEnd && b < bEnd) {
        const left = fromColumn[a];
        const right = fromColumn[b];
        const takeLeft = +(left <= right);
        const takeRight = +(right <= left);
        const ours = takeLeft * violations[a];
        const gap = ours - takeRight * violations[b];
        column[cells] = right + takeLeft * (left - right);
        difference[cells] = gap;
        // 0.1 + 0.2 and 0.3 are the same mark.
        cells += +(Math.abs(gap) > 1e-14 * Math.abs(ours));
        a += takeLeft;
        b += takeRight;
      }
      for (; a < aEnd; a++, cells++) {
        column[cells] = fromColumn[a];
        difference[cells] = violations[a];
      }
      for (; b < bEnd; b++, cells++) {
        column[cells] = fromColumn[b];
        difference[cells] = -violations[b];
      }
      const ownUr = rowUr[own] < 0 ? -1 : urColumn[rowUr[own]];
      for (let side = 0; side < 2 && ownUr !== topUr; side++) {
        const ur = side === 0 ? Math.min(ownUr, topUr) : Math.max(ownUr, topUr);
        if (ur < 0) continue;
        column[cells] = ur;
        difference[cells++] = ur === topUr ? 1 : -1;
      }
      rowStart[row + 1] = cells;
    }
  }
  const scale = new Float64Array(columns);
  for (let cell = 0; cell < cells; cell++) {
    const size = Math.abs(difference[cell]);
    if (size > scale[column[cell]]) scale[column[cell]] = size;
  }
  return {
    rowStart,
    column: column.subarray(0, cells),
    difference: difference.subarray(0, cells),
    scale,
  };
}
