import { expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";
import { cell, choose, expectShown, paste, run, showTab, typeCells } from "./visit.js";
import { repeat, useWorkbench } from "./workbench.js";

const { workbench, withFile } = useWorkbench();

/** Fitted, a coda is a quarter as likely as a deletion. */
const CODAS = "\t\t\tNo codas\tKeep all\n\t\t\tNoCoda\tMax\npat\tpat\t1\t1\n\tpa\t4\t\t1\n";

async function fitted() {
  const { page } = await withFile("codas.txt", CODAS);
  await run(page, "Fit");
  await showTab(page, "Wug words");
  return page;
}

test("a blank input below repeated ones goes on with the tableau, and ratings see the wugs", async () => {
  const page = await fitted();
  await cell(page, 2, 1).click();
  await paste(page, "wug\twug\t\t1\nwug\twud\t\t1\n\twu\t\t\t1\n");
  await expectShown(page, "0.167", "0.667");
  expect((await repeat(page)).predictions.map(({ tableau }) => tableau)).toEqual([0, 0, 0]);

  await showTab(page, "Ratings");
  await page
    .getByRole("textbox", { name: "Ratings" })
    .fill("output,rating\nwug,2\nwu,6\npat,3\npa,7");
  await expectShown(page, "Pearson", "wug");
  expect((await repeat(page)).ratings.items).toHaveLength(4);
});

test("a file of wugs may use short names, and may not lack a column", async () => {
  const page = await fitted();
  const path = scratch({
    "lacking.csv": "Input,Output,Frequency,NoCoda\nwug,wug,,1\nwug,wu,,0\n",
    "short.csv": "Input,Output,Frequency,NoCoda,Max\nwug,wug,,1,0\nwug,wu,,0,1\n",
  });
  await choose(page, "Load wug words…", path("lacking.csv"));
  await page.getByRole("alert").getByText("has no column for").waitFor();
  await choose(page, "Load wug words…", path("short.csv"));
  await expectShown(page, "0.200", "0.800");
});

test("deleting the word that was searched for leaves the search in sight, to be cleared", async () => {
  const page = await fitted();
  await cell(page, 2, 1).click();
  await paste(
    page,
    [..."abcdefg"].map((word) => `${word}ug\t${word}ug\t\t1\n\t${word}u\t\t\t1\n`).join(""),
  );
  await page.getByLabel("Search words").fill("aug");
  await cell(page, 3, 5).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Delete");
  await expectShown(page, "No word matches");
  await page.getByLabel("Search words").fill("");
  await page.locator(".tableau").nth(5).waitFor();
});

test("with a GEN, a wug word is just an input", async () => {
  const page = await workbench("loanword-counts.csv");
  await run(page, "Fit");
  await showTab(page, "Wug words");
  await cell(page, 5, 1).click();
  await typeCells(page, "zudːo\n");
  await expectShown(page, "bakːu", "0.568", "zutːo");
  const { predictions } = await repeat(page);
  expect(predictions.find(({ output }) => output === "zutːo").predicted).toBeGreaterThan(0.5);
});
