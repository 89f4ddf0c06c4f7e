import { learnerContract } from "@harmonia/learner-kit";
import { describe, test } from "vitest";
import { builtInLearners } from "../../packages/analyses/src/inputs/learners.js";

for (const learner of builtInLearners) {
  describe.each(learner.models ?? ["maxent", "hg", "ot", "noisy-hg", "stochastic-ot"])(
    "under %s",
    (model) => {
      for (const { name, run } of learnerContract(learner, { model })) test(name, run);
    },
  );
}
