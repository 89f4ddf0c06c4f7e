import { compileAnalysis, generateTableaux, serialSteps } from "@harmonia/constraints";
import { rankedGrammar, weightedGrammar } from "@harmonia/core";
import { findRanking } from "@harmonia/learner-ranking";
import { factorialTypology } from "@harmonia/typology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { derive, findDerivations, serialTypology } from "./index.js";

const genOf = (text, inputs) => serialSteps(compileAnalysis(text, { forms: inputs }), inputs);
const ranked = (...names) => rankedGrammar(names.map((name) => [name]));
const CODAS = "NoCoda: *coda\nMax: max\nDep: dep\ngen: delete C / _ #, insert i";

test("a derivation improves a step at a time, until it converges", () => {
  const gen = genOf(CODAS, ["pant"]);
  expect(derive(gen, ranked("NoCoda", "Dep", "Max"), ["pant", "pa"])).toEqual([
    { input: "pant", output: "pa", steps: ["pant", "pan", "pa"], probability: 1 },
    { input: "pa", output: "pa", steps: ["pa"], probability: 1 },
  ]);
  const varying = derive(gen, rankedGrammar([["NoCoda"], ["Max", "Dep"]]), ["pat"]);
  expect(varying.map(({ output, probability }) => [output, probability]).sort()).toEqual([
    ["pa", 0.5],
    ["pati", 0.5],
  ]);
  expect(() => derive(gen, weightedGrammar({ NoCoda: 1, Max: 1, Dep: 1 }), ["pat"])).toThrow(
    /"ot" or "hg"/,
  );
});

// In parallel OT, a ban on final obstruents deletes back to the last sonorant, however far that is.
test("what takes two changes before it helps is a parallel language, but no serial one", () => {
  const text = "*[-sonorant]#\nMax: max\ngen: delete";
  const inputs = ["mastk"];
  const { data } = generateTableaux(["mastk"], compileAnalysis(text, { forms: inputs }), {
    candidates: "contenders",
  });
  const outputs = (languages) =>
    languages.map(({ winners }) => winners.map(({ output }) => output).join()).sort();
  expect(outputs(factorialTypology(data).languages)).toEqual(["ma", "mastk"]);
  expect(outputs(serialTypology(genOf(text, ["mastk"]), ["mastk"]))).toEqual(["mastk"]);
  expect(
    findDerivations(genOf(text, ["mastk"]), [{ input: "mastk", outputs: ["ma"] }]).conflict,
  ).toEqual(["mastk"]);
});

test("a conflict names only the inputs that are in it", () => {
  const observed = [
    ["pa", "pa"],
    ["pat", "pa"],
    ["ta", "ta"],
    ["tap", "tap"],
  ].map(([input, output]) => ({ input, outputs: [output] }));
  expect(findDerivations(genOf(CODAS, ["pat"]), observed)).toMatchObject({
    tableaux: null,
    conflict: ["pat", "tap"],
  });
});

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

test("the typology is what all the rankings derive, and each language can be ranked again", () => {
  const markedness = fc.subarray(["*coda", "*.V", "*C C", "*[-son, +voice]#"], {
    minLength: 1,
    maxLength: 2,
  });
  const words = fc.uniqueArray(
    fc.string({ unit: fc.constantFrom(..."tdaa"), minLength: 1, maxLength: 4 }),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(markedness, words, (bans, inputs) => {
      const gen = genOf(
        `${bans.join("\n")}\nMax: max\nOther: dep or ident\ngen: delete, insert {a, t}, change voice`,
        inputs,
      );
      const key = (winners) =>
        winners
          .map(({ input, output }) => `${input}>${output}`)
          .sort()
          .join();
      const slow = permutations(gen.constraints.map(({ name }) => name)).map((order) =>
        key(derive(gen, ranked(...order), inputs)),
      );
      const languages = serialTypology(gen, inputs);
      expect(languages.map(({ winners }) => key(winners)).sort()).toEqual(
        [...new Set(slow)].sort(),
      );
      for (const { winners } of languages) {
        const observed = inputs.map((input) => ({
          input,
          outputs: winners.filter((each) => each.input === input).map(({ output }) => output),
        }));
        const { grammar } = findRanking(findDerivations(gen, observed).tableaux);
        expect(key(derive(gen, grammar, inputs))).toBe(key(winners));
      }
      for (const { winners, grammar } of serialTypology(gen, inputs, { model: "hg" })) {
        expect(key(derive(gen, grammar, inputs))).toBe(key(winners));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("ties that multiply the forms of a derivation are refused", () => {
  // Each step may add any of 500 letters, and every longer form is as good as any other.
  const gen = {
    constraints: [{ name: "Long" }],
    start: (input) => input,
    surface: (form) => form,
    step: (form) =>
      Array.from({ length: 501 }, (_, at) => {
        const next = at === 0 ? form : form + String.fromCharCode(0x4e00 + at);
        return { form: next, violations: [Math.abs(4 - next.length)] };
      }),
  };
  expect(() => derive(gen, rankedGrammar([["Long"]]), ["a"])).toThrow(/250,000 candidates/);
});
