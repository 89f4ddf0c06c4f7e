import { createRandom, train } from "@harmonia/core";
import { randomIndex } from "@harmonia/core/authoring";
import { learnerContract } from "@harmonia/learner-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allWeightings,
  datasetOf,
  hgOptima,
  loanwords,
  systems,
  typed,
} from "../../../tests/fixtures/systems.js";
import { constraintDemotion, findRanking, findWeights, linearProgram } from "./index.js";

for (const { name, run } of [constraintDemotion, linearProgram].flatMap((each) =>
  learnerContract(each),
)) {
  test(name, run);
}

test("a learner refuses data that no grammar gives", () => {
  expect(() => train(constraintDemotion, loanwords())).toThrow(/No OT grammar .* "dog:u"/);
});

test("the loanwords get the weights of Hayes's item 37, and the gang is named", () => {
  const { grammar, gangs } = findWeights(loanwords());
  expect(grammar?.weights).toEqual({ Faith: 3, Lyman: 2, "*VoicedGem": 2 });
  expect(gangs).toMatchObject([
    { constraints: ["Lyman", "*VoicedGem"], against: ["Faith"], pair: { loser: "dog:u" } },
  ]);
});

test.each([1000, 0.001])("the gang survives violations scaled by %d", (scale) => {
  expect(findWeights(loanwords(scale)).gangs).toMatchObject([{ against: ["Faith"] }]);
});

test("one constraint can gang up with itself", () => {
  const data = typed(
    ["A", "B"],
    [
      ["one", { x: [1, 0, 1], y: [0, 1, 0] }],
      ["two", { x: [0, 0, 2], y: [1, 1, 0] }],
    ],
  );
  expect(findWeights(data).gangs).toMatchObject([{ constraints: ["B"], against: ["A"] }]);
});

test("the linear program is never beaten by a grid of whole weights", () => {
  const cases = systems(5).chain((system) => {
    const weights = fc.tuple(...system[0][0].map(() => fc.integer({ min: 1, max: 5 })));
    const weighted = weights.map((w) => system.map((rows) => hgOptima(rows, w)[0]));
    const any = fc.tuple(...system.map((rows) => fc.nat(rows.length - 1)));
    return fc.tuple(fc.constant(system), fc.oneof(weighted, weighted, any));
  });
  const sum = (weights: number[]) => weights.reduce((a, b) => a + b);
  fc.assert(
    fc.property(cases, ([system, winners]) => {
      const gives = (weights: number[]) =>
        system.every((rows, at) =>
          hgOptima(rows, weights).every((row) => `${rows[row]}` === `${rows[winners[at]]}`),
        );
      const data = datasetOf(system, winners);
      const { grammar, gangs, conflict } = findWeights(data);
      const grid = allWeightings(system[0][0].length, 5).filter(gives);
      if (!grammar?.weights) {
        expect(grid).toEqual([]);
        const pairs = (conflict?.pairs ?? []).map(({ input, winner, loser }) =>
          [winner, loser].map((name) => system[Number(input?.slice(1))][Number(name)]),
        );
        const solves = (some: number[][][]) =>
          findWeights(
            datasetOf(
              some,
              some.map(() => 0),
            ),
          ).grammar !== null;
        expect(solves(pairs)).toBe(false);
        if (pairs.length > 1)
          expect(pairs.every((_, at) => solves(pairs.toSpliced(at, 1)))).toBe(true);
        return;
      }
      const weights = Object.values(grammar.weights);
      expect(gives(weights)).toBe(true);
      expect(Math.min(...weights)).toBeGreaterThanOrEqual(1);
      expect(sum(weights)).toBeLessThanOrEqual(Math.min(...grid.map(sum)) + 1e-6);
      expect(gangs.length > 0).toBe(findRanking(data).grammar === null);
    }),
    { numRuns: 300 },
  );
});

test("over many rounds of the program, the weights of a chain are the known ones", () => {
  // Each constraint must outweigh twice the next, amid hundreds of weaker demands that fail first.
  const size = 12;
  const pair = (high: number, low: number, times: number) => [
    Array.from({ length: size }, (_, at) => (at === low ? times : 0)),
    Array.from({ length: size }, (_, at) => +(at === high)),
  ];
  const system = [...Array(size).keys()].flatMap((low) =>
    [...Array(low).keys()].flatMap((high) =>
      [1.1, 1.3, 1.5, 1.7, 1.9, 2].map((base) => pair(high, low, base ** (low - high))),
    ),
  );
  const { grammar } = findWeights(
    datasetOf(
      system,
      system.map(() => 0),
    ),
  );
  const expected = Array.from({ length: size }, (_, at) => expect.closeTo(2 ** (size - at) - 1, 3));
  expect(Object.values(grammar?.weights ?? {})).toEqual(expected);
});

test("a conflict too large to search for is still a true one, with no pair to spare", () => {
  const random = createRandom(1);
  const row = () => Array.from({ length: 40 }, () => randomIndex(random, 4));
  const some = Array.from({ length: 20 }, () => [row(), row()]);
  // The last pair is the reverse of all the others added up.
  const total = (side: number) =>
    row().map((_, at) => some.reduce((sum, pair) => sum + pair[side][at], 0));
  const system = [...some, [total(1), total(0)]];
  const weigh = (part: number[][][]) =>
    findWeights(
      datasetOf(
        part,
        part.map(() => 0),
      ),
    );
  const { conflict } = weigh(system);
  const pairs = conflict?.inputs.map((input) => system[Number(input.slice(1))]) ?? [];
  expect(conflict).toMatchObject({ smallest: false, irreducible: true });
  expect(weigh(pairs).grammar).toBeNull();
  expect(pairs.every((_, at) => weigh(pairs.toSpliced(at, 1)).grammar)).toBe(true);
});

test("over hundreds of steps, the sum of the weights is the one that SciPy's HiGHS finds", () => {
  const random = createRandom(2);
  const hidden = Array.from({ length: 60 }, () => 1 + randomIndex(random, 1000));
  const row = () => hidden.map(() => Math.max(0, randomIndex(random, 24) - 20));
  const system = Array.from({ length: 400 }, () => Array.from({ length: 5 }, row));
  const winners = system.map((rows) => hgOptima(rows, hidden)[0]);
  const weights = findWeights(datasetOf(system, winners)).grammar?.weights ?? {};
  expect(Object.values(weights).reduce((a, b) => a + b)).toBeCloseTo(239.047302, 5);
});

test("gangs are each named once, however far apart in large data", () => {
  const gang = (from: number) =>
    [
      [
        [0, 1],
        [1, 0],
      ],
      [
        [1, 0],
        [0, 2],
      ],
    ].map((rows) => rows.map((row) => [0, 0].toSpliced(from, 0, ...row)));
  const system = [...Array.from({ length: 2000 }, () => gang(0)).flat(), ...gang(2)];
  const data = datasetOf(
    system,
    system.map(() => 0),
  );
  expect(findWeights(data).gangs.map(({ against }) => against)).toEqual([
    [data.constraints[0]],
    [data.constraints[2]],
  ]);
});
