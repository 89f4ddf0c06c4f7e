import { addProduct, backward, cholesky, forward, restrict } from "./dense.js";

/**
 * The shape of a symmetric matrix with a dense corner for the shared columns and a small block for
 * each word. A block is linked to some shared columns, and to no other block.
 */
export interface ArrowShape {
  readonly shared: number;
  /** Block → its columns. */
  readonly blockStart: Int32Array;
  /** Block → the shared columns that it is linked to, in rising order. */
  readonly linkStart: Int32Array;
  readonly linked: Int32Array;
  /** Block → its numbers: its own square, then a row of its own length for each linked column. */
  readonly valueStart: Int32Array;
}

/** The corner comes first among the values. */
export interface Arrow {
  readonly shape: ArrowShape;
  readonly values: Float64Array;
}

export function createArrow(shape: ArrowShape): Arrow {
  return { shape, values: new Float64Array(shape.valueStart[shape.valueStart.length - 1]) };
}

/** A plain square matrix. */
export function denseArrow(size: number): Arrow {
  const [blockStart, valueStart] = [Int32Array.of(size), Int32Array.of(size * size)];
  const [linkStart, linked] = [Int32Array.of(0), Int32Array.of()];
  return createArrow({ shared: size, blockStart, linkStart, linked, valueStart });
}

export function multiplyArrow({ shape, values }: Arrow, v: Float64Array, into: Float64Array): void {
  const { shared, blockStart, linkStart, linked, valueStart } = shape;
  into.fill(0);
  addProduct(values, shared, 0, v, into, 0);
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const from = blockStart[block];
    const size = blockStart[block + 1] - from;
    addProduct(values, size, valueStart[block], v, into, from);
    let at = valueStart[block] + size * size;
    for (let link = linkStart[block]; link < linkStart[block + 1]; link++) {
      const column = linked[link];
      for (let i = 0; i < size; i++, at++) {
        into[column] += values[at] * v[from + i];
        into[from + i] += values[at] * v[column];
      }
    }
  }
}

/**
 * The Cholesky factor of the free rows and columns, with `ridge` added to the diagonal. Words go
 * first, so time is linear in the lexicon. False if the matrix is not positive definite.
 */
export function factorArrow(
  matrix: Arrow,
  free: Uint8Array,
  ridge: Float64Array,
  into: Arrow,
): boolean {
  return eliminateWords(matrix, free, ridge, into) && cholesky(into.values, into.shape.shared);
}

/** Factors each word's block, and leaves their Schur complement in the corner. */
function eliminateWords(
  { shape, values }: Arrow,
  free: Uint8Array,
  ridge: Float64Array,
  { values: l }: Arrow,
): boolean {
  const { shared, blockStart, linkStart, linked, valueStart } = shape;
  restrict(values, shared, 0, free, ridge, 0, l);
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const from = blockStart[block];
    const size = blockStart[block + 1] - from;
    const own = valueStart[block];
    restrict(values, size, own, free, ridge, from, l);
    if (!cholesky(l, size, own)) return false;
    const first = linkStart[block];
    const links = own + size * size;
    for (let link = first, at = links; link < linkStart[block + 1]; link++, at += size) {
      const isFree = free[linked[link]];
      for (let i = 0; i < size; i++) l[at + i] = isFree && free[from + i] ? values[at + i] : 0;
      if (!isFree) continue;
      forward(l, size, own, l, at);
      const row = linked[link] * shared;
      for (let i = 0; i < size; i++) {
        const value = l[at + i];
        if (value === 0) continue;
        for (let other = first, to = links + i; other <= link; other++, to += size) {
          l[row + linked[other]] -= value * l[to];
        }
      }
    }
  }
  return true;
}

/** Replaces x, which must be 0 where a column is not free, with the solution. */
export function solveArrow({ shape, values: l }: Arrow, x: Float64Array): void {
  const { shared, blockStart, linkStart, linked, valueStart } = shape;
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const from = blockStart[block];
    const size = blockStart[block + 1] - from;
    forward(l, size, valueStart[block], x, from);
    let at = valueStart[block] + size * size;
    for (let link = linkStart[block]; link < linkStart[block + 1]; link++) {
      for (let i = 0; i < size; i++) x[linked[link]] -= l[at++] * x[from + i];
    }
  }
  forward(l, shared, 0, x, 0);
  backward(l, shared, 0, x, 0);
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const from = blockStart[block];
    const size = blockStart[block + 1] - from;
    let at = valueStart[block] + size * size;
    for (let link = linkStart[block]; link < linkStart[block + 1]; link++) {
      for (let i = 0; i < size; i++) x[from + i] -= l[at++] * x[linked[link]];
    }
    backward(l, size, valueStart[block], x, from);
  }
}
