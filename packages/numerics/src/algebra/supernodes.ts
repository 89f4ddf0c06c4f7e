/**
 * Where the entries of a sparse Cholesky factor are. Runs of columns with nearly the same rows are
 * stored together as a supernode (Ashcraft and Grimes 1989): a square on the diagonal and then the
 * rows below it, by rows. So a dense part of the matrix is worked on in dense blocks.
 */
export interface Supernodes {
  /** Supernode → its columns. */
  readonly start: Int32Array;
  /** Column → its supernode. */
  readonly owner: Int32Array;
  /** Supernode → the rows below its square, in rising order. */
  readonly belowStart: Int32Array;
  readonly below: Int32Array;
  /** Supernode → its values. */
  readonly valueStart: Int32Array;
  /** The most rows that any has below it. */
  readonly tallest: number;
  /** About how many multiplications a factorisation takes. */
  readonly work: number;
}

export const WIDEST = 24;
/** A column joins a supernode unless the zeros that it brings would multiply the work by this. */
const PADDING = 1.5;

/**
 * The pattern for a sum of outer products of sparse vectors, which are given as compressed rows.
 * Columns are eliminated in their own order. Null if one would have more than `limit` entries.
 */
export function findSupernodes(
  size: number,
  vectorStart: Int32Array,
  column: Int32Array,
  limit: number,
): Supernodes | null {
  const vectors = byFirstColumn(size, vectorStart, column);
  // A finished supernode hands its rows on to the first of them.
  const [firstChild, nextChild] = [new Int32Array(size).fill(-1), new Int32Array(size)];
  const [start, belowStart, valueStart, below] = [[0], [0], [0], [] as number[]];
  const owner = new Int32Array(size);
  const [seen, rows] = [new Int32Array(size).fill(-1), new Int32Array(size)];
  /** The rows of the supernode that is still growing, and the work that it has without padding. */
  const open = new Int32Array(size);
  let [opened, needed, found, tallest, work] = [0, 0, 0, 0, 0];

  function add(source: ArrayLike<number>, from: number, to: number, current: number): void {
    for (let at = from; at < to; at++) {
      const row = source[at];
      if (row <= current || seen[row] === current) continue;
      seen[row] = current;
      rows[found++] = row;
    }
  }

  function close(end: number): void {
    const [node, width] = [start.length - 1, end - start[start.length - 1]];
    if (opened > 1) open.subarray(0, opened).sort();
    for (let at = 0; at < opened; at++) below.push(open[at]);
    if (opened > 0) {
      nextChild[node] = firstChild[open[0]];
      firstChild[open[0]] = node;
    }
    start.push(end);
    belowStart.push(below.length);
    valueStart.push(valueStart[node] + width * (width + opened));
    tallest = Math.max(tallest, opened);
    work += blockWork(width, opened) / 2;
  }

  for (let current = 0; current < size; current++) {
    found = 0;
    for (let each = vectors.first[current]; each >= 0; each = vectors.next[each])
      add(column, vectorStart[each], vectorStart[each + 1], current);
    for (let child = firstChild[current]; child >= 0; child = nextChild[child])
      add(below, belowStart[child], belowStart[child + 1], current);
    let own = found;
    add(open, 0, opened, current);
    for (let at = 0; at < opened; at++) if (open[at] === current) own = found;
    if (own > limit) return null;
    const width = current - start[start.length - 1] + 1;
    needed += blockWork(1, own);
    if (width > WIDEST || (width > 1 && blockWork(width, found) > PADDING * needed)) {
      close(current);
      [found, needed] = [own, blockWork(1, own)];
    }
    for (opened = 0; opened < found; opened++) open[opened] = rows[opened];
    owner[current] = start.length - 1;
  }
  if (size > 0) close(size);
  return {
    start: Int32Array.from(start),
    owner,
    belowStart: Int32Array.from(belowStart),
    below: Int32Array.from(below),
    valueStart: Int32Array.from(valueStart),
    tallest,
    work,
  };
}

/** Where an entry on or below the diagonal is among the values. It must be in the pattern. */
export function placeOf(
  { start, owner, belowStart, below, valueStart }: Supernodes,
  row: number,
  column: number,
): number {
  const node = owner[column];
  const first = start[node];
  const width = start[node + 1] - first;
  const corner = valueStart[node] + column - first;
  if (row < first + width) return corner + (row - first) * width;
  let low = belowStart[node];
  let high = belowStart[node + 1] - 1;
  // Rows are distinct, so this bounds the search, and ends it where they have no gaps.
  low = Math.max(low, high - (below[high] - row));
  while (below[low] !== row) {
    const middle = (low + high + 1) >> 1;
    if (below[middle] <= row) low = middle;
    else high = middle - 1;
  }
  return corner + (width + low - belowStart[node]) * width;
}

function blockWork(width: number, height: number): number {
  return width * ((height + (width + 1) / 2) ** 2 + (width * width - 1) / 12);
}

/** Linked lists of the vectors that begin at each column. */
function byFirstColumn(
  size: number,
  vectorStart: Int32Array,
  column: Int32Array,
): { first: Int32Array; next: Int32Array } {
  const [first, next] = [new Int32Array(size + 1).fill(-1), new Int32Array(vectorStart.length)];
  for (let vector = 0; vector + 1 < vectorStart.length; vector++) {
    let least = size;
    for (let at = vectorStart[vector]; at < vectorStart[vector + 1]; at++)
      least = Math.min(least, column[at]);
    next[vector] = first[least];
    first[least] = vector;
  }
  return { first, next };
}
