import { createRandom, finish } from "@harmonia/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitWeights } from "../fit/weights.js";
import { combine } from "./automaton.js";
import { counterMachine, countViolations } from "./machine.js";
import { patternMachines } from "./patterns.js";
import { sampleStrings } from "./sample.js";
import { countByLength, packStrings } from "./strings.js";
import { StringSums } from "./sums.js";

// The slow, obvious versions: list every string, and slide each pattern along it.
const allStrings = (symbols, length) =>
  length === 0
    ? [[]]
    : allStrings(symbols, length - 1).flatMap((start) =>
        Array.from({ length: symbols }, (_, symbol) => [...start, symbol]),
      );
function matches({ classes, tier }, string, boundary) {
  const seen = [boundary, ...string.filter((symbol) => !tier || tier.includes(symbol)), boundary];
  return seen.filter((_, at) => classes.every((each, i) => each.includes(seen[at + i]))).length;
}
const sum = (values) => values.reduce((all, value) => all + value, 0);

const grammars = fc.array(
  fc.record({
    classes: fc.array(fc.subarray([0, 1, 2, 3], { minLength: 1 }), { minLength: 1, maxLength: 4 }),
    tier: fc.constantFrom(undefined, [0], [0, 1], [1, 2]),
    weight: fc.double({ min: 0, max: 4, noNaN: true }),
  }),
  { maxLength: 40, size: "max" },
);
const build = (grammar) =>
  combine(
    3,
    grammar.length,
    patternMachines(
      3,
      grammar.map((each, constraint) => ({ ...each, constraint })),
    ),
  );

describe("sums over all strings", () => {
  it("agree with enumeration, on any tiers", () => {
    const property = fc.property(grammars, (grammar) => {
      const automaton = build(grammar);
      const sums = new StringSums(automaton, 4);
      sums.weigh(grammar.map(({ weight }) => weight));
      const byLength = [1, 2, 0, 3, 5];
      const expected = grammar.map(() => 0);
      byLength.forEach((count, length) => {
        const strings = allStrings(3, length);
        const rows = strings.map((string) => grammar.map((each) => matches(each, string, 3)));
        const odds = rows.map((row) => Math.exp(-sum(row.map((n, i) => n * grammar[i].weight))));
        const z = sum(odds);
        expect(sums.logZ[length]).toBeCloseTo(Math.log(z), 9);
        expect([
          ...countViolations(automaton.machines, grammar.length, packStrings(strings)),
        ]).toEqual(grammar.map((_, i) => sum(rows.map((row) => row[i]))));
        for (const i of grammar.keys())
          expected[i] += (count * sum(rows.map((row, at) => row[i] * odds[at]))) / z;
      });
      for (const [i, value] of sums.expected(byLength).entries())
        expect(value).toBeCloseTo(expected[i], 8);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("do not overflow on long strings", () => {
    const sums = new StringSums(combine(40, 0, []), 500);
    sums.weigh([]);
    expect(sums.logZ[500]).toBeCloseTo(500 * Math.log(40), 8);
  });

  it("are what samples average to", () => {
    const automaton = build([{ classes: [[0], [1]], tier: [0, 1] }, { classes: [[2], [3]] }]);
    const sums = new StringSums(automaton, 12);
    sums.weigh([1, 2]);
    const byLength = Float64Array.from({ length: 13 }, (_, length) => (length % 6 === 0 ? 100 : 0));
    const sample = sampleStrings(sums, byLength, 30_000, createRandom(1));
    for (const [length, count] of countByLength(sample).entries())
      expect(count).toBeCloseTo(byLength[length], 6);
    const expected = sums.expected(byLength);
    for (const [i, value] of countViolations(automaton.machines, 2, sample).entries()) {
      expect(value / expected[i]).toBeCloseTo(1, 1);
    }
  });

  it("refuse tiers that multiply past the limit", () => {
    const patterns = [0, 1, 2, 3, 4, 5].map((at) => ({
      constraint: at,
      classes: [[2 * at], [2 * at + 1]],
      tier: [2 * at, 2 * at + 1],
    }));
    expect(() => combine(12, 6, patternMachines(12, patterns), 500)).toThrow(
      /Each tier multiplies/,
    );
  });
});

describe("a counter", () => {
  // Lines of four syllables that end in a stress (1), and a constraint against one in an odd position.
  const machine = counterMachine(2, {
    start: 0,
    step: (read, symbol) =>
      read === 4 || (read === 3 && symbol === 0)
        ? null
        : { state: read + 1, violated: symbol === 1 && read % 2 === 0 ? [0] : [] },
    end: (read) => (read === 4 ? [] : null),
  });
  const automaton = combine(2, 1, [machine]);

  it("fits a weight that depends on position: the log odds, with the binomial's curvature", () => {
    const data = packStrings(
      [
        [0, 1, 0, 1],
        [1, 0, 0, 1],
      ],
      [30, 20],
    );
    const fit = finish(fitWeights(automaton, data, { sigma: Infinity }));
    expect(fit.converged).toBe(true);
    expect(fit.weights[0]).toBeCloseTo(Math.log(80 / 20), 6);
    expect(fit.logLikelihood).toBeCloseTo(
      80 * Math.log(0.8) + 20 * Math.log(0.2) - 50 * Math.log(2),
      6,
    );
    expect(finish(fit.hessian())[0]).toBeCloseTo(100 * 0.2 * 0.8, 5);
  });

  it("refuses data that it forbids", () => {
    expect(() => finish(fitWeights(automaton, packStrings([[0, 1]])))).toThrow(/forbids/);
  });
});
