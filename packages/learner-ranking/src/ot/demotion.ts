import { type Dataset, type Grammar, rankedGrammar } from "@harmonia/core";
import { withDeclarations } from "@harmonia/core/authoring";
import { namesOf } from "../pairs/evidence.js";
import type { Condition, Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";
import { selfDefeating } from "./opposition.js";

/** A ranking under construction. */
export interface Demotion<Item extends Condition> {
  /** Each column's stratum, counted from 1 at the top; 0 while it is unranked. */
  depth: Int32Array;
  /** The conditions that no ranked constraint has yet decided. */
  left: readonly Item[];
}

/** Picks the next stratum from the constraints that prefer no remaining loser. None stops. */
export type Bias<Item extends Condition> = (rankable: number[], state: Demotion<Item>) => number[];

/**
 * Constraint demotion (Tesar and Smolensky 2000). With no bias it is RCD, which ranks every
 * constraint as high as it can go. The conditions are consistent if every constraint gets ranked.
 */
export function demote<Item extends Condition>(
  constraints: number,
  conditions: readonly Item[],
  bias?: Bias<Item>,
): Demotion<Item> {
  const depth = new Int32Array(constraints);
  const blockedAt = new Int32Array(constraints);
  const isRanked = (column: number): boolean => depth[column] > 0;
  let left = conditions;
  for (let level = 1; ; level++) {
    for (const { l } of left) for (const column of l) blockedAt[column] = level;
    const rankable: number[] = [];
    for (let column = 0; column < constraints; column++) {
      if (depth[column] === 0 && blockedAt[column] < level) rankable.push(column);
    }
    const stratum = bias && rankable.length > 0 ? bias(rankable, { depth, left }) : rankable;
    if (stratum.length === 0) return { depth, left };
    for (const column of stratum) depth[column] = level;
    left = left.filter(({ w }) => !w.some(isRanked));
  }
}

export function unranked({ depth }: Demotion<Condition>): number[] {
  return [...depth.keys()].filter((column) => depth[column] === 0);
}

/** Ranking values for a finished ranking, and null for one that got stuck. */
export function rankingValues({ depth }: Demotion<Condition>): number[] | null {
  const values: number[] = [];
  for (const level of depth) {
    if (level === 0) return null;
    values.push(-level);
  }
  return values;
}

export function highest(columns: readonly number[], values: readonly number[]): number {
  let top = -Infinity;
  for (const column of columns) top = Math.max(top, values[column]);
  return top;
}

export const optimalityTheory: Theory = {
  solve: (constraints: number, pairs: readonly Pair[]): number[] | null =>
    rankingValues(demote(constraints, pairs)),
  holds: ({ w, l }: Pair, values: readonly number[]): boolean =>
    l.length === 0 || highest(w, values) > highest(l, values),
  suspects: (_: number, pairs: readonly Pair[]): Pair[] => selfDefeating(pairs),
  grammar(data: Dataset, values: readonly number[]): Grammar {
    const strata: number[][] = [];
    values.forEach((value, column) => {
      strata[-value - 1] ??= [];
      strata[-value - 1].push(column);
    });
    return withDeclarations(rankedGrammar(strata.map((stratum) => namesOf(data, stratum))), data);
  },
};
