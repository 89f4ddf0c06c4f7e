import type { Dataset, Evaluation } from "@harmonia/core";

/** A form that this many productions never gave is too rare to sample; take its best parse. */
const MOST_TRIES = 100;

/**
 * Picks the candidate that an observed surface stands for. RIP (Tesar and Smolensky 2000) takes its
 * best parse; EIP (Jarosz 2013) draws from the grammar's distribution over its parses.
 */
export function interpreter(
  data: Dataset,
  evaluation: Evaluation,
  strategy: "eip" | "rip",
): (tableau: number, surface: number) => number {
  // A surface's row if it has only one, and otherwise −1.
  const onlyRow = new Int32Array(data.surfaces.length).fill(-2);
  data.rowSurface.forEach((surface, row) => {
    onlyRow[surface] = onlyRow[surface] === -2 ? row : -1;
  });

  const { noisyWeights = new Float64Array() } = evaluation;
  const ofTheGuess = noisyWeights.slice();

  function drawUntilHeard(tableau: number, surface: number): number {
    ofTheGuess.set(noisyWeights);
    let row = evaluation.draw(tableau);
    for (let tries = 1; data.rowSurface[row] !== surface; tries++) {
      row = tries < MOST_TRIES ? evaluation.draw(tableau) : evaluation.bestParse(tableau, surface);
    }
    // The update rule is owed the noise that made the wrong guess, not that of these draws.
    noisyWeights.set(ofTheGuess);
    return row;
  }

  const parse =
    strategy === "rip" ? evaluation.bestParse : (evaluation.drawParse ?? drawUntilHeard);
  return (tableau: number, surface: number): number =>
    onlyRow[surface] >= 0 ? onlyRow[surface] : parse(tableau, surface);
}
