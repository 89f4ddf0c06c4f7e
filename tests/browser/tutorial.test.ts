import { test } from "vitest";
import { expectShown, pick, run, settled, showTab } from "./visit.js";
import { useWorkbench } from "./workbench.js";

// The tutorial's "In the workbench" steps, against the numbers that it prints from the command line.

const { visit, workbench } = useWorkbench();
test("the loanwords gang up, and are fitted", async () => {
  const page = await workbench("loanword-outputs.csv");
  await showTab(page, "Weights");
  await page.getByLabel("Model").selectOption("hg");
  for (const [name, weight] of Object.entries({
    Faithfulness: "3",
    Lyman: "2",
    "*VoicedGeminate": "2",
  })) {
    await page.getByLabel(`Weight of ${name}, as a number`).fill(weight);
  }
  await expectShown(page, "−3.00", "−6.00");
  await run(page, "Rank");
  await expectShown(page, "These 3 pairs conflict", "gang up on Faithfulness");
  await pick(page, "Examples", "loanword-counts.csv");
  await settled(page, "loanword-counts.csv");
  await run(page, "Fit");
  await expectShown(page, "3.534", "3.259");
});

test("the three studies come out as they are printed", async () => {
  const page = await workbench("substitution-counts.csv");
  await showTab(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("10");
  await run(page, "Fit");
  await expectShown(page, "2.172");
  await pick(page, "Examples", "harmony-counts.csv");
  await settled(page, "harmony-counts.csv");
  await run(page, "Fit");
  await showTab(page, "Wug words");
  await expectShown(page, "0.824", "0.838");
  await pick(page, "Examples", "syllable-inputs.txt");
  await settled(page, "syllable-inputs.txt");
  await run(page, "Typology");
  await expectShown(page, "OT gives 8 languages");
});

test("onsets predict ratings", async () => {
  const page = await workbench("english-onsets.txt");
  await run(page, "Phonotactics");
  await expectShown(page, "Pearson");
});

test("wugs match the lexicon's frequencies", async () => {
  const page = await workbench("substitution.csv");
  await showTab(page, "Fit");
  await page.getByLabel("Weight by").selectOption("types");
  await run(page, "Fit");
  await showTab(page, "Wug words");
  await expectShown(page, "0.839", "0.561", "0.239");
  await showTab(page, "Learn");
  await page.getByLabel("Learner").selectOption("ur-induction");
  await run(page, "Learn");
  await showTab(page, "Wug words");
  await expectShown(page, "0.707", "0.530", "0.306", "0.171");
});

test("the coin is believed by degrees", async () => {
  const live = (await visit("tutorial/learning.html")).locator(".live").first();
  await live.locator("summary").first().click();
  await live.getByLabel("Weight of Luck, as a number").fill("0.693");
  for (const belief of ["0.889", "0.999"]) await live.getByText(belief).waitFor();
});

test("a young learner still varies", async () => {
  const page = await workbench();
  await showTab(page, "Learn");
  await page.getByLabel("Steps", { exact: true }).fill("300");
  await run(page, "Learn");
  await expectShown(page, "0.761", "0.593");
});
