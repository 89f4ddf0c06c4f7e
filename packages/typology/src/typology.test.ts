import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allRankings,
  allWeightings,
  datasetOf,
  hgOptima,
  loanwords,
  optima,
  systems,
} from "../../../tests/fixtures/systems.js";
import {
  factorialTypology,
  implications,
  type Language,
  type TableauCandidate,
  tOrder,
} from "./index.js";

const label = ({ tableau, output }: TableauCandidate) => `${tableau}:${output}`;
const spell = ({ winners }: Language) => winners.map(label).join(" ");
const spellRows = (winners: number[][]) =>
  winners.flatMap((rows, at) => rows.map((row) => `${at}:${row}`)).join(" ");

test("the OT typology equals brute force over all rankings, a-priori rankings or not", () => {
  fc.assert(
    fc.property(systems(), fc.boolean(), (system, fixed) => {
      const under = (ranking: number[]) => spellRows(system.map((rows) => optima(rows, ranking)));
      const rankings = allRankings(system).filter((r) => !fixed || r.indexOf(1) < r.indexOf(0));
      const expected = [...new Set(rankings.map(under))].sort();
      const { languages, bounded } = factorialTypology(datasetOf(system), {
        apriori: fixed ? ["1 >> 0"] : [],
      });
      expect(languages.map(spell).sort()).toEqual(expected);
      for (const language of languages) {
        expect(under(language.grammar.strata?.flat().map(Number) ?? [])).toBe(spell(language));
      }
      const winning = new Set(expected.flatMap((language) => language.split(" ")));
      const all = spellRows(system.map((rows) => [...rows.keys()])).split(" ");
      expect(bounded.map(label)).toEqual(all.filter((name) => !winning.has(name)));
    }),
    { numRuns: 300 },
  );
});

test("the HG typology has every language of a grid of weights, and marks those of OT", () => {
  fc.assert(
    fc.property(systems(), (system) => {
      const data = datasetOf(system);
      const under = (weights: number[]) => system.map((rows) => hgOptima(rows, weights));
      const { languages } = factorialTypology(data, { model: "hg" });
      const found = new Set(languages.map(spell));
      expect(found.size).toBe(languages.length);
      for (const language of languages) {
        expect(spellRows(under(Object.values(language.grammar.weights ?? {})))).toBe(
          spell(language),
        );
      }
      const untied = allWeightings(system[0][0].length, 4)
        .map(under)
        .filter((all) =>
          all.every((rows, at) => new Set(rows.map((r) => `${system[at][r]}`)).size === 1),
        );
      expect(untied.map(spellRows).filter((language) => !found.has(language))).toEqual([]);
      const ranked = factorialTypology(data).languages;
      expect(
        languages
          .filter(({ ot }) => ot)
          .map(spell)
          .sort(),
      ).toEqual(ranked.map(spell).sort());
    }),
  );
});

test("the t-order equals the implications read off the languages", () => {
  fc.assert(
    fc.property(systems(), (system) => {
      const { languages } = factorialTypology(datasetOf(system));
      const having = (mapping: TableauCandidate) =>
        languages.filter(({ winners }) => winners.includes(mapping));
      const mappings = [...new Set(languages.flatMap(({ winners }) => winners))].filter(
        (mapping) => having(mapping).length < languages.length,
      );
      const expected = mappings.flatMap((a) =>
        mappings
          .filter(
            (b) => a.tableau !== b.tableau && having(a).every(({ winners }) => winners.includes(b)),
          )
          .map((b) => `${label(a)} ${label(b)}`),
      );
      const found = [...implications(tOrder(languages))].map(
        ({ given, implied }) => `${label(given)} ${label(implied)}`,
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

test("Japanese is the one language that HG adds to the loanword typology", () => {
  const added = factorialTypology(loanwords(), { model: "hg" }).languages.filter(({ ot }) => !ot);
  expect(added.map(({ winners }) => winners.map(({ output }) => output))).toEqual([
    ["bobu", "eg:u", "dok:u"],
  ]);
});

test("each bounded candidate has its reason, and HG frees one that OT bounds collectively", () => {
  const data = datasetOf([
    [
      [3, 0],
      [1, 1],
      [0, 3],
      [3, 1],
    ],
  ]);
  expect(factorialTypology(data, { apriori: ["0 >> 1"] }).bounded).toMatchObject([
    { output: "0", kind: "apriori" },
    { output: "1", kind: "collective" },
    { output: "3", kind: "simple", by: "1" },
  ]);
  expect(factorialTypology(data, { model: "hg" }).bounded).toMatchObject([{ output: "3" }]);
});

test("the limit admits a typology of just that size", () => {
  expect(factorialTypology(loanwords(), { limit: 4 }).languages).toHaveLength(4);
  expect(() => factorialTypology(loanwords(), { limit: 3 })).toThrow(/more than 3 languages/);
});
