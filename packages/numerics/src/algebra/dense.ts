import { addMultiple, dot } from "./vectors.js";

// Symmetric matrices are stored by rows, `size` numbers to a row, from `at` on in a larger array.
// Only the lower triangle is read. These run for every word at every step, so none allocates.
// In the inner loops, `| 0` spares V8 a check for overflow at each read.

/**
 * Replaces a matrix with its Cholesky factor. False if it is not positive definite. Given `least`,
 * a row with no more than that left of its diagonal gets Infinity there, and so drops out.
 */
export function cholesky(a: Float64Array, size: number, at = 0, least?: number): boolean {
  for (let i = 0, solved = 0; i < size; i++) {
    const row = at + i * size;
    if (i % 4 === 0) {
      solved = i + 4 <= size ? i : 0;
      if (solved > 0) forwardFour(a, size, at, a, row, i);
    }
    const from = leadingZeros(a, row, i);
    for (let j = Math.max(from, solved); j <= i; j++) {
      const other = at + j * size;
      const rest = a[row + j] - dot(a, row + from, a, other + from, j - from);
      if (j < i) a[row + j] = rest / a[other + j];
      else if (rest > (least ?? 0)) a[row + i] = Math.sqrt(rest);
      else if (least === undefined) return false;
      else a[row + i] = Infinity;
    }
  }
  return true;
}

/** Leading zeros stay zeros, which makes nested groups cheap. */
function leadingZeros(x: Float64Array, from: number, most: number): number {
  let zeros = 0;
  while (zeros < most && x[from + zeros] === 0) zeros++;
  return zeros;
}

/**
 * `forward` for the first `length` entries, an even number, of four successive rows of x. Eight sums
 * at a time need a third of the reads, and a large factorisation spends nearly all of its time here.
 */
function forwardFour(
  l: Float64Array,
  size: number,
  at: number,
  x: Float64Array,
  from: number,
  length: number,
): void {
  const [a, b, c, d] = [from, from + size, from + 2 * size, from + 3 * size];
  let zeros = length;
  for (let row = a; row <= d; row += size) zeros = leadingZeros(x, row, zeros);
  for (let j = zeros - (zeros % 2); j < length; j += 2) {
    const p = at + j * size;
    const q = p + size;
    let [ap, bp, cp, dp, aq, bq, cq, dq] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let k = Math.max(zeros, leadingZeros(l, q, leadingZeros(l, p, j))) | 0; k < j; k++) {
      const lp = l[(p + k) | 0];
      const lq = l[(q + k) | 0];
      const xa = x[(a + k) | 0];
      ap += xa * lp;
      aq += xa * lq;
      const xb = x[(b + k) | 0];
      bp += xb * lp;
      bq += xb * lq;
      const xc = x[(c + k) | 0];
      cp += xc * lp;
      cq += xc * lq;
      const xd = x[(d + k) | 0];
      dp += xd * lp;
      dq += xd * lq;
    }
    finishPair(l, p + j, q + j, x, a + j, ap, aq);
    finishPair(l, p + j, q + j, x, b + j, bp, bq);
    finishPair(l, p + j, q + j, x, c + j, cp, cq);
    finishPair(l, p + j, q + j, x, d + j, dp, dq);
  }
}

/** Solves for two entries of x, given their sums over all earlier ones. */
function finishPair(
  l: Float64Array,
  p: number,
  q: number,
  x: Float64Array,
  at: number,
  first: number,
  second: number,
): void {
  x[at] = (x[at] - first) / l[p];
  x[at + 1] = (x[at + 1] - second - x[at] * l[q]) / l[q + 1];
}

/** Replaces x with L⁻¹x. */
export function forward(
  l: Float64Array,
  size: number,
  at: number,
  x: Float64Array,
  from: number,
): void {
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    x[from + i] = (x[from + i] - dot(l, row, x, from, i)) / l[row + i];
  }
}

/** Replaces x with L⁻ᵀx. */
export function backward(
  l: Float64Array,
  size: number,
  at: number,
  x: Float64Array,
  from: number,
): void {
  for (let i = size - 1; i >= 0; i--) {
    const row = at + i * size;
    const value = x[from + i] / l[row + i];
    x[from + i] = value;
    if (value !== 0) addMultiple(l, row, -value, x, from, i);
  }
}

/** Writes L⁻ᵀ to the same place in `into`. The inverse of LLᵀ holds the products of its rows. */
export function invertFactor(l: Float64Array, size: number, at: number, into: Float64Array): void {
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) into[at + i * size + j] = +(i === j);
  }
  const whole = size - (size % 4);
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    if (i < whole && i % 4 === 0) forwardFour(l, size, at, into, row, whole);
    for (let j = Math.max(i, whole); j < size; j++) {
      const other = at + j * size;
      into[row + j] = (into[row + j] - dot(l, other + i, into, row + i, j - i)) / l[other + j];
    }
  }
}

/** Writes both triangles of (LLᵀ)⁻¹ to the same place in `into`. */
export function invert(l: Float64Array, size: number, at: number, into: Float64Array): void {
  invertFactor(l, size, at, into);
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    for (let j = 0; j <= i; j++)
      into[row + j] = dot(into, row + i, into, at + j * size + i, size - i);
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) into[at + j * size + i] = into[at + i * size + j];
  }
}

/** Adds Av to `into`. */
export function addProduct(
  a: Float64Array,
  size: number,
  at: number,
  v: Float64Array,
  into: Float64Array,
  from: number,
): void {
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    const value = v[from + i];
    into[from + i] += dot(a, row, v, from, i + 1);
    if (value !== 0) addMultiple(a, row, value, into, from, i);
  }
}

/** Copies a matrix with `ridge` added to its diagonal, and the identity in rows that are not free. */
export function restrict(
  a: Float64Array,
  size: number,
  at: number,
  free: Uint8Array,
  ridge: Float64Array,
  from: number,
  into: Float64Array,
): void {
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    const isFree = free[from + i];
    for (let j = 0; j < i; j++) into[row + j] = isFree && free[from + j] ? a[row + j] : 0;
    // The excess over 1 outweighs rounding, which could make a singular matrix indefinite.
    into[row + i] = isFree ? a[row + i] * (1 + 1e-14) + ridge[from + i] : 1;
  }
}
