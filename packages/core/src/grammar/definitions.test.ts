import {
  compile,
  conjunction,
  constraint,
  faithfulness,
  grammarFromJson,
  grammarToJson,
  indexed,
  pattern,
  predict,
  tableau,
  weightedGrammar,
} from "@harmonia/core";
import {
  addConstraints,
  emptyWeighting,
  selectConstraints,
  selectTableaux,
  toGrammar,
} from "@harmonia/core/authoring";
import { expect, test } from "vitest";

const words = ["pat", "bad", "tik"].map((input) =>
  tableau({ input, candidates: [input, input.slice(0, 2), input.slice(1)] }),
);
const max = faithfulness("Max", ({ input, output }) => input.length - output.length);
const grammarOf = (data) => {
  const weighting = emptyWeighting(data);
  weighting.weights.set(data.constraints.map((_, column) => 1 + column / 2));
  return grammarFromJson(grammarToJson(toGrammar(data, weighting)));
};

test("kinds and a shared definition survive reshaping, and are saved once", () => {
  const definition = { language: "analysis", text: "A\nB\nC" };
  const [a, b, c] = ["A", "B", "__proto__"].map((name) =>
    constraint(name, () => 1, { kind: "markedness", definition }),
  );
  const reshaped = selectConstraints(
    selectTableaux(addConstraints(compile(words, [a, max, b]), [c]), [1]),
    [0, 1, 3],
  );
  const { kinds, definitions } = grammarOf(structuredClone(reshaped));
  expect(Object.entries(kinds)).toEqual([
    ["A", "markedness"],
    ["Max", "faithfulness"],
    ["__proto__", "markedness"],
  ]);
  expect(definitions).toEqual([{ ...definition, constraints: ["A", "__proto__"] }]);
});

test("a grammar supplies the constraints that it defines, as compiling them would", () => {
  const voiced = pattern("*Voice", /[BDG]/i);
  const clone = indexed(max, ["bad", "tik"]);
  const whole = compile(words, [max, voiced, clone, conjunction([voiced, clone])]);
  const grammar = grammarOf(whole);
  expect(predict(compile(words, [max]), grammar)).toEqual(predict(whole, grammar));
});

test.each([
  [{ language: "indexed", base: "Dep", words: [] }, 'names "Dep"'],
  [{ language: "indexed", base: "X", words: [] }, 'names "X"'],
  [{ language: "indexed", base: "Max" }, 'a list of "words"'],
  [{ language: "pattern", source: "(" }, "is not a pattern"],
  [{ language: "unheard-of" }, 'names "X", which the tableaux do not have'],
  [{}, 'needs a "language"'],
])("refuses the definition %j", (definition, message) => {
  const saved = {
    ...weightedGrammar({ Max: 1, X: 1 }),
    definitions: [{ ...definition, constraints: ["X"] }],
  };
  expect(() => predict(compile(words, [max]), grammarFromJson(JSON.stringify(saved)))).toThrow(
    message,
  );
});
