// @ts-check
import { forEachDifference } from "@harmonia/core";
import { differenceUpdate, onlineLearner } from "@harmonia/learner-kit";

/** The passive-aggressive rule (Crammer and others 2006): the rate is whatever mends the error. */
export default onlineLearner({
  id: "margin",
  summary: "takes the smallest step that puts the observed form ahead of the guess by a margin",
  models: ["hg", "noisy-hg"],
  steps: 10_000,
  options: {
    margin: { kind: "number", default: 1, above: 0, help: "the lead in harmony to reach" },
  },
  rule({ data, weighting: { weights }, options }) {
    const update = differenceUpdate(data, weights);
    return {
      onError(mistake) {
        let lead = 0;
        let squaredLength = 0;
        forEachDifference(data, mistake.guess, mistake.observed, (column, difference) => {
          lead += weights[column] * difference;
          squaredLength += difference ** 2;
        });
        // No weights can separate two candidates with the same violations.
        if (squaredLength === 0) return;
        update({ ...mistake, rate: Math.max(0, options.margin - lead) / squaredLength });
      },
    };
  },
});
