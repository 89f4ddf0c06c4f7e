/** Moves to this multiple of the step, and returns how far the objective has fallen there. */
export type FallAt = (length: number) => number;

/** The Armijo condition: a step must gain this share of what its slope promises. */
const ARMIJO = 1e-4;
const SHORTEST_STEP = 1e-12;
/** Each backtrack keeps between these shares of the step. */
const [LEAST_KEPT, MOST_KEPT] = [0.1, 0.5];
const LONGEST_STEP = 16;

/**
 * Backtracks from the full step by quadratic interpolation until the Armijo condition holds, within
 * `rounding` (Nocedal and Wright 2006, sections 3.1 and 3.5). `slope` is along the step, so negative.
 * With `stayOnFailure` a full step that fails is undone, and no shorter one is tried.
 */
export function backtrack(
  fallAt: FallAt,
  slope: number,
  rounding: number,
  stayOnFailure: boolean,
): { length: number; fall: number } {
  let length = 1;
  let fall = fallAt(length);
  while (!(fall >= -ARMIJO * length * slope - rounding) && length > SHORTEST_STEP) {
    const vertex = (length * slope) / (2 * (fall + length * slope)) || 0;
    length *= Math.max(LEAST_KEPT, Math.min(MOST_KEPT, vertex));
    if (stayOnFailure) return { length, fall: fallAt(0) };
    fall = fallAt(length);
  }
  return { length, fall };
}

/** Doubles a full step while each doubling gains a third of what the last did. Returns the fall. */
export function extrapolate(fallAt: FallAt, fullFall: number): number {
  let [fall, gain] = [fullFall, fullFall];
  for (let length = 2; length <= LONGEST_STEP; length *= 2) {
    const further = fallAt(length);
    if (!(further > fall)) return fallAt(length / 2);
    if (further - fall < gain / 3) return further;
    [gain, fall] = [further - fall, further];
  }
  return fall;
}
