import { expect, test } from "vitest";
import { button, cell, PATIENCE, paste, pick, settled, showTab, typeCells } from "./visit.js";
import { useWorkbench } from "./workbench.js";

const { withFile } = useWorkbench();

const CODAS =
  "Input,Output,Frequency,NoCoda,Max\npat,pat,3,1,\n,pa,4,,1\ntak,tak,5,1,\n,ta,6,,1\n,t,0,,2\n";
const opened = async () => (await withFile("codas.csv", CODAS)).page;
const row = (page, at) =>
  Promise.all([1, 2, 3, 4, 5].map((column) => cell(page, at, column).innerText()));

test("typing replaces the active cell after another click on it, and the table never moves", async () => {
  const page = await opened();
  const place = await cell(page, 2, 3).boundingBox();
  for (const x of [12, 60]) {
    await page.mouse.click(place.x + x, place.y + 16);
    await page.locator('.cursor input[aria-label*="cell C2"]:focus').waitFor();
  }
  await typeCells(page, "7\n");
  await settled(page);
  expect(await cell(page, 2, 3).innerText()).toBe("7");
  expect(await cell(page, 2, 3).boundingBox()).toEqual(place);
  await page.mouse.dblclick(place.x + 60, place.y + 16);
  await typeCells(page, "1\n");
  expect(await cell(page, 2, 3).innerText()).toBe("71");
});

test("a row number or a column letter selects its line, and a tableau outlasts its first row", async () => {
  const page = await opened();
  await page.getByRole("rowheader", { name: "4", exact: true }).click();
  await pick(page, "Rows and columns", "Delete the selected rows");
  await page.getByText("2 tableaux, 4 candidates").waitFor();
  expect(await row(page, 4)).toEqual(["tak", "ta", "6", "", "1"]);
  await page.getByRole("columnheader", { name: "D", exact: true }).click();
  await pick(page, "Rows and columns", "Delete the selected columns");
  expect(await row(page, 1)).toEqual(["Input", "Output", "Frequency", "Max", ""]);
  await page.getByRole("rowheader", { name: "2", exact: true }).click();
  await page.getByRole("rowheader", { name: "3", exact: true }).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Delete");
  const rows = await Promise.all([2, 3, 4].map(async (at) => (await row(page, at)).join("")));
  expect(rows).toEqual(["", "", "takta61"]);
});

test("Undo shows the cell that it restores, from far away and from another panel", async () => {
  const rows = Array.from({ length: 150 }, (_, at) => `w${at},a,1,1,0\nw${at},b,2,0,1`);
  const { page } = await withFile("long.csv", ["Input,Output,Frequency,A,B", ...rows].join("\n"));
  const cursor = page.locator(".cursor input");
  await cell(page, 2, 1).click();
  await page.keyboard.press("Control+End");
  await typeCells(page, "9\n");
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Control+z");
  await cell(page, 301, 5).waitFor();
  expect(await cursor.getAttribute("aria-label")).toContain("cell E301");
  await showTab(page, "Fit");
  await button(page, "Redo").click();
  await expect.poll(() => cell(page, 301, 5).innerText(), PATIENCE).toBe("9");
});

test("cells fill down, by key or from the menu", async () => {
  const page = await opened();
  await cell(page, 4, 3).click();
  await cell(page, 6, 3).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Control+d");
  await cell(page, 3, 1).click();
  await pick(page, "Rows and columns", "Fill down");
  expect([await row(page, 3), await row(page, 6)]).toEqual([
    ["pat", "pa", "4", "", "1"],
    ["", "t", "5", "", "2"],
  ]);
});

test("a pasted header keeps its line break's two halves, and a column with commas stays a column", async () => {
  const page = await opened();
  await cell(page, 1, 4).click();
  await paste(page, '"No\nCoda"\tMax\r\n1\t0\r\n');
  await cell(page, 2, 2).click();
  await paste(page, "pat, slowly\npa, fast\n");
  await settled(page, "codas.csv");
  expect([await row(page, 1), await row(page, 2)]).toEqual([
    ["Input", "Output", "Frequency", "No Coda", "Max"],
    ["pat", "pat, slowly", "3", "1", "0"],
  ]);

  await paste(page, CODAS.replaceAll("tak", "dog"));
  await button(page, "Open it as a file").click();
  await settled(page, "pasted");
  expect(await cell(page, 4, 1).innerText()).toBe("dog");
  await pick(page, "Recent", "codas.csv");
  await settled(page, "codas.csv");
  expect(await cell(page, 2, 2).innerText()).toBe("pat, slowly");
});

test("a mistake in a block of stars is marked at its cell", async () => {
  const stars = "Input,Output,NoCoda,Max,Dep\npat,☞ pa,,*,\n,pat,*!,,\n";
  const { page } = await withFile("stars.csv", stars);
  for (const [at, column] of [
    [2, 4],
    [3, 3],
    [3, 5],
  ]) {
    await cell(page, at, column).click();
    await typeCells(page, "x\n");
    await page.getByRole("button", { name: `row ${at}, column ${column}` }).waitFor();
    expect(await cell(page, at, column).getAttribute("class")).toBe("problem");
    await page.keyboard.press("Control+z");
    await page.getByText("1 tableau, 2 candidates").waitFor();
  }
});
