import type { Pair, Theory } from "@harmonia/learner-ranking/theory";

/** `contest[a][b]` sets contender a, as the winner, beside contender b. */
export type Contest = Pair[][];

/** A language over the inputs met so far. */
export interface Sketch {
  /** The contender that it picks in each contest. */
  picks: number[];
  /** Enough pairs to entail all its picks. */
  pairs: Pair[];
  /** A grammar that gives it. */
  values: number[];
  /** The theory's quick test for these pairs, once it has been needed. */
  entails?: (pair: Pair) => boolean;
}

/** The languages that go on from a sketch through one more contest. The sketch is used up. */
export function extend(theory: Theory, sketch: Sketch, contest: Contest): Sketch[] {
  const { picks, pairs, values } = sketch;
  sketch.entails ??= theory.entailment(values.length, pairs);
  const { entails } = sketch;
  let favourite = 0;
  for (let rival = 1; rival < contest.length; rival++) {
    if (theory.holds(contest[rival][favourite], values)) favourite = rival;
  }
  const alive = [favourite];
  for (let rival = 0; rival < contest.length; rival++) {
    if (rival !== favourite && !entails(contest[favourite][rival])) alive.push(rival);
  }

  // One of the living must win, so to beat them is to beat all.
  const needs = (pick: number): Pair[] =>
    alive.map((rival) => contest[pick][rival]).filter((pair) => !entails(pair));
  const grammars = new Map<number, number[]>();
  for (const pick of alive.length > 1 ? alive.toReversed() : []) {
    const more = needs(pick);
    const settled = more.every((pair) => theory.holds(pair, values));
    const grammar = settled ? values : theory.solve(values.length, pairs.concat(more));
    if (grammar) grammars.set(pick, grammar);
    else alive.splice(alive.indexOf(pick), 1);
  }
  if (alive.length === 1) {
    // The pairs already force this pick, so its own would add nothing.
    picks.push(alive[0]);
    return [sketch];
  }
  return alive
    .toSorted((a, b) => a - b)
    .map((pick) => ({
      picks: [...picks, pick],
      pairs: pairs.concat(needs(pick)),
      values: grammars.get(pick) as number[],
    }));
}
