import { comparativesDataset } from "@harmonia/comparatives";
import { compile, predict, tableau, train } from "@harmonia/core";
import { weightsByName } from "@harmonia/core/authoring";
import { perceptron } from "@harmonia/learner-perceptron";
import { urInduction } from "@harmonia/learner-ur-induction";
import { describe, expect, it } from "vitest";
import { shippedCorpus, tableauxCorpus } from "./corpus.js";
import { type Replication, replicate } from "./replicate.js";
import { replicationBlocks } from "./views/document.js";
import { paperTableaux } from "./views/tableaux.js";

const corpus = await shippedCorpus();
const verdicts = ({ claims }: Replication) =>
  Object.fromEntries(claims.map(({ id, verdict }) => [id, verdict]));
const average = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe("on the shipped counts", () => {
  const result = replicate(corpus, { runs: 1 });
  const [idle, steady] = result.learning;

  it("finds the paper's main results, but not under the decay that it prints", () => {
    expect([idle.name, steady.name]).toEqual(["idle", "steady"]);
    expect(verdicts(result)).toMatchObject({
      "rare-grammatical": "holds",
      "frequent-idiosyncratic": "holds",
      "steady-decay": "fails",
      "toy-batch": "holds",
      "toy-online": "holds",
      "toy-induction": "holds",
    });
  });

  it("takes no credit for what the learner does without any idiosyncrasy", () => {
    expect(result.control?.contrast.difference.urShare.low).toBeGreaterThan(0.5);
    expect(result.claims.find(({ id }) => id === "ur-share")).toMatchObject({
      about: "learner",
      verdict: "built-in",
    });
  });

  it("names the weights that are far from the paper's, however well they correlate", () => {
    expect(result.claims.find(({ id }) => id === "weights")).toMatchObject({
      measured: expect.stringMatching(/^r = 0\.[89].*far below: Mon-er.*finalStress-more/),
      verdict: "fails",
    });
  });

  it("has as many stems in its regression as the paper had", () => {
    expect(result.regression?.words.length).toBeGreaterThanOrEqual(313);
  });

  it("has bands that agree with the predictions of its grammar", () => {
    const { predictions } = predict(corpus.data, idle.grammar);
    const tokens = new Map(corpus.rows.map(({ adjective, er, more }) => [adjective, er + more]));
    const listed = new Set(idle.grammar.lexical.map(({ input }) => input));
    for (const band of idle.bands) {
      const rows = predictions.filter(({ input, output }) => {
        const count = tokens.get(input) as number;
        return output === "more" && count >= band.from && count < (band.to ?? Infinity);
      });
      const error = (key: "predicted" | "grammarOnly") =>
        average(rows.map((row) => Math.abs(row[key] - (row.observed as number))));
      expect(band.adjectives).toBe(rows.length);
      expect(band.urShare).toBeCloseTo(average(rows.map(({ input }) => +listed.has(input))), 9);
      expect(band.error).toBeCloseTo(error("predicted"), 9);
      expect(band.grammarOnlyError).toBeCloseTo(error("grammarOnly"), 9);
    }
    expect(idle.bands.reduce((sum, band) => sum + band.adjectives, 0)).toBe(corpus.rows.length);
  });

  it("has each of the paper's figures, and survives JSON", () => {
    const blocks = replicationBlocks(result);
    expect(blocks.flatMap((block) => (block.kind === "figure" ? block.name : []))).toEqual([
      "5-corpus",
      "13-weights",
      "14-fit",
      "15-ur-constraints",
      "16-three-models",
    ]);
    expect(replicationBlocks(JSON.parse(JSON.stringify(result)))).toEqual(blocks);
  });
});

it("averages runs with consecutive seeds", () => {
  const settings = { steps: 20_001, seed: 7 };
  const [{ weights, grammar }] = replicate(corpus, { settings, runs: 2 }).learning;
  const runs = [7, 8].map((seed) => train(urInduction, corpus.data, { ...settings, seed }).grammar);
  expect(grammar).toEqual(runs[0]);
  expect(weights["Mon-er"].mean).toBeCloseTo(
    average(runs.map((run) => weightsByName(run).get("Mon-er") as number)),
    9,
  );
});

it("judges claims by what it measures: a learner without UR constraints fails them", () => {
  const result = replicate(corpus, { learner: perceptron, settings: { steps: 100_000 }, runs: 1 });
  expect(result.learning.map(({ name }) => name)).toEqual(["perceptron"]);
  expect(verdicts(result)).toMatchObject({
    "frequent-matched": "fails",
    "ur-share": "fails",
    "ur-weight": "untested",
    "steady-decay": "untested",
  });
});

it("leaves out the regression, and says why, when few adjectives vary", async () => {
  const small = await comparativesDataset([
    { adjective: "tall", er: 50, more: 6 },
    { adjective: "real", er: 0, more: 9 },
  ]);
  const result = replicate({ ...small, name: "two" }, { settings: { steps: 1000 }, runs: 1 });
  expect(result.regression).toBeNull();
  expect(result.diagnostics[0].message).toMatch(/no regression.*there are 1\./);
  expect(verdicts(result)).toMatchObject({ oneSyllable: "untested", "ur-share": "untested" });
});

it("refuses tableaux that are not of comparatives", async () => {
  const data = compile([tableau({ input: "bobu", candidates: ["bobu", "bopu"] })], []);
  await expect(tableauxCorpus("loans", data)).rejects.toThrow(/needs comparatives.*"bobu"/);
});

it("prints the harmonies of the paper's (6) and (10)", () => {
  const harmonies = paperTableaux().flatMap((block) =>
    block.kind === "tableau"
      ? block.candidates.map(({ measures }) => Number(measures[0]).toFixed(2))
      : [],
  );
  // The paper rounds the last to -25.87.
  expect(harmonies.join(" ")).toBe("-7.68 -6.96 -14.06 -24.78 -8.78 -18.06 -22.84 -25.88");
});
