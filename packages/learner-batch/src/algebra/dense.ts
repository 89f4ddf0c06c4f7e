// Symmetric matrices are stored by rows, `size` numbers to a row, from `at` on in a larger array.
// Only the lower triangle is read. These run for every word at every step, so none allocates.

/** Replaces a matrix with its Cholesky factor. False if it is not positive definite. */
export function cholesky(a: Float64Array, size: number, at = 0): boolean {
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    // Leading zeros stay zeros, which makes nested groups cheap.
    let from = 0;
    while (from < i && a[row + from] === 0) from++;
    for (let j = from; j <= i; j++) {
      const other = at + j * size;
      const rest = a[row + j] - dot(a, row + from, a, other + from, j - from);
      if (j < i) a[row + j] = rest / a[other + j];
      else if (rest > 0) a[row + i] = Math.sqrt(rest);
      else return false;
    }
  }
  return true;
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
    for (let j = 0; j < i; j++) x[from + j] -= l[row + j] * value;
  }
}

/** Writes both triangles of (LLᵀ)⁻¹ to the same place in `into`. */
export function invert(l: Float64Array, size: number, at: number, into: Float64Array): void {
  // Row i first holds column i of L⁻¹, from the diagonal on.
  for (let i = 0; i < size; i++) {
    const row = at + i * size;
    for (let j = i; j < size; j++) {
      const other = at + j * size;
      into[row + j] = (+(i === j) - dot(l, other + i, into, row + i, j - i)) / l[other + j];
    }
  }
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
    for (let j = 0; j < i; j++) into[from + j] += a[row + j] * value;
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

export function dot(
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  length: number,
): number {
  let even = 0;
  let odd = 0;
  let k = 1;
  for (; k < length; k += 2) {
    even += a[i + k - 1] * b[j + k - 1];
    odd += a[i + k] * b[j + k];
  }
  return k === length ? even + odd + a[i + k - 1] * b[j + k - 1] : even + odd;
}

export function inner(a: Float64Array, b: Float64Array): number {
  return dot(a, 0, b, 0, a.length);
}
