import type { Dataset, Random } from "@harmonia/core";
import { emptyWeighting, normal, startEvaluation } from "@harmonia/core/authoring";

/** How many wins a form's earlier mean counts for. It steadies, and speaks for, the rare forms. */
const MEMORY = 10;

/** Per standard deviation of the noise. `information` is square, by rows. */
export interface Slope {
  gradient: Float64Array;
  information: Float64Array;
}

/**
 * Estimates the gradient and the Fisher information of a noisy model's log-likelihood by sampling.
 * With Gaussian noise on the weights, the gradient of a form's log probability is simply the mean
 * noise of the evaluations that it wins.
 */
export function noisySlope(
  data: Dataset,
  model: "hg" | "ot",
  noise: number,
  random: Random,
): (weights: Float64Array, samples: number) => Slope {
  const size = data.constraints.length;
  const noisy = emptyWeighting(data);
  const { draw } = startEvaluation(model, data, noisy, random);
  const marked = Array.from(data.tableauWord, (_, tableau) => {
    const [from, to] = [tableau, tableau + 1].map((at) => data.rowStart[data.tableauStart[at]]);
    return Int32Array.from(new Set(data.column.subarray(from, to)));
  });
  const means = new Array<Float64Array | undefined>(data.surfaces.length);

  return (weights: Float64Array, samples: number): Slope => {
    const gradient = new Float64Array(size);
    const information = new Float64Array(size * size);
    marked.forEach((columns, tableau) => {
      const [first, width] = [data.surfaceStart[tableau], columns.length];
      const wins = new Int32Array(data.surfaceStart[tableau + 1] - first);
      const sums = new Float64Array(wins.length * width);
      const drawn = new Float64Array(width);
      for (let sample = 0; sample < samples; sample++) {
        for (let i = 0; i < width; i++) {
          // Each draw is used with both signs, which makes the mean of the noise exactly 0.
          drawn[i] = sample % 2 === 0 ? normal(random) : -drawn[i];
          noisy.weights[columns[i]] = weights[columns[i]] + noise * drawn[i];
        }
        const form = data.rowSurface[draw(tableau)] - first;
        wins[form]++;
        for (let i = 0; i < width; i++) sums[form * width + i] += drawn[i];
      }
      wins.forEach((won, form) => {
        if (won === 0) return;
        const earlier = means[first + form];
        means[first + form] = sums
          .subarray(form * width, (form + 1) * width)
          .map((sum, i) => (earlier ? (sum + MEMORY * earlier[i]) / (won + MEMORY) : sum / won));
      });
      // A form that has never won says nothing of which way to go, and its tokens are left out.
      const counts = data.counts.subarray(first, first + wins.length);
      const tokens = counts.reduce(
        (sum, count, form) => sum + (means[first + form] ? count : 0),
        0,
      );
      wins.forEach((won, form) => {
        const mean = means[first + form];
        const expected = (tokens * won) / samples;
        // Counting the heard as well as the expected keeps a rare form from causing a wild step.
        const mass = (expected + counts[form]) / 2;
        for (let i = 0; mean && mass > 0 && i < width; i++) {
          gradient[columns[i]] += (counts[form] - expected) * mean[i];
          for (let j = 0; j < width; j++) {
            information[columns[i] * size + columns[j]] += mass * mean[i] * mean[j];
          }
        }
      });
    });
    return { gradient, information };
  };
}
