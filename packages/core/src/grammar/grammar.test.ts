import {
  compile,
  constraint,
  createRandom,
  grammarFromJson,
  grammarToJson,
  pattern,
  predict,
  rankedGrammar,
  sampleCorpus,
  tableau,
  weightedGrammar,
} from "@harmonia/core";
import { expect, test } from "vitest";

const noCoda = pattern("NoCoda", /[^aeiou]$/);
const max = constraint("__proto__", ({ input, output }) => input.length - output.length);
const word = (input, observed?) =>
  tableau({ input, candidates: [input, input.slice(0, 2)], observed });
const weights = Object.fromEntries([
  ["NoCoda", Math.log(3)],
  ["__proto__", 0],
]);
const grammar = weightedGrammar(weights, {
  lexical: [{ input: "pat", ur: "pat", weight: Math.log(9) }],
});

test("a saved grammar applies by name, to new words and in any column order", () => {
  const data = compile([word("wug"), word("pat", { pat: 3, pa: 1 })], [max, noCoda]);
  const { predictions, logLikelihood } = predict(data, grammarFromJson(grammarToJson(grammar)));
  const near = (value) => expect.closeTo(value, 12);
  expect(predictions[0]).toMatchObject({ output: "wug", observed: null, predicted: near(0.25) });
  expect(predictions[2]).toEqual({
    tableau: 1,
    input: "pat",
    output: "pat",
    count: 3,
    observed: 0.75,
    predicted: near(0.75),
    grammarOnly: near(0.25),
  });
  expect(logLikelihood).toBeCloseTo(3 * Math.log(0.75) + Math.log(0.25), 12);
});

test("an impossible attested form leaves no log-likelihood, and says why", () => {
  const data = compile([word("pat", { pat: 1 })], [noCoda, max]);
  const result = predict(data, rankedGrammar([["NoCoda"], ["__proto__"]]));
  expect(result.logLikelihood).toBeNull();
  expect(result.diagnostics[0].message).toContain("pat → pat");
});

test("a grammar for other constraints is refused", () => {
  const data = compile([word("pat")], [noCoda, max]);
  expect(() => predict(data, weightedGrammar({ ...weights, Dep: 1 }))).toThrow('names "Dep"');
  expect(() => predict(data, weightedGrammar({ NoCoda: 1 }))).toThrow('no weight for "__proto__"');
});

test("a sampled corpus follows the inputs' frequencies and the grammar's probabilities", () => {
  const data = compile([word("wug", { wug: 1 }), word("pat", { pa: 4 })], [noCoda, max]);
  const { counts } = sampleCorpus(data, grammar, 100_000, createRandom(1));
  expect([...counts].map((count) => Math.round(count / 1000))).toEqual([5, 15, 60, 20]);
});

test.each([
  ["{", "not valid JSON"],
  ["[]", "not a grammar"],
  ['{"version":2}', "format version 2"],
  ['{"version":1,"model":"lfg","weights":{}}', 'no model "lfg"'],
  ['{"version":1,"model":"hg","weights":{"A":null}}', '"A" the weight null'],
  ['{"version":1,"model":"hg","weights":{},"lexical":[{}]}', "lexical"],
])("refuses %s", (text, message) => {
  expect(() => grammarFromJson(text)).toThrow(message);
});
