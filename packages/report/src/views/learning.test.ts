import { weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { grammarBlocks } from "./learning.js";

test("the size of the data is in the singular where it should be", () => {
  const [opening] = grammarBlocks({
    size: { tableaux: 1, candidates: 2, constraints: 1, tokens: 1200 },
    grammar: weightedGrammar({ Max: 1 }),
    logLikelihood: null,
    diagnostics: [],
  });
  expect(opening.text).toBe("1 tableau, 2 candidates, 1 constraint, 1,200 tokens.");
});
