import { addMultiple, dot, inner } from "@harmonia/numerics";

/** A QR factorisation of some vectors, kept up to date as they come and go. */
export interface Basis {
  /** Orthonormal, and spanning the vectors. */
  readonly axes: readonly Float64Array[];
  /** Takes the vector over. False, and no change, if less than `least` of its length is new. */
  add(vector: Float64Array, least: number): boolean;
  remove(index: number): void;
  /** The coefficients of the vectors that come closest to a target, and what is left of it. */
  fit(target: Float64Array): { coefficients: number[]; rest: Float64Array };
}

export function createBasis(): Basis {
  const axes: Float64Array[] = [];
  /** Each vector's coordinates on the axes up to its own. */
  const triangle: number[][] = [];
  /** From here on, every axis is 0. */
  let width = 0;

  /** Twice over if little is left, because the rounding can then be as large as the result. */
  function takeOut(vector: Float64Array): number[] {
    const coordinates = axes.map(() => 0);
    const whole = inner(vector, vector);
    for (let pass = 0; pass < 2 && (pass === 0 || inner(vector, vector) < whole / 100); pass++) {
      axes.forEach((axis, at) => {
        const along = dot(axis, 0, vector, 0, width);
        coordinates[at] += along;
        if (along !== 0) addMultiple(axis, 0, -along, vector, 0, width);
      });
    }
    return coordinates;
  }

  return {
    axes,
    add(vector: Float64Array, least: number): boolean {
      const coordinates = takeOut(vector);
      const length = Math.sqrt(inner(vector, vector));
      if (!(length > least)) return false;
      width = Math.max(width, vector.findLastIndex((value) => value !== 0) + 1);
      axes.push(vector.map((value) => value / length));
      triangle.push([...coordinates, length]);
      return true;
    },
    remove(index: number): void {
      triangle.splice(index, 1);
      // Each later vector now has one coordinate too many, which a rotation of two axes removes.
      for (let at = index; at < triangle.length; at++) {
        const length = Math.hypot(triangle[at][at], triangle[at][at + 1]);
        const [cos, sin] = [triangle[at][at] / length, triangle[at][at + 1] / length];
        for (let later = at; later < triangle.length; later++) {
          const [a, b] = [triangle[later][at], triangle[later][at + 1]];
          triangle[later][at] = cos * a + sin * b;
          triangle[later][at + 1] = cos * b - sin * a;
        }
        triangle[at].pop();
        const [one, two] = [axes[at], axes[at + 1]];
        for (let i = 0; i < one.length; i++) {
          const a = one[i];
          one[i] = cos * a + sin * two[i];
          two[i] = cos * two[i] - sin * a;
        }
      }
      axes.pop();
    },
    fit(target: Float64Array): { coefficients: number[]; rest: Float64Array } {
      const rest = target.slice();
      const coefficients = takeOut(rest);
      for (let at = axes.length - 1; at >= 0; at--) {
        coefficients[at] /= triangle[at][at];
        for (let i = 0; i < at; i++) coefficients[i] -= triangle[at][i] * coefficients[at];
      }
      return { coefficients, rest };
    },
  };
}
