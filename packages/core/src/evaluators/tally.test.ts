import { expect, test } from "vitest";
import { datasetBuilder } from "../data/builder.js";
import { rowsOf } from "../data/dataset.js";
import { emptyWeighting } from "../data/weighting.js";
import { createRandom, randomIndex, uniform } from "../random/random.js";
import { startEvaluation } from "./models.js";

/** Small tableaux with twins, bounded candidates, rewards, parallel columns and UR constraints. */
function randomCase(seed) {
  const random = createRandom(seed);
  const builder = datasetBuilder(["A", "B", "C", "D", "twice A"]);
  builder.tableau("word");
  for (let row = 0; row < 2 + (seed % 5); row++) {
    builder.candidate({ surface: `s${row}`, ur: `u${randomIndex(random, 3)}` });
    const marks = [0, 1, 2, 3].map(() => [0, 0, 0, 1, 1, 2, -1][randomIndex(random, 7)]);
    for (const [column, count] of [...marks, 2 * marks[0]].entries()) {
      builder.violation(column, count);
    }
  }
  const data = builder.finish();
  const weighting = emptyWeighting(data);
  for (const at of weighting.weights.keys()) weighting.weights[at] = 4 * uniform(random);
  for (const ur of seed % 2 ? weighting.lexical.keys() : []) {
    weighting.present[ur] = randomIndex(random, 2);
    weighting.lexical[ur] = weighting.present[ur] * 4 * uniform(random);
  }
  return { data, weighting, random };
}

test.each(["stochastic-ot", "noisy-hg"])("under %s, a tally agrees with single draws", (model) => {
  const samples = 20_000;
  for (let seed = 0; seed < 40; seed++) {
    const { data, weighting, random } = randomCase(seed);
    const evaluation = startEvaluation(model, data, weighting, random);
    const [tallied, drawn] = [0, 1].map(() => new Float64Array(data.rowSurface.length));
    const { groups, count } = evaluation.tally(0);
    const wins = new Float64Array(groups.length);
    count(samples, wins);
    for (const [group, rows] of groups.entries()) {
      for (const row of rows) tallied[row] = wins[group] / rows.length;
    }
    for (let sample = 0; sample < samples; sample++) drawn[evaluation.draw(0)]++;
    expect(tallied.reduce((a, b) => a + b)).toBeCloseTo(samples, 6);
    for (const row of rowsOf(data, 0)) {
      const spread = Math.sqrt(tallied[row] + drawn[row]);
      expect(Math.abs(tallied[row] - drawn[row])).toBeLessThanOrEqual(4 * spread);
    }
  }
});
