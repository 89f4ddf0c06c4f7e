import { InputError } from "@harmonia/core";
import { counted, mention } from "@harmonia/core/authoring";
import type { Demand, Evidence } from "../pairs/evidence.js";
import { distinct, isInformative, type Pair, pairKey } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";

const TRIES_AT_ONCE = 50;

/** Chooses a winner for each demand so that one grammar gives them all, or returns null. */
export type WinnerSearch = (demands: readonly Demand[]) => Generator<void, number[] | null>;

/**
 * Backtracking over the parses of the observed forms, as in Tesar's (2004) inconsistency detection.
 * It commits to a parse only where the grammar so far errs, and where it has least choice first.
 */
export function winnerSearch(
  theory: Theory,
  { data, apriori }: Evidence,
  limit: number,
): WinnerSearch {
  const size = data.constraints.length;
  const known = new Map<number, Pair[]>();
  const needs = (demand: Demand, winner: number): Pair[] => {
    const pairs =
      known.get(winner) ?? distinct(demand.pairs(winner).filter(isInformative), pairKey);
    known.set(winner, pairs);
    return pairs;
  };
  let tries = 0;

  function* search(demands: readonly Demand[], pairs: Pair[]): Generator<void, number[] | null> {
    if (++tries > limit) {
      throw new InputError(
        `The search among the parses of the observed forms was not done after ${counted(limit, "try", "tries")}, so it is not known whether a grammar exists. Raise ${mention("searchLimit")}, or mark fewer parses as possible.`,
      );
    }
    if (tries % TRIES_AT_ONCE === 0) yield;
    const values = theory.solve(size, pairs);
    if (!values) return null;
    const winners = demands.map((demand) =>
      demand.winners.find((row) => needs(demand, row).every((pair) => theory.holds(pair, values))),
    );
    const wrong = demands.filter((_, index) => winners[index] === undefined);
    if (wrong.length === 0) return winners as number[];
    const next = wrong.reduce((a, b) => (b.winners.length < a.winners.length ? b : a));
    for (const winner of next.winners) {
      const found = yield* search(demands, [...pairs, ...needs(next, winner)]);
      if (found) return found;
    }
    return null;
  }

  return (demands: readonly Demand[]): Generator<void, number[] | null> => {
    tries = 0;
    const plain = demands.filter(({ winners }) => winners.length === 1);
    return search(demands, [
      ...apriori,
      ...plain.flatMap((demand) => needs(demand, demand.winners[0])),
    ]);
  };
}
