import type { Design } from "@harmonia/maxent";
import {
  type PlacedTerm,
  type Placement,
  placeTerms,
  type RandomGroup,
  triangle,
} from "./groups.js";

/**
 * The Hessian among the random effects is a sum of covariances of violations, one for each tableau.
 * Here it is written as a weighted sum of squares of fixed sparse vectors, the contrasts.
 *
 * A small tableau has a contrast for each pair of rows, weighted by the product of their chances.
 * A large one has one for each row, and a column of its own that stands for their mean; eliminating
 * that column leaves the covariance (Baker 1994), which is never written out. The parses of an
 * attested form have pairs too, with negative weights.
 *
 * The first contrasts go with the design's rows, and give each row's cost up to a constant.
 */
export interface Contrasts extends Placement {
  readonly count: number;
  readonly tableau: Int32Array;
  /** A contrast's weight is its mass times two chances: probabilities, then shares, then 1. */
  readonly mass: Float64Array;
  readonly left: Int32Array;
  readonly right: Int32Array;
  /** Contrast → its cells. */
  readonly start: Int32Array;
  readonly column: Int32Array;
  /**
   * A cell is a sum of parts, each some violations times an entry of a covariance's root. That makes
   * the effects standard normal, even when a covariance is singular. The entry after the last is 1.
   */
  readonly partCell: Int32Array;
  readonly partEntry: Int32Array;
  readonly partValue: Float64Array;
  /** The large tableaux, whose columns run from `firstExtra`. */
  readonly large: readonly number[];
}

/** A tableau with more rows than this is large. */
const MOST_PAIRED = 3;

export function contrastsOf(design: Design, groups: readonly RandomGroup[]): Contrasts {
  const { tableauStart, tokens, sourceRow } = design;
  const large: number[] = [];
  for (let at = 0; at < tokens.length && groups.length > 0; at++)
    if (tableauStart[at + 1] - tableauStart[at] > MOST_PAIRED) large.push(at);
  const placement = placeTerms(groups, large.length);
  const pairs = pairUp(design, large);
  const { count, left, right } = pairs;
  const rows = sourceRow.length;

  // Room for two units in each contrast. Pages that are never written take no memory.
  const sizes = placement.terms.map(({ violations }) => violations.length);
  const room = (each: number[]): number => count * each.reduce((sum, size) => sum + 2 * size, 1);
  const start = new Int32Array(count + 1);
  const column = new Int32Array(room(sizes));
  const partValue = new Float64Array(room(sizes.map(triangle)));
  const [partCell, partEntry] = [0, 1].map(() => new Int32Array(partValue.length));
  const marks = new Float64Array(Math.max(0, ...sizes));
  let [cells, parts] = [0, 0];

  function addPart(entry: number, value: number): void {
    partCell[parts] = cells;
    partEntry[parts] = entry;
    partValue[parts++] = value;
  }

  /** One source row's violations minus another's, in one unit. Either may be −1, for none. */
  function addCells(term: PlacedTerm, unit: number, plus: number, minus: number): void {
    const { violations, firstColumn, stride, firstEntry } = term;
    let used = 0;
    for (let k = 0; k < violations.length; k++) {
      marks[k] = (plus < 0 ? 0 : violations[k][plus]) - (minus < 0 ? 0 : violations[k][minus]);
      if (marks[k] !== 0) used = k + 1;
    }
    for (let j = 0; j < used; j++) {
      for (let k = j; k < used; k++)
        if (marks[k] !== 0) addPart(firstEntry + triangle(k) + j, marks[k]);
      column[cells++] = firstColumn + unit * stride + j;
    }
  }

  for (let at = 0, mean = -1; at < count; at++) {
    const single = right[at] === 2 * rows;
    const plus = sourceRow[left[at] % rows];
    const minus = single ? -1 : sourceRow[right[at] % rows];
    for (let each = 0; plus !== minus && each < sizes.length; each++) {
      const term = placement.terms[each];
      const { unitOf } = term.group;
      if (single || unitOf[plus] === unitOf[minus]) addCells(term, unitOf[plus], plus, minus);
      else {
        addCells(term, unitOf[plus], plus, -1);
        addCells(term, unitOf[minus], -1, minus);
      }
    }
    if (single) {
      if (large[mean] !== pairs.tableau[at]) mean++;
      addPart(placement.entries, 1);
      column[cells++] = placement.firstExtra + mean;
    }
    start[at + 1] = cells;
  }
  return {
    ...placement,
    ...pairs,
    large,
    start,
    column: column.subarray(0, cells),
    partCell: partCell.subarray(0, parts),
    partEntry: partEntry.subarray(0, parts),
    partValue: partValue.subarray(0, parts),
  };
}

type Pairs = Pick<Contrasts, "count" | "tableau" | "mass" | "left" | "right">;

function pairUp({ tableauStart, tokens, count, parsesEnd }: Design, large: number[]): Pairs {
  const rows = count.length;
  const isLarge = new Set(large);
  const paired = (at: number): boolean => tableauStart[at + 1] - tableauStart[at] <= MOST_PAIRED;
  let size = rows;
  for (let at = 0; at < tokens.length; at++)
    if (paired(at)) size += triangle(tableauStart[at + 1] - tableauStart[at] - 2);
  for (let row = 0; row < rows; row++) size += parsesEnd[row] - row - 1;
  const [tableau, left, right] = [0, 1, 2].map(() => new Int32Array(size));
  const mass = new Float64Array(size);

  function set(at: number, owner: number, one: number, other: number, total: number): void {
    tableau[at] = owner;
    left[at] = one;
    right[at] = other;
    mass[at] = total;
  }

  for (let at = 0, next = rows; at < tokens.length; at++) {
    const first = tableauStart[at];
    const end = tableauStart[at + 1];
    const partner = isLarge.has(at) ? 2 * rows : first;
    for (let row = first; row < end; row++) {
      set(row, at, row, partner, tokens[at]);
      for (let other = row + 1; row > first && other < end && paired(at); other++)
        set(next++, at, row, other, tokens[at]);
      for (let other = row + 1; other < parsesEnd[row]; other++)
        set(next++, at, rows + row, rows + other, -count[row]);
    }
  }
  return { count: size, tableau, mass, left, right };
}
