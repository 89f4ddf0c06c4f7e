import type { Pair } from "../pairs/pair.js";

/** A sum this much smaller than its terms is taken to be rounding error. */
const ROUNDING = 1e-10;

/** A gain this small beside the rest of its edge may be error that has built up. */
const DOUBTFUL = 1e-8;

/** Asks for a lead of at least 1. The floor of 1 under a weight is a demand too. */
export type Inequality = Pick<Pair, "w" | "l" | "wBy" | "lBy">;

/** The winner's lead in harmony. */
export function margin({ w, l, wBy, lBy }: Inequality, weights: ArrayLike<number>): number {
  let lead = 0;
  for (let at = 0; at < w.length; at++) lead += weights[w[at]] * wBy[at];
  for (let at = 0; at < l.length; at++) lead -= weights[l[at]] * lBy[at];
  return lead;
}

export function norm({ wBy, lBy }: Inequality): number {
  let squares = 0;
  for (const by of wBy) squares += by * by;
  for (const by of lBy) squares += by * by;
  return Math.sqrt(squares);
}

/** A way to leave the corner: the change in the weights that loosens one demand by 1, and no other. */
interface Edge {
  demand: Inequality;
  change: Float64Array;
  /** The sum of the sizes of those changes. */
  length: number;
  /** What the move adds to the sum of the weights. */
  cost: number;
  /** What it adds to the lead that is being sought. */
  gain: number;
}

/**
 * The dual simplex method. The weights are always the least that meet some of the demands, at a
 * corner where as many bind as there are constraints. Only that corner is stored, so a step costs the
 * same however many pairs there are; a general solver, which must start afresh, is far slower.
 */
export class Simplex {
  readonly weights: Float64Array;
  readonly floors: readonly Inequality[];
  private readonly edges: Edge[];

  constructor(size: number) {
    const cells = new Float64Array(size * (size + 1));
    this.weights = cells.subarray(size * size).fill(1);
    this.edges = [];
    for (let column = 0; column < size; column++) {
      const change = cells.subarray(column * size, (column + 1) * size);
      change[column] = 1;
      // Costs that differ slightly keep the method from cycling among equally good corners.
      const cost = 1 + 1e-8 * Math.abs(Math.sin(column + 1));
      const demand = { w: [column], l: [], wBy: [1], lBy: [] };
      this.edges.push({ demand, change, length: 1, cost, gain: 0 });
    }
    this.floors = this.edges.map(({ demand }) => demand);
  }

  /** Makes a failed demand bind, as cheaply as can be; or returns demands that cannot all be met. */
  meet(demand: Inequality): Inequality[] | null {
    const doubt = DOUBTFUL * norm(demand);
    let best: Edge | undefined;
    let sure = false;
    for (const edge of this.edges) {
      edge.gain = gainAlong(edge.change, demand);
      if (edge.gain <= 0) continue;
      sure ||= edge.gain > doubt * edge.length;
      if (!best || edge.cost * best.gain < best.cost * edge.gain) best = edge;
    }
    if (!sure) {
      const shares = new Map([[demand, 1]]);
      for (const edge of this.edges) {
        if (edge.gain < -doubt * edge.length) shares.set(edge.demand, -edge.gain);
      }
      if (isHopeless(shares)) return [...shares.keys()];
    }
    if (!best) return [demand, ...this.edges.filter(({ gain }) => gain < 0).map((e) => e.demand)];
    this.pivot(best, demand);
    return null;
  }

  /** Takes out the error that rounding has left in the weights. */
  refine(): void {
    for (const { demand, change } of this.edges) {
      const shortfall = 1 - margin(demand, this.weights);
      if (shortfall !== 0) add(this.weights, change, shortfall);
    }
  }

  private pivot(leaving: Edge, demand: Inequality): void {
    const { change, gain } = leaving;
    for (let at = 0; at < change.length; at++) change[at] /= gain;
    leaving.demand = demand;
    leaving.cost /= gain;
    leaving.length /= gain;
    for (const edge of this.edges) {
      if (edge === leaving || edge.gain === 0) continue;
      edge.length = add(edge.change, change, -edge.gain);
      edge.cost = Math.max(0, edge.cost - edge.gain * leaving.cost);
    }
    add(this.weights, change, 1 - margin(demand, this.weights));
  }
}

function gainAlong(change: Float64Array, { w, l, wBy, lBy }: Inequality): number {
  let [gain, bulk] = [0, 0];
  for (let at = 0; at < w.length; at++) {
    gain += change[w[at]] * wBy[at];
    bulk += Math.abs(change[w[at]]) * wBy[at];
  }
  for (let at = 0; at < l.length; at++) {
    gain -= change[l[at]] * lBy[at];
    bulk += Math.abs(change[l[at]]) * lBy[at];
  }
  return Math.abs(gain) > ROUNDING * bulk ? gain : 0;
}

/** Adds a multiple of `change` to `target`, and returns the sum of the sizes of its new entries. */
function add(target: Float64Array, change: Float64Array, times: number): number {
  let length = 0;
  for (let at = 0; at < target.length; at++) {
    const sum = target[at] + times * change[at];
    const size = Math.abs(sum);
    target[at] = size > ROUNDING * Math.abs(target[at]) ? sum : 0;
    length += size;
  }
  return length;
}

/** In this mixture of demands no constraint prefers the winners, so no weights do (Farkas's lemma). */
function isHopeless(shares: Map<Inequality, number>): boolean {
  const [pro, contra]: number[][] = [[], []];
  for (const [{ w, l, wBy, lBy }, share] of shares) {
    for (const [at, column] of w.entries()) pro[column] = (pro[column] ?? 0) + share * wBy[at];
    for (const [at, column] of l.entries())
      contra[column] = (contra[column] ?? 0) + share * lBy[at];
  }
  return pro.every((sum, column) => sum <= (contra[column] ?? 0) * (1 + DOUBTFUL));
}
