import { compile, constraint, tableau } from "@harmonia/core";
import { expect, test } from "vitest";
import { findCategorical } from "./index.js";

/** Each letter of a candidate is a violation, and the first candidate wins. */
function winners(...tableaux) {
  const letter = (name) => constraint(name, ({ surface }) => surface.split(name).length - 1);
  return compile(
    tableaux.map(([winner, loser]) =>
      tableau({ input: winner + loser, candidates: [winner, loser], observed: { [winner]: 1 } }),
    ),
    ["A", "B", "C"].map(letter),
  );
}

const rankable = winners(["B", "A"], ["C", "A"]);
const ganging = winners(["B", "A"], ["C", "A"], ["A", "BC"]);

test("weights are tried only where no ranking will do", () => {
  const plain = findCategorical(rankable, "ot");
  expect([plain.ranking.grammar.strata, plain.weighting]).toEqual([[["A"], ["B", "C"]], undefined]);
  const { ranking, weighting } = findCategorical(ganging, "ot");
  expect(ranking.grammar).toBeNull();
  expect(weighting.grammar.weights).toEqual({ A: 3, B: 2, C: 2 });
});

test("HG alone seeks no ranking", () => {
  const { ranking, weighting } = findCategorical(rankable, "hg");
  expect([ranking, weighting.grammar.weights]).toEqual([undefined, { A: 2, B: 1, C: 1 }]);
});
