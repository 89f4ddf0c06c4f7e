import { gather, scatter } from "@harmonia/numerics";
import type { Design } from "./design.js";

/** A design with the probabilities that the weights last evaluated give to its rows. */
export interface Likelihood {
  readonly design: Design;
  /** Row → its probability in its tableau. */
  readonly probability: Float64Array;
  /** Row → its probability among the parses of its surface. Kept only for attested, hidden ones. */
  readonly share: Float64Array;
}

export function createLikelihood(design: Design): Likelihood {
  const rows = design.sourceRow.length;
  return { design, probability: new Float64Array(rows), share: new Float64Array(rows) };
}

/** A candidate this far behind in harmony has a probability under 10⁻²⁶, and is given none. */
const HOPELESS = -60;

/** Minus the log-likelihood of the counts. Updates the probabilities, and any gradient. */
export function evaluateLoss(
  { design, probability, share }: Likelihood,
  weights: Float64Array,
  gradient?: Float64Array,
): number {
  const { tableauStart, rowStart, column, difference, count, parsesEnd, tokens } = design;
  gradient?.fill(0);
  let sum = 0;
  // Not yet in the sum. Keeping its rounding (Kahan) lets a large fit see its last steps.
  let loss = 0;
  for (let tableau = 0; tableau < tokens.length; tableau++) {
    const first = tableauStart[tableau];
    const end = tableauStart[tableau + 1];
    // `share` holds the harmonies until they have been used.
    share[first] = 0;
    let best = first;
    for (let row = first + 1; row < end; row++) {
      const harmony = -gather(column, difference, rowStart[row], rowStart[row + 1], weights);
      share[row] = harmony;
      if (harmony > share[best]) best = row;
    }
    const top = share[best];
    let rest = 0;
    for (let row = first; row < end; row++) {
      const gap = share[row] - top;
      const odds = row === best || gap < HOPELESS ? 0 : Math.exp(gap);
      probability[row] = odds;
      rest += odds;
    }
    probability[best] = 1;
    const logTotal = Math.log1p(rest);
    const scale = 1 / (1 + rest);
    const total = tokens[tableau];
    for (let row = first, ambiguousEnd = first; row < end; row++) {
      let observed = count[row];
      if (observed > 0) {
        if (row >= ambiguousEnd && parsesEnd[row] > row + 1) {
          ambiguousEnd = parsesEnd[row];
          loss += observed * (top - shareAmongParses(share, row, ambiguousEnd) + logTotal);
        }
        if (row < ambiguousEnd) observed *= share[row];
        else loss += observed * (top - share[row] + logTotal);
      }
      probability[row] *= scale;
      const excess = observed - total * probability[row];
      if (gradient && excess !== 0)
        scatter(column, difference, rowStart[row], rowStart[row + 1], excess, gradient);
    }
    const next = sum + loss;
    loss -= next - sum;
    sum = next;
  }
  return sum;
}

/** Turns harmonies into probabilities in place, and returns the harmony of the parses together. */
function shareAmongParses(share: Float64Array, first: number, end: number): number {
  let top = -Infinity;
  for (let row = first; row < end; row++) top = Math.max(top, share[row]);
  let total = 0;
  for (let row = first; row < end; row++) {
    share[row] = Math.exp(share[row] - top);
    total += share[row];
  }
  for (let row = first; row < end; row++) share[row] /= total;
  return top + Math.log(total);
}

/** The loss of a model that matches every frequency: no weights can do better. */
export function saturatedLoss({ tableauStart, tokens, count, parsesEnd }: Design): number {
  let loss = 0;
  tokens.forEach((total, tableau) => {
    for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row = parsesEnd[row]) {
      if (count[row] > 0) loss -= count[row] * Math.log(count[row] / total);
    }
  });
  return loss;
}

/** Some rows with a probability each, and the tokens that fall to them. */
export type SpreadVisitor = (first: number, end: number, p: Float64Array, mass: number) => void;

/**
 * The Hessian of the loss is a sum of covariances of violations: one over each tableau's
 * candidates, less one over each attested form's parses. This visits those of a run of tableaux.
 * `convex` leaves the parses out, which gives an upper bound with no negative curvature.
 */
export function forEachSpread(
  { design, probability, share }: Likelihood,
  from: number,
  to: number,
  convex: boolean,
  visit: SpreadVisitor,
): void {
  const { tableauStart, tokens, count, parsesEnd, hidden } = design;
  for (let tableau = from; tableau < to; tableau++) {
    const end = tableauStart[tableau + 1];
    visit(tableauStart[tableau], end, probability, tokens[tableau]);
    if (convex || !hidden) continue;
    for (let row = tableauStart[tableau]; row < end; row = parsesEnd[row]) {
      if (parsesEnd[row] > row + 1) visit(row, parsesEnd[row], share, -count[row]);
    }
  }
}
