import { finish } from "@harmonia/core";
import { expect, it } from "vitest";
import { madeUpWords } from "../../../../tests/support/harmony-language.js";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";

const FILES = {
  "words.txt": madeUpWords(300, 1).join("\n"),
  "forms.txt": "pitreke\tgood\r\n\r\npitroke\tbad\r\npitreke\r\n",
  "ucla.txt": "*[+back][-back]\t(tier=Vowel)\t2.5\n",
  "analysis.txt": "Agree: *[αback][-αback] on V\n*CC: *C C",
  "ratings.csv": "pitreke,6\npitreke,7\npitroke,3\nrtpe,1\n",
  "empty.txt": "\n",
};

function hostOf(more = {}) {
  const entries = Object.entries({ ...FILES, ...more });
  return memoryHost(new Map(entries.map(([name, text]) => [name, new TextEncoder().encode(text)])));
}

async function run(subjects, options, host = hostOf()) {
  return runAnalysis(await loadAnalysis("phonotactics"), { subjects, options }, host);
}

it("learns, scores each line in order, and saves a grammar that scores alike", async () => {
  const outcome = await run(["words.txt"], {
    test: "forms.txt",
    maxConstraints: 30,
    baselines: true,
  });
  const { constraints, scores } = outcome.json();
  expect(constraints.map(({ tier }) => tier)).toContain("[+syllabic]");
  expect(scores.map(({ form, label }) => [form, label])).toEqual([
    ["pitreke", "good"],
    ["pitroke", "bad"],
    ["pitreke", undefined],
  ]);
  expect(scores[0].score).toBeGreaterThan(scores[1].score + 3);
  expect(Object.keys(scores[0].baselines)).toContain("bigram");
  expect(await outcome.outputs.out()).toContain("on [+syllabic]");

  const host = hostOf({
    "saved.json": await outcome.outputs.save(),
    "saved.txt": await outcome.outputs.saveConstraints(),
  });
  const again = await run([], { grammar: "saved.json", test: "forms.txt" }, host);
  expect(again.json().scores.map(({ score }) => score)).toEqual(scores.map(({ score }) => score));
  const refitted = await run(["words.txt"], { constraints: "saved.txt" }, host);
  expect(refitted.json().constraints.map(({ name, tier }) => [name, tier])).toEqual(
    constraints.map(({ name, tier }) => [name, tier]),
  );
});

it("uses another program's weights as they are, with or without words", async () => {
  for (const subjects of [[], ["words.txt"]]) {
    const { scores } = (await run(subjects, { grammar: "ucla.txt", test: "forms.txt" })).json();
    expect(scores.map(({ harmony }) => harmony)).toEqual([0, -2.5, 0]);
  }
});

it("weighs given constraints, correlates by item, and compares held out", async () => {
  const outcome = await run(["words.txt"], {
    constraints: "analysis.txt",
    ratings: "ratings.csv",
    heldOut: true,
    generate: 3,
  });
  const { constraints, ratings, heldOut, generated } = outcome.json();
  expect(constraints[0]).toMatchObject({ name: "Agree", tier: "V", observed: 0 });
  expect(ratings.items.map(({ rating }) => rating)).toEqual([6.5, 3, 1]);
  expect(Object.keys(ratings.correlations)).toEqual(expect.arrayContaining(["score", "bigram"]));
  expect(heldOut.map(({ model }) => model)).toEqual([
    "grammar",
    "unigram",
    "bigram",
    "tier bigram",
  ]);
  expect(generated).toHaveLength(3);
  expect(outcome.blocks().filter(({ kind }) => kind === "table")).toHaveLength(5);
});

it("keeps the grammar so far when it is stopped", async () => {
  const watch = async (_label, chunks, { soFar } = {}) => {
    if (!soFar) return finish(chunks);
    for (const step of chunks) if (step.constraints > 0) return soFar(step);
  };
  const { constraints, diagnostics } = (
    await run(["words.txt"], {}, { ...hostOf(), watch })
  ).json();
  expect(constraints.length).toBeGreaterThan(0);
  expect(diagnostics.map(({ kind }) => kind)).toEqual(["stopped"]);
});

it("knows English, in the IPA or ARPAbet", async () => {
  const { scores } = (
    await run([], { form: ["blɪk", "B L IH1 K", "/ˈblɪk/", "bwɪk", "bnɪk", "lbɪk"] })
  ).json();
  const [blick, ...others] = scores.map(({ score }) => score);
  expect(others.slice(0, 2)).toEqual([blick, blick]);
  expect(others.slice(1)).toEqual(others.slice(1).sort((a, b) => b - a));
});

it("refuses what it cannot use", async () => {
  await expect(run(["empty.txt"], {})).rejects.toThrow(/empty.txt: The word list is empty/);
  await expect(run(["words.txt"], { form: ["pi7"] })).rejects.toThrow(/"7" in "pi7"/);
  await expect(run([], { sigma: 2 })).rejects.toThrow(/without a word list/);
  await expect(run(["words.txt"], { grammar: "analysis.txt" })).rejects.toThrow(/no weights/);
});
