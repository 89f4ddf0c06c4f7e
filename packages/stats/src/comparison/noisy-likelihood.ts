import { type Dataset, emptyWeighting, normal, type Random, startEvaluation } from "@harmonia/core";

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
      // A form that never won says nothing of which way to go, and its tokens are left out.
      const counts = data.counts.subarray(first, first + wins.length);
      const tokens = counts.reduce((sum, count, form) => sum + (wins[form] > 0 ? count : 0), 0);
      wins.forEach((won, form) => {
        if (won === 0) return;
        const mean = sums.subarray(form * width, (form + 1) * width).map((sum) => sum / won);
        const expected = (tokens * won) / samples;
        for (let i = 0; i < width; i++) {
          gradient[columns[i]] += (counts[form] - expected) * mean[i];
          for (let j = 0; j < width; j++) {
            information[columns[i] * size + columns[j]] += expected * mean[i] * mean[j];
          }
        }
      });
    });
    return { gradient, information };
  };
}
