import { expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";
import { choose, PATIENCE, run, showTab } from "./visit.js";
import { repeat, useWorkbench } from "./workbench.js";

// The tutorial's "In the workbench" steps, against the numbers that it prints from the command line.

const { visit, workbench } = useWorkbench();
const shown = (page) => () => page.locator("#task").innerText();

async function expectShown(page, ...texts) {
  for (const text of texts) await expect.poll(shown(page), PATIENCE).toContain(text);
}

test("the loanwords gang up", async () => {
  const page = await workbench("loanword-winners.csv");
  await run(page, "Rank");
  await expectShown(page, "These 3 pairs conflict", "gang up on Faithfulness");
});

test("onsets predict ratings, and the command repeats it", async () => {
  const page = await workbench("english-onsets.txt");
  await showTab(page, "Fit");
  await page.getByLabel("Sigma", { exact: true }).fill("10");
  await run(page, "Fit");
  await expectShown(page, "2.772", "6.778");
  await showTab(page, "Weights");
  await expectShown(page, "100 of 14,425 candidates");
  await page.getByLabel("Search words").fill("s p ɹ");
  await expectShown(page, "1 of 14,425 candidates", "−4.08");
  await showTab(page, "Ratings");
  await expectShown(page, "0.536", "0.474");

  const path = scratch({
    "own.csv": "item;output;rating\n;k;6,5\n;p w;2,5\nbzarshk;b z;1\n",
    "bad.csv": "output,rating\nk,6\np w,low\n",
  });
  expect((await repeat(page)).ratings.items).toHaveLength(89);

  await choose(page, "Load a file…", path("own.csv"));
  await expectShown(page, "6.50");
  await choose(page, "Load a file…", path("bad.csv"));
  await page.getByRole("alert").getByText('"low"').waitFor();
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
