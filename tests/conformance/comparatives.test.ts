import { readFileSync } from "node:fs";
import {
  comparativesDataset,
  createCounter,
  loadShippedCounts,
  totalCounts,
} from "@harmonia/comparatives";
import { denseRow } from "@harmonia/core";
import { readTableaux } from "@harmonia/corpus";
import { replicate, tableauxCorpus } from "@harmonia/replication";
import { correlate } from "@harmonia/stats";
import { expect, it } from "vitest";
import { countsOf } from "../../packages/replication/src/corpus.js";
import { reference } from "./reference.js";

const { data: authors } = await readTableaux(
  readFileSync(reference("tableaux/comparatives-coca.txt")),
);

it("computes every cell of the authors' table from CMUdict", async () => {
  const { data } = await comparativesDataset(
    authors.words.map((adjective) => ({ adjective, er: 1, more: 1 })),
  );
  const cells = (each: typeof data) =>
    each.surfaces.map((surface, row) => [surface, ...denseRow(each, row)]);
  expect(data.words).toHaveLength(214);
  expect(data.constraints).toEqual(authors.constraints);
  expect(cells(data)).toEqual(cells(authors));
});

it("finds 16 comparatives with -er and 4 with more in the English Web Treebank's development set", async () => {
  const counter = await createCounter();
  await counter.add(readFileSync(reference("corpora/ewt-dev.conllu"), "utf8"));
  expect(totalCounts(counter.rows())).toMatchObject({ er: 16, more: 4 });
});

// The books are a century older than COCA, and have more of "commoner" and "worthier".
it.each([
  ["without the old books", ["books"], 100, 0.85],
  ["in all", [], 180, 0.8],
])("ships counts whose P(-er) correlates with the authors', %s", async (_, omitted, fewest, r) => {
  const theirs = new Map(
    countsOf(authors).map(({ adjective, er, more }) => [adjective, er / (er + more)]),
  );
  const pairs = (await loadShippedCounts()).rows.flatMap(({ adjective, bySource }) => {
    const kept = Object.keys(bySource).filter((id) => !omitted.includes(id));
    const { er, more } = totalCounts(kept.map((id) => ({ adjective, ...bySource[id] })));
    return er + more >= 5 && theirs.has(adjective)
      ? [[er / (er + more), theirs.get(adjective)]]
      : [];
  });
  expect(pairs.length).toBeGreaterThan(fewest);
  const [ours, authorsOwn] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  expect(correlate(ours, authorsOwn)?.pearson).toBeGreaterThanOrEqual(r);
});

it("replicates the paper on the authors' table, without the ratio that it cannot support", async () => {
  const { claims, regression } = replicate(await tableauxCorpus("COCA", authors), { runs: 1 });
  expect(regression?.words).toHaveLength(172);
  expect(Object.fromEntries(claims.map(({ id, verdict }) => [id, verdict]))).toMatchObject({
    oneSyllable: "holds",
    finalStress: "holds",
    finalR: "holds",
    logFrequency: "holds",
    ratio: "untested",
    idiosyncrasy: "holds",
  });
});
