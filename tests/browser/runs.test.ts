import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, scratch } from "../cli/harmonia.js";
import {
  button,
  cell,
  choose,
  loadInto,
  PATIENCE,
  run,
  settled,
  showTab,
  typeCells,
  upload,
} from "./visit.js";
import { grammarOf, repeat, useWorkbench } from "./workbench.js";

const { workbench, withFile } = useWorkbench();

const CODAS = [
  "\t\t\tNo codas\tDon't delete\tDon't insert",
  "\t\t\tNoCoda\tMax\tDep",
  "pæt\tpæt\t12\t1",
  "\tpæ\t30\t\t1",
  "\tpætə\t7\t\t\t1",
  "ʃɪŋk\tʃɪŋk\t2\t2",
  "\tʃɪ\t9\t\t2",
  "\tʃɪŋkə\t5\t1\t\t1",
].join("\n");

const withCodas = () => withFile("my codas.txt", CODAS);

test("a fit shows the command line's weights and standard errors", async () => {
  const { page, folder } = await withCodas();
  await showTab(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("2");
  await page.getByLabel("Drop one").check();
  await run(page, "Fit");
  const expected = await repeat(page, folder);
  expect(await page.locator(".command code").innerText()).toBe(
    'harmonia fit "my codas.txt" --sigma 2 --drop-one',
  );
  const { weights } = await grammarOf(page);
  for (const [name, weight] of Object.entries(expected.weights))
    expect(weights[name]).toBeCloseTo(weight, 9);
  const row = await page.getByRole("row", { name: "No codas" }).first().innerText();
  expect(row).toContain(expected.standardErrors["No codas"].toFixed(3));
});

test("priors by constraint give the command line's fit, and a saved grammar opens on its tableaux", async () => {
  const { page, path, folder } = await withCodas();
  // The Grammar Tool gives a mean with the opposite sign.
  const priors = "NoCoda\t-2\t0.01\nMax\t0\t5";
  writeFileSync(path("prior.txt"), priors);
  await showTab(page, "Fit");
  await page.getByText("More options").click();
  await loadInto(page, "Prior", path("prior.txt"));
  const field = page.getByLabel("Prior", { exact: true });
  await expect.poll(() => field.inputValue(), PATIENCE).toBe(priors);
  await page.getByLabel("Prior convention").selectOption("grammar-tool");
  await run(page, "Fit");
  const [grammar, expected] = [await grammarOf(page), await repeat(page, folder)];
  expect(grammar.weights["No codas"]).toBeCloseTo(2, 0);
  expect(grammar.weights["Don't insert"]).toBeCloseTo(expected.weights["Don't insert"], 9);

  await button(page, "Undo").click();
  writeFileSync(path("saved.json"), JSON.stringify(grammar));
  await choose(page, "Open…", path("saved.json"));
  await page.getByText(expected.logLikelihood.toFixed(3).replace("-", "−")).waitFor();
});

test.each([
  ["perceptron", "maxent"],
  ["perceptron", "noisy-hg"],
  ["gla", "stochastic-ot"],
  ["ur-induction", "maxent"],
])("one seed gives the command line's numbers: %s under %s", async (learner, model) => {
  const { page, folder } = await withCodas();
  await showTab(page, "Learn");
  await page.getByLabel("Learner").selectOption(learner);
  await page.getByLabel("Model").selectOption(model);
  await page.getByLabel("Steps", { exact: true }).fill("200000");
  await page.getByLabel("Seed").fill("7");
  await run(page, "Learn");
  const [{ weights, lexical }, expected] = [await grammarOf(page), await repeat(page, folder)];
  expect(expected.settings).toMatchObject({ seed: 7, steps: 200_000, model: { id: model } });
  expect({ weights, lexical }).toEqual({ weights: expected.weights, lexical: expected.lexical });
});

test.each(["perceptron", "gla"])(
  "curves are drawn as %s runs, and Stop keeps a grammar that the command repeats",
  async (learner) => {
    const { page, folder } = await withCodas();
    await showTab(page, "Learn");
    await page.getByLabel("Learner").selectOption(learner);
    await page.getByLabel("Steps", { exact: true }).fill("1000000000");
    await button(page, "Learn").click();
    await page.locator(".figure svg").first().waitFor();
    await button(page, "Stop").click();
    await page.getByText(/^Stopped after/).waitFor();
    const expected = await repeat(page, folder);
    expect(await page.locator(".command code").innerText()).toContain("--stop-at");
    expect((await grammarOf(page)).weights).toEqual(expected.weights);
  },
);

test("a bad option is named at its field, and nothing runs", async () => {
  const { page } = await withCodas();
  await showTab(page, "Learn");
  await page.getByLabel("Rate", { exact: true }).fill("-1");
  expect(await page.locator("small.problem").innerText()).toContain("rate must be above 0");
  await button(page, "Learn").click();
  expect(await page.getByRole("alert").innerText()).toContain("rate must be above 0");
});

test("a workbook fits as its text does, and after an edit the command has a file to run on", async () => {
  const { page, path, folder } = await withCodas();
  expect(harmonia(["convert", path("my codas.txt"), path("book.xlsx")]).stderr).toBe("");
  await upload(page, path("book.xlsx"));
  await run(page, "Fit");
  const before = await repeat(page, folder);
  expect((await grammarOf(page)).weights["No codas"]).toBeCloseTo(before.weights["No codas"], 9);

  await showTab(page, "Data");
  await cell(page, 3, 3).click();
  await typeCells(page, "1\n");
  await showTab(page, "Fit");
  await page.getByText("The data have changed").waitFor();
  await run(page, "Fit");
  const after = await repeat(page);
  expect(after.data.tokens).toBe(before.data.tokens - 11);
  expect((await grammarOf(page)).weights["No codas"]).toBeCloseTo(after.weights["No codas"], 9);
});

test("rankings and typologies are the command line's", async () => {
  const text =
    "Input,Output,Frequency,NoCoda,Max,Dep\npat,pat,0,1,0,0\n,pa,1,0,1,0\n,pata,0,0,0,1\n";
  const { page, path, folder } = await withFile("winners.csv", text);
  await run(page, "Rank");
  expect((await grammarOf(page)).strata).toEqual([["NoCoda", "Dep"], ["Max"]]);
  await page.getByLabel("Model").selectOption("hg");
  await run(page, "Rank");
  expect((await grammarOf(page)).weights).toEqual((await repeat(page, folder)).weights);
  await run(page, "Typology");
  expect((await repeat(page, folder)).languages).toHaveLength(3);
  expect(await page.locator(".result").innerText()).toContain("3 languages");

  writeFileSync(path("apriori.txt"), "Max >> Dep\n");
  await page.getByText("More options").click();
  await loadInto(page, "A priori file", path("apriori.txt"));
  await run(page, "Typology");
  await page.getByText("2 languages").waitFor();
});

test("probabilities follow a dragged weight, loaded weights and typed wug words", async () => {
  const page = await workbench();
  await button(page, "New").click();
  await settled(page, "tableaux");
  await showTab(page, "Weights");
  const shown = () => page.locator(".tableaux").innerText();
  await expect.poll(shown, PATIENCE).toContain("0.500");
  const box = await page.getByRole("slider", { name: "Weight of NoCoda" }).boundingBox();
  await page.mouse.move(box.x + box.width * 0.12, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.4, box.y + box.height / 2, { steps: 8 });
  await page.mouse.up();
  const weight = Number(await page.getByLabel("Weight of NoCoda, as a number").inputValue());
  expect(weight).toBeGreaterThan(3);
  await expect.poll(shown, PATIENCE).toContain((1 / (1 + Math.exp(1 - weight))).toFixed(3));
  await button(page, "Undo").click();
  await expect.poll(shown, PATIENCE).toContain("0.500");

  await choose(
    page,
    "Load weights…",
    scratch({ "w.csv": "constraint,weight\nNoCoda,2\nMax,1\n" })("w.csv"),
  );
  await expect.poll(shown, PATIENCE).toContain("0.731");
  await showTab(page, "Wug words");
  await cell(page, 2, 1).click();
  await typeCells(page, "blaktik\tblak.tik\t\t2\n\tbla.ti\t\t\t2\n");
  await expect.poll(shown, PATIENCE).toContain((1 / (1 + Math.exp(-2))).toFixed(3));
});

test("words are searched and sorted", async () => {
  const page = await workbench("english-comparatives.csv");
  await run(page, "Fit");
  const table = page.getByRole("region", { name: "Predictions" });
  await table.getByLabel("Search").fill("happy");
  await table.getByLabel("Sort by").selectOption("Input, falling");
  expect(await table.locator("tbody td:first-child").allInnerTexts()).toEqual([
    "unhappy",
    "unhappy",
    "happy-go-lucky",
    "happy-go-lucky",
    "happy",
    "happy",
  ]);
  await showTab(page, "Weights");
  await page.getByLabel("Search words").fill("happy");
  await page.getByLabel("Sort by").selectOption("Most frequent");
  const inputs = async () =>
    (await page.locator(".tableau thead").allInnerTexts()).map(
      (text) => text.trim().split(/\s/)[0],
    );
  await expect.poll(inputs, PATIENCE).toEqual(["happy", "unhappy", "happy-go-lucky"]);
});
