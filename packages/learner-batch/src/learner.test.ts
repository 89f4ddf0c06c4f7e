import { learnerContract } from "@harmonia/learner-kit";
import { describe, test } from "vitest";
import { batch } from "./learner.js";

for (const { name, run } of learnerContract(batch)) test(name, run);

describe("with a prior and UR constraints", () => {
  const options = { sigma: 10, lexical: true };
  for (const { name, run } of learnerContract(batch, { options })) test(name, run);
});
