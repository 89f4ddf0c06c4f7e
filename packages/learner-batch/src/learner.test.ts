import { compile, pattern, tableau, train } from "@harmonia/core";
import { learnerContract } from "@harmonia/learner-kit";
import { describe, expect, test } from "vitest";
import { batch } from "./learner.js";

for (const { name, run } of learnerContract(batch)) test(name, run);

describe("with a prior and UR constraints", () => {
  const options = { sigma: 10, lexical: true };
  for (const { name, run } of learnerContract(batch, { options })) test(name, run);
});

test("priors pass through train, and give the fit's weights", () => {
  const pat = tableau({ input: "pat", candidates: ["pat", "pa"], observed: { pat: 1, pa: 9 } });
  const data = compile([pat], [pattern("NoCoda", /t$/), pattern("Max", /a$/)]);
  const options = { priors: [{ constraint: "Max", mean: 5, sigma: 0 }] };
  const { weights } = train(batch, data, { options }).grammar;
  expect(weights).toEqual({ NoCoda: expect.closeTo(5 + Math.log(9), 4), Max: 5 });
});
