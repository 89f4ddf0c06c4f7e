// The two loops in which a large fit spends its time. V8 does not unroll loops, so these do.

/** The product of some cells with a dense vector. */
export function gather(
  column: Int32Array,
  value: Float64Array,
  from: number,
  to: number,
  v: Float64Array,
): number {
  let sum = 0;
  let cell = from;
  for (; cell + 3 < to; cell += 4) {
    sum +=
      v[column[cell]] * value[cell] +
      v[column[cell + 1]] * value[cell + 1] +
      (v[column[cell + 2]] * value[cell + 2] + v[column[cell + 3]] * value[cell + 3]);
  }
  for (; cell < to; cell++) sum += v[column[cell]] * value[cell];
  return sum;
}

/** Adds a multiple of some cells to a dense vector. */
export function scatter(
  column: Int32Array,
  value: Float64Array,
  from: number,
  to: number,
  times: number,
  into: Float64Array,
): void {
  let cell = from;
  for (; cell + 3 < to; cell += 4) {
    into[column[cell]] += times * value[cell];
    into[column[cell + 1]] += times * value[cell + 1];
    into[column[cell + 2]] += times * value[cell + 2];
    into[column[cell + 3]] += times * value[cell + 3];
  }
  for (; cell < to; cell++) into[column[cell]] += times * value[cell];
}
