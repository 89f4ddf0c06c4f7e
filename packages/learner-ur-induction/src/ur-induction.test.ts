import {
  compile,
  constraint,
  createRandom,
  denseRow,
  predict,
  tableau,
  train,
  urSurfacePairs,
} from "@harmonia/core";
import {
  drawIndex,
  emptyWeighting,
  evaluators,
  owners,
  startEvaluation,
  tokenTable,
} from "@harmonia/core/authoring";
import fc from "fast-check";
import { expect, test } from "vitest";
import { urInduction } from "./index.js";

const lexicon = (counts) =>
  compile(
    counts.map(([er, more], word) =>
      tableau({ input: `w${word}`, candidates: ["er", "more"], observed: { er, more } }),
    ),
    ["er", "more"].map((form) => constraint(`*${form}`, ({ output }) => output === form)),
  );

/** The model as it is stated: every UR constraint decays when its time comes, not when it is needed. */
function eager(data, steps, seed, { decayRule, decayRate, decayInterval, induction }) {
  const [rate, random, state] = [0.125, createRandom(seed), emptyWeighting(data)];
  const { weights, lexical, present } = state;
  const { draw } = startEvaluation("maxent", data, state, random);
  const [tokens, wordOf] = [tokenTable(data), owners(data.urStart)];
  const speaker = createRandom(random.next(), random.next());
  const heard = data.words.map(() => 0);
  const change = (ur, amount) => {
    if (present[ur]) lexical[ur] = Math.max(0, lexical[ur] + amount);
    if (induction && lexical[ur] === 0) present[ur] = 0;
  };
  present.fill(induction ? 0 : 1);
  for (let step = 1; step <= steps; step++) {
    // With two candidates a word, rows, surfaces and URs are numbered alike.
    const observed = drawIndex(tokens, speaker);
    heard[wordOf[observed]] = step;
    const guess = draw(wordOf[observed]);
    if (guess !== observed) {
      weights.forEach((weight, k) => {
        const difference = denseRow(data, guess)[k] - denseRow(data, observed)[k];
        weights[k] = Math.max(0, weight + rate * difference);
      });
      change(observed, rate);
      change(guess, -rate);
      if (!present[observed]) [present[observed], lexical[observed]] = [1, 10];
    }
    wordOf.forEach((word, ur) => {
      if (decayRule === "steady") change(ur, -decayRate);
      else if (step % decayInterval === 0) change(ur, -decayRate * (step - heard[word]));
    });
  }
  return { weights: [...weights], lexical: [...lexical].filter((_, ur) => present[ur]) };
}

test("lazy decay equals the eager reference", () => {
  const options = fc.record({
    decayRule: fc.constantFrom("idle", "steady"),
    // Powers of two keep the arithmetic exact, so the two must agree to the last bit.
    decayRate: fc.constantFrom(2 ** -8, 2 ** -4, 1),
    decayInterval: fc.integer({ min: 1, max: 60 }),
    induction: fc.boolean(),
  });
  const counts = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(20)), { minLength: 1 });
  fc.assert(
    fc.property(counts, fc.nat(600), fc.nat(), options, (words, steps, seed, given) => {
      const data = lexicon(words);
      const { grammar } = train(urInduction, data, {
        steps,
        seed,
        options: { ...given, rate: 0.125 },
      });
      expect({
        weights: Object.values(grammar.weights),
        lexical: grammar.lexical.map(({ weight }) => weight),
      }).toEqual(eager(data, steps, seed, given));
    }),
    { numRuns: 300 },
  );
});

const regulars = Array.from({ length: 30 }, () => [100, 0]);

test.each(evaluators.map(({ id }) => id))("learns a frequent exception under %s", (model) => {
  const data = lexicon([[0, 500], ...regulars]);
  const { grammar } = train(urInduction, data, { model, steps: 500_000 });
  const attested = predict(data, grammar, { samples: 2000 }).predictions.filter(
    ({ count }) => count,
  );
  expect(Math.min(...attested.map(({ predicted }) => predicted))).toBeGreaterThan(0.9);
  expect(grammar.lexical).toContainEqual(expect.objectContaining({ input: "w0", ur: "more" }));
});

test("without induction every word has every UR constraint, and an unheard word's stay at 0", () => {
  const data = lexicon([[0, 500], [0, 0], ...regulars]);
  const { lexical } = train(urInduction, data, {
    steps: 20_000,
    options: { induction: false },
  }).grammar;
  expect(lexical).toHaveLength(64);
  expect(lexical.slice(0, 4).map(({ weight }) => weight > 0)).toEqual([false, true, false, false]);
});

test("UR constraints may have a rate of their own", () => {
  const options = { urRate: 0, decayRule: "none" };
  const { lexical } = train(urInduction, lexicon([[5, 5]]), { steps: 1000, options }).grammar;
  expect(lexical.map(({ weight }) => weight)).toEqual([10, 10]);
});

test("learns on the six UR-SR pairs of the paper's tableau (10)", () => {
  const outputs = {
    "more+tall": ["more tall", "taller"],
    "tall+er": ["taller", "more tall"],
    tall: ["tall", "taller"],
  };
  const candidates = urSurfacePairs(Object.keys(outputs), (ur) => outputs[ur]);
  const data = compile(
    [tableau({ input: "tall", candidates, observed: { taller: 99, "more tall": 1 } })],
    [
      constraint("Faith", ({ ur, surface }) => outputs[ur][0] !== surface),
      constraint("1σ → -er", ({ surface }) => surface !== "taller"),
      constraint("l → more", ({ surface }) => surface !== "more tall"),
      constraint("σ́] → more", ({ surface }) => surface !== "more tall"),
    ],
  );
  const { grammar } = train(urInduction, data, { steps: 300_000 });
  const taller = predict(data, grammar).predictions.find(({ output }) => output === "taller");
  expect(taller.predicted).toBeCloseTo(0.99, 2);
  expect(grammar.lexical.length).toBeGreaterThan(0);
  for (const { ur } of grammar.lexical) expect(outputs).toHaveProperty([ur]);
});
