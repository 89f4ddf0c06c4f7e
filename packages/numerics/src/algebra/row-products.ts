import { dot } from "./vectors.js";

/**
 * Writes ABᵀ to `into`, for matrices stored by rows of `length` numbers. With `lower`, only the
 * lower triangle is sure to be written. Taking three rows of each at a time saves most of the reads.
 */
export function rowProducts(
  a: Float64Array,
  aAt: number,
  aRows: number,
  b: Float64Array,
  bAt: number,
  bRows: number,
  length: number,
  into: Float64Array,
  lower: boolean,
): void {
  for (let i = 0; i < aRows; i += 3) {
    const end = lower ? Math.min(bRows, i + 3) : bRows;
    let j = 0;
    for (; i + 3 <= aRows && j + 3 <= end; j += 3)
      threeByThree(a, aAt + i * length, b, bAt + j * length, length, into, i * bRows + j, bRows);
    for (let row = i; row < i + 3 && row < aRows; row++) {
      for (let other = j; other < end; other++)
        into[row * bRows + other] = dot(a, aAt + row * length, b, bAt + other * length, length);
    }
  }
}

function threeByThree(
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  length: number,
  into: Float64Array,
  at: number,
  stride: number,
): void {
  let s00 = 0;
  let s01 = 0;
  let s02 = 0;
  let s10 = 0;
  let s11 = 0;
  let s12 = 0;
  let s20 = 0;
  let s21 = 0;
  let s22 = 0;
  // `| 0` spares V8 a check for overflow at each read.
  const twice = (2 * length) | 0;
  for (const end = i + length; i < end; i = (i + 1) | 0, j = (j + 1) | 0) {
    const b0 = b[j];
    const b1 = b[(j + length) | 0];
    const b2 = b[(j + twice) | 0];
    const a0 = a[i];
    s00 += a0 * b0;
    s01 += a0 * b1;
    s02 += a0 * b2;
    const a1 = a[(i + length) | 0];
    s10 += a1 * b0;
    s11 += a1 * b1;
    s12 += a1 * b2;
    const a2 = a[(i + twice) | 0];
    s20 += a2 * b0;
    s21 += a2 * b1;
    s22 += a2 * b2;
  }
  into[at] = s00;
  into[at + 1] = s01;
  into[at + 2] = s02;
  into[at + stride] = s10;
  into[at + stride + 1] = s11;
  into[at + stride + 2] = s12;
  into[at + 2 * stride] = s20;
  into[at + 2 * stride + 1] = s21;
  into[at + 2 * stride + 2] = s22;
}
