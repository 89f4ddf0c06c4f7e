/** A smooth function to minimise. */
export interface Objective {
  /** Parameter → its scale: the most harmony that one unit of it moves; 0 if it does nothing. */
  readonly scale: Float64Array;
  /** The size of a change in value that matters; tolerances are small multiples of it. */
  readonly unit: number;
  /** Returns the value, and writes the gradient. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
  /** At the point last evaluated, and good until the next evaluation. */
  curvature(): Curvature;
}

/** A Hessian, or an approximation to one. */
export interface Curvature {
  times(v: Float64Array, into: Float64Array): void;
  /**
   * Replaces x, which is 0 where not `free`, with (H + ridge)⁻¹x among the free parameters. False
   * if that is not positive definite. `again` is set when only a correction to the last is wanted.
   */
  solve(x: Float64Array, free: Uint8Array, ridge: Float64Array, again: boolean): boolean;
  /** Changes to a positive semidefinite approximation. False if there is none to change to. */
  relax?(): boolean;
}

/** What is added to an objective, and where it may go, parameter by parameter. */
export interface Penalty {
  /** A Gaussian prior: precision × (w − mean)² / 2. */
  readonly mean: Float64Array;
  readonly precision: Float64Array;
  /** A Laplace prior: l1 × |w|. */
  readonly l1: Float64Array;
  /** Equal bounds fix a parameter. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

export function noPenalty(size: number): Penalty {
  const filled = (value: number): Float64Array => new Float64Array(size).fill(value);
  return {
    mean: filled(0),
    precision: filled(0),
    l1: filled(0),
    lower: filled(-Infinity),
    upper: filled(Infinity),
  };
}

export function penaltyAt({ mean, precision, l1 }: Penalty, point: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < point.length; i++) {
    const gap = point[i] - mean[i];
    sum += (precision[i] * gap * gap) / 2 + l1[i] * Math.abs(point[i]);
  }
  return sum;
}

/** True if nothing but the data limits the parameter. */
export function isUnpenalised({ precision, l1, lower, upper }: Penalty, at: number): boolean {
  return precision[at] === 0 && l1[at] === 0 && lower[at] < upper[at];
}

/** The same penalty with some parameters fixed. */
export function fixing(penalty: Penalty, parameters: readonly number[], value: number): Penalty {
  const [lower, upper] = [penalty.lower.slice(), penalty.upper.slice()];
  for (const at of parameters) lower[at] = upper[at] = value;
  return { ...penalty, lower, upper };
}
