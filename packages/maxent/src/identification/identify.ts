import { isUnpenalised, type Penalty, scatter } from "@harmonia/numerics";
import type { Design } from "../likelihood/design.js";
import {
  type Dependence,
  dependenceOver,
  fixedSums,
  mergeSets,
  type Terms,
  tiedSets,
} from "./dependence.js";
import { findSeparation } from "./separation.js";

/** What the data can and cannot say about some weights. Numbers are columns. */
export interface Identification {
  /** How many independent things the weights can do. */
  rank: number;
  /** Sets in which weight can be moved about without changing any probability. */
  confounded: number[][];
  /** The likelihood keeps rising as these grow, and no prior stops them. */
  unbounded: number[];
  /** Likewise, but a prior does stop them. */
  heldByPrior: number[];
  /** 1 for each row that those weights drive towards probability 0. */
  vanishing: Uint8Array;
  /** The weights that no bound stops from moving in such a direction. */
  movable: number[];
  /** Sums of those weights that the data do fix. */
  sums: Terms[];
  /** How many more there are, which are too long to list. */
  longSums: number;
  /** The weights to find a covariance for, and those of them that it says nothing about singly. */
  varying: number[];
  entangled: Set<number>;
}

export interface Fitted {
  design: Design;
  penalty: Penalty;
  point: Float64Array;
  /** Of the loss alone. */
  gradient: Float64Array;
}

/** `columns` are the weights that are neither fixed nor without effect, in rising order. */
export function identify(
  fitted: Fitted,
  columns: readonly number[],
  longestSum = 0,
): Identification {
  const { design, penalty } = fitted;
  const attested = dependenceOver(design, columns, (row) => design.count[row] > 0);
  const level = attested(columns);

  /** Over the rows that are not left out, which always include the attested ones. */
  function dependenceWithout(leftOut?: Uint8Array): typeof attested {
    // Most large data sets stop here: if the attested forms fix every weight, so do all the forms.
    if (level.dependent.size === 0)
      return (some) => ({ independent: [...some], dependent: new Map() });
    const keep = (row: number): boolean => !leftOut?.[row];
    const more = design.count.some((count, row) => count === 0 && keep(row));
    return more ? dependenceOver(design, columns, keep) : attested;
  }

  const all = dependenceWithout();
  const structure = all(columns);
  const confounded = tiedSets(structure).filter((set) => set.length > 1);

  const unpenalised = columns.filter((column) => isUnpenalised(penalty, column));
  const loose = unpenalised.length > 0 ? unpenalised : columns;
  // A direction that changes no attested form must change some other form to be worth following.
  const { vanishing, movable } =
    level.dependent.size === structure.dependent.size
      ? { vanishing: new Uint8Array(design.count.length), movable: [] }
      : findSeparation(design, attested(loose), (column) => penalty.lower[column] === 0);
  const surviving = vanishing.includes(1) ? dependenceWithout(vanishing) : all;
  const rising = surviving === all ? [] : risingColumns(fitted, surviving(movable), vanishing);

  const tied = new Set(confounded.flat());
  const free = columns.filter((column) => !isHeld(fitted, column, tied.has(column)));
  const limit = surviving(free);
  const withoutPrior = free.filter((column) => penalty.precision[column] === 0);
  const open = surviving(withoutPrior);
  // Weights that differ only on forms that are ruled out anyway are as good as confounded.
  const isRising = new Set(rising);
  const nearly = tiedSets(open)
    .map((set) => set.filter((column) => !isRising.has(column)))
    .filter((set) => set.length > 1 && set.some((column) => !tied.has(column)));
  return {
    rank: structure.independent.length,
    confounded: mergeSets([...confounded, ...nearly]),
    unbounded: unpenalised.length > 0 ? rising : [],
    heldByPrior: unpenalised.length > 0 ? [] : rising,
    vanishing,
    movable,
    ...fixedSums(limit, longestSum),
    varying: free.filter((column) => !open.dependent.has(column)),
    entangled: new Set(tiedSets(open).flat()),
  };
}

/** True for a weight that a bound or an L1 prior has put at 0. */
export function isAtZero({ design, penalty, point }: Fitted, column: number): boolean {
  const stops = penalty.lower[column] === 0 || penalty.l1[column] > 0;
  return stops && Math.abs(point[column]) * design.scale[column] < 1e-9;
}

/** True if the data press a weight against 0. One that merely rests there could as well be higher. */
export function isHeld(fitted: Fitted, column: number, confounded = false): boolean {
  const { design, penalty, gradient } = fitted;
  if (!isAtZero(fitted, column)) return false;
  if (penalty.l1[column] > 0) return true;
  const tokens = design.tokens.reduce((sum, each) => sum + each, 0);
  const rounding = 1e-5 * design.scale[column] * Math.sqrt(design.unit * tokens);
  // A confounded weight also feels the prior's pull on its fellows.
  return gradient[column] > rounding + (confounded ? 2 * Math.sqrt(penalty.precision[column]) : 0);
}

/** The columns of each set that can move without changing a surviving row, and changes another. */
function risingColumns(fitted: Fitted, limit: Dependence, vanishing: Uint8Array): number[] {
  const { rowStart, column, difference, scale, columns } = fitted.design;
  const sets = tiedSets(limit);
  const setOf = new Int32Array(columns).fill(-1);
  for (const [at, set] of sets.entries()) for (const member of set) setOf[member] = at;
  // One direction stands for all: irrational multiples of the free directions cannot cancel.
  const direction = new Float64Array(columns);
  for (const [lead, { columns: others, coefficients }] of limit.dependent) {
    direction[lead] = (2 + Math.sin(lead + 1)) / scale[lead];
    scatter(others, coefficients, 0, others.length, -direction[lead], direction);
  }
  const [change, size] = [new Float64Array(sets.length), new Float64Array(sets.length)];
  const [matters, helps] = [new Uint8Array(sets.length), new Uint8Array(sets.length)];
  vanishing.forEach((vanishes, row) => {
    for (let cell = rowStart[row]; vanishes && cell < rowStart[row + 1]; cell++) {
      const set = setOf[column[cell]];
      if (set < 0) continue;
      change[set] += difference[cell] * direction[column[cell]];
      size[set] += Math.abs(difference[cell] * direction[column[cell]]);
      if (difference[cell] > 0 || fitted.penalty.lower[column[cell]] < 0) helps[set] = 1;
    }
    for (let cell = rowStart[row]; vanishes && cell < rowStart[row + 1]; cell++) {
      const set = setOf[column[cell]];
      if (set < 0) continue;
      if (Math.abs(change[set]) > 1e-7 * size[set]) matters[set] = 1;
      change[set] = size[set] = 0;
    }
  });
  // One that only ever favours those rows could rise beneath the others, but the fit keeps it down.
  // The weights are not consulted: which of the rest are still at 0 depends on where the fit stops.
  const needed = sets.filter((_, at) => matters[at] && helps[at]);
  return needed.flat().sort((a, b) => a - b);
}
