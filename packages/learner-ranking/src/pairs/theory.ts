import type { Dataset, Grammar } from "@harmonia/core";
import type { Pair } from "./pair.js";

/** A categorical theory, as a search sees it. Values are ranking values or weights, by column. */
export interface Theory {
  /** Values under which every winner beats its loser, or null if there are none. */
  solve(constraints: number, pairs: readonly Pair[]): number[] | null;
  /** Like `solve`, with pauses, for a theory in which it can take long. */
  solveInChunks?(constraints: number, pairs: readonly Pair[]): Generator<void, number[] | null>;
  /** Whether the winner beats the loser under these values. */
  holds(pair: Pair, values: readonly number[]): boolean;
  /** From pairs on which RCD is stuck and that have no solution, a few that still have none. */
  suspects(constraints: number, pairs: readonly Pair[]): Pair[];
  grammar(data: Dataset, values: readonly number[]): Grammar;
}
