import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allRankings,
  datasetOf,
  loanwords,
  optima,
  type System,
  systems,
  typed,
} from "../../../tests/fixtures/systems.js";
import { findRanking, type NamedPair } from "./index.js";

const anyWinners = systems(5).chain((system) =>
  fc.tuple(fc.constant(system), fc.tuple(...system.map((rows) => fc.nat(rows.length - 1)))),
);
const rankedWinners = systems(6).chain((system) =>
  fc
    .constantFrom(...allRankings(system))
    .map((ranking) => [system, system.map((rows) => optima(rows, ranking)[0])] as const),
);
const working = (system: System, winners: number[]) =>
  allRankings(system).filter((ranking) =>
    system.every((rows, at) => optima(rows, ranking).includes(winners[at])),
  );
const meets = (ranking: number[], higher: string[], lower: string[]) =>
  lower.every((low) => higher.some((high) => ranking.indexOf(+high) < ranking.indexOf(+low)));
const runs = { numRuns: 300 };

test.each(["rcd", "bcd", "lfcd"] as const)("%s agrees with trying every ranking", (algorithm) => {
  fc.assert(
    fc.property(fc.oneof(anyWinners, rankedWinners), ([system, winners]) => {
      const { grammar } = findRanking(datasetOf(system, winners), {
        algorithm,
        faithfulness: ["0", "1"],
      });
      const good = working(system, winners);
      expect(grammar !== null).toBe(good.length > 0);
      if (!grammar?.strata) return;
      const { strata } = grammar;
      const refinements = allRankings(system).filter((ranking) =>
        strata
          .slice(1)
          .every((lower, at) => strata[at].every((high) => meets(ranking, [high], lower))),
      );
      expect(strata.flat().sort()).toEqual(Object.keys(system[0][0]));
      expect(good).toEqual(expect.arrayContaining(refinements));
    }),
    runs,
  );
});

test("the arguments admit just the rankings that the data do, and none can be weakened", () => {
  fc.assert(
    fc.property(rankedWinners, ([system, winners]) => {
      const found = findRanking(datasetOf(system, winners)).arguments ?? [];
      const good = working(system, winners);
      const admitted = (list: { higher: string[]; lower: string[] }[]) =>
        allRankings(system).filter((ranking) =>
          list.every((a) => meets(ranking, a.higher, a.lower)),
        );
      expect(admitted(found)).toEqual(good);
      for (const argument of found) {
        const { higher, lower, implied, pairs } = argument;
        const others = found.filter((other) => other !== argument);
        for (const spared of lower) {
          const weaker = { higher, lower: lower.filter((name) => name !== spared) };
          expect(admitted([...others, weaker]).length).toBeGreaterThan(good.length);
        }
        for (const spared of higher) {
          const fewer = higher.filter((name) => name !== spared);
          expect(good.every((ranking) => meets(ranking, fewer, lower))).toBe(false);
        }
        expect(good.every((ranking) => meets(ranking, higher, implied))).toBe(true);
        expect(pairs.flatMap((pair) => pair.prefersLoser)).toEqual(expect.arrayContaining(lower));
      }
    }),
    runs,
  );
});

test("the Hasse diagram is the reduction of what every working ranking shares", () => {
  fc.assert(
    fc.property(rankedWinners, ([system, winners]) => {
      const good = working(system, winners);
      const names = Object.keys(system[0][0]);
      const above = (a: string, b: string) => good.every((ranking) => meets(ranking, [a], [b]));
      const edges = names.flatMap((higher) =>
        names
          .filter((lower) => above(higher, lower))
          .filter((lower) => !names.some((mid) => above(higher, mid) && above(mid, lower)))
          .map((lower) => ({ higher, lower })),
      );
      expect(findRanking(datasetOf(system, winners)).hasse).toEqual(edges);
    }),
    runs,
  );
});

test("a conflict has no ranking, and no smaller set of pairs is a conflict", () => {
  const subsets = <T>(items: T[], size: number): T[][] =>
    size === 0
      ? [[]]
      : items.flatMap((item, at) =>
          subsets(items.slice(at + 1), size - 1).map((s) => [item, ...s]),
        );
  // Winners that can each win alone, so that the conflicts are not all single pairs.
  const contenders = systems(6).chain((system) =>
    fc
      .tuple(...system.map(() => fc.constantFrom(...allRankings(system))))
      .map(
        (rankings) => [system, system.map((rows, at) => optima(rows, rankings[at])[0])] as const,
      ),
  );
  fc.assert(
    fc.property(fc.oneof(anyWinners, contenders, contenders), ([system, winners]) => {
      const { conflict } = findRanking(datasetOf(system, winners));
      if (!conflict) return;
      const rankable = (pairs: System) =>
        working(
          pairs,
          pairs.map(() => 0),
        ).length > 0;
      const rowsOf = ({ input, winner, loser }: NamedPair) =>
        [winner, loser].map((name) => system[Number(input?.slice(1))][Number(name)]);
      expect(conflict.smallest).toBe(true);
      expect(rankable(conflict.pairs.map(rowsOf))).toBe(false);
      const all = system.flatMap((rows, at) => rows.map((row) => [rows[winners[at]], row]));
      const smaller = conflict.pairs.length > 1 ? subsets(all, conflict.pairs.length - 1) : [];
      expect(smaller.every(rankable)).toBe(true);
    }),
    runs,
  );
});

test("with hidden structure, a ranking is found just when one exists, untied if it can be", () => {
  const surfaceOf = (candidate: number) => candidate % 2;
  fc.assert(
    fc.property(anyWinners, ([system, winners]) => {
      const { grammar, ties, conflict } = findRanking(datasetOf(system, winners, surfaceOf));
      const gives = (ranking: number[], at: number, how: "some" | "every") =>
        optima(system[at], ranking)[how]((row) => surfaceOf(row) === surfaceOf(winners[at]));
      const exists = (tableaux: number[], how: "some" | "every") =>
        allRankings(system).some((ranking) => tableaux.every((at) => gives(ranking, at, how)));
      const all = [...system.keys()];
      expect(grammar !== null).toBe(exists(all, "some"));
      expect(grammar !== null && ties.length === 0).toBe(exists(all, "every"));
      const ranking = grammar?.strata?.flat().map(Number);
      if (ranking) expect(all.every((at) => gives(ranking, at, "some"))).toBe(true);
      else expect(exists(conflict?.inputs.map((name) => +name.slice(1)) ?? [], "some")).toBe(false);
    }),
    runs,
  );
});

test("the Japanese loanwords have no ranking, and three pairs show it", () => {
  const { grammar, conflict } = findRanking(loanwords());
  expect(grammar).toBeNull();
  expect(conflict?.pairs.map(({ winner, loser }) => [winner, loser])).toEqual([
    ["bobu", "bopu"],
    ["eg:u", "ek:u"],
    ["dok:u", "dog:u"],
  ]);
});

const codas = typed(
  ["NoCoda", "Max", "Dep"],
  [["pat", { pa: [1, 0, 1], pat: [0, 1], pata: [0, 0, 0, 1] }]],
);

test("a-priori rankings shape the strata, and take their part in a conflict", () => {
  expect(findRanking(codas, { apriori: ["Dep >> NoCoda"] }).grammar?.strata).toEqual([
    ["Dep"],
    ["NoCoda"],
    ["Max"],
  ]);
  expect(findRanking(codas, { apriori: ["Max >> Dep"] }).conflict?.pairs).toMatchObject([
    { input: null, prefersWinner: ["Max"], prefersLoser: ["Dep"] },
    { input: "pat", loser: "pata" },
  ]);
});

test("BCD ranks the one faithfulness constraint that frees the most markedness", () => {
  const data = typed(
    ["MaxA", "MaxB", "M1", "M2"],
    [
      ["a", { a: [1, 0, 0, 1, 0], x: [0, 1, 1, 0, 0] }],
      ["b", { b: [1, 0, 0, 0, 1], x: [0, 0, 1, 0, 0] }],
    ],
  );
  expect(findRanking(data, { algorithm: "bcd" }).grammar?.strata).toEqual([
    ["MaxB"],
    ["M1", "M2"],
    ["MaxA"],
  ]);
});

test("LFCD prefers specific faithfulness to general", () => {
  const data = typed(
    ["Ident", "Ident-Onset", "*Voice"],
    [
      ["da", { da: [1, 0, 0, 1], ta: [0, 1, 1, 0] }],
      ["ad", { ad: [0, 0, 0, 1], at: [0, 1, 0, 0] }],
    ],
  );
  expect(findRanking(data, { algorithm: "lfcd" }).grammar?.strata).toEqual([
    ["Ident-Onset"],
    ["*Voice"],
    ["Ident"],
  ]);
});

test("the most frequent output wins, counted over all the tableaux of a word", () => {
  const heard = (a: number, b: number): [string, Record<string, number[]>] => [
    "w",
    { a: [a, 1, 0], b: [b, 0, 1] },
  ];
  const { grammar, variable } = findRanking(
    typed(["A", "B"], [heard(2, 0), heard(0, 3), heard(2, 0)]),
  );
  expect(grammar?.strata).toEqual([["B"], ["A"]]);
  expect(variable).toEqual(["w"]);
});

test("limits are stated, and tableaux with no winners are refused", () => {
  const limited = findRanking(codas, { argumentLimit: 1 });
  expect(limited.arguments).toBeNull();
  expect(limited.diagnostics).toMatchObject([{ kind: "too-many-arguments" }]);
  const hidden = datasetOf(
    [
      [
        [1, 0, 0],
        [0, 0, 1],
        [0, 1, 0],
      ],
    ],
    [0],
    (at) => at % 2,
  );
  expect(() => findRanking(hidden, { searchLimit: 1 })).toThrow(/not known whether/);
  expect(() => findRanking(datasetOf([[[1], [0]]]))).toThrow(/no winners/);
});
