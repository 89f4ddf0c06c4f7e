import type { Pair, Region } from "@harmonia/learner-ranking/theory";

/** `contest[a][b]` sets contender a, as the winner, beside contender b. */
export type Contest = Pair[][];

/** A language over the inputs met so far. */
export interface Sketch {
  /** The contender that it picks in each contest. */
  picks: number[];
  /** The grammars that give it. */
  region: Region;
}

/** The languages that go on from a sketch through one more contest. The sketch is used up. */
export function extend(sketch: Sketch, contest: Contest): Sketch[] {
  const { picks, region } = sketch;
  let favourite = 0;
  for (let rival = 1; rival < contest.length; rival++) {
    if (region.theory.holds(contest[rival][favourite], region.values)) favourite = rival;
  }
  const alive = [favourite];
  for (let rival = 0; rival < contest.length; rival++) {
    if (rival !== favourite && !region.entails(contest[favourite][rival])) alive.push(rival);
  }

  // One of the living must win, so to beat them is to beat all.
  const regions = new Map<number, Region>();
  for (const pick of alive.toReversed()) {
    if (alive.length === 1) break;
    const needs = alive
      .map((rival) => contest[pick][rival])
      .filter((pair) => !region.entails(pair));
    const narrower = region.narrowed(needs);
    if (narrower) regions.set(pick, narrower);
    else alive.splice(alive.indexOf(pick), 1);
  }
  if (alive.length === 1) {
    // The region already forces this pick, so its pairs would add nothing.
    picks.push(alive[0]);
    return [sketch];
  }
  return alive
    .toSorted((a, b) => a - b)
    .map((pick) => ({ picks: [...picks, pick], region: regions.get(pick) as Region }));
}
