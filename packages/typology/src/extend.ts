import type { Pair, Theory } from "@harmonia/learner-ranking";
import type { Contender } from "./contenders.js";

/** A language over the inputs met so far. */
export interface Sketch {
  /** The contender that it picks in each contest. */
  picks: number[];
  /** Enough pairs to entail all its picks. */
  pairs: Pair[];
  /** A grammar that gives it. */
  values: number[];
}

/** The languages that go on from a sketch through one more contest. The sketch is used up. */
export function extend(theory: Theory, sketch: Sketch, contenders: Contender[]): Sketch[] {
  const { picks, pairs, values } = sketch;
  const viable: Omit<Sketch, "picks">[] = [];
  const chosen: number[] = [];
  contenders.forEach(({ needs }, pick) => {
    const more = pairs.concat(needs);
    const settled = needs.every((pair) => theory.holds(pair, values));
    const grammar = settled ? values : theory.solve(values.length, more);
    if (!grammar) return;
    viable.push({ pairs: more, values: grammar });
    chosen.push(pick);
  });
  if (viable.length > 1) {
    return viable.map((next, index) => ({ ...next, picks: [...picks, chosen[index]] }));
  }
  // The pairs already force this pick, so its own would add nothing.
  picks.push(chosen[0]);
  return [sketch];
}
