import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "../cli/harmonia.js";
import {
  button,
  cell,
  choose,
  downloaded,
  PATIENCE,
  paste,
  pick,
  run,
  settled,
  showTab,
  typeCells,
  upload,
} from "./visit.js";
import { SAVED, useWorkbench } from "./workbench.js";

const { workbench, withFile } = useWorkbench();
const CSV = "Input,Output,Frequency,NoCoda,Max\npat,pat,1,1,0\npat,pa,3,0,1\n";

test("a bad file opens with its error at the cell, and can be put right there", async () => {
  const rows = Array.from(
    { length: 200 },
    (_, at) => `w${at},a,1,1,0\nw${at},b,2,0,${at === 150 ? "l" : 1}`,
  );
  const { page } = await withFile("bad.csv", ["Input,Output,Frequency,A,B", ...rows].join("\n"));
  await expect.poll(() => cell(page, 303, 5).getAttribute("class"), PATIENCE).toBe("problem");
  expect(await page.locator("#cell-problem").innerText()).toContain('"l"');
  await page.getByRole("button", { name: "row 303, column 5" }).click();
  await typeCells(page, "1\n");
  await page.getByText("200 tableaux, 400 candidates").waitFor();
});

test("a file that cannot be opened is named, and leaves the work alone", async () => {
  const page = await workbench();
  const saved = readFileSync(SAVED, "utf8");
  const refusals = {
    "picture.png": [Uint8Array.of(137, 80, 78, 71, 0, 0, 0, 13, 1, 255), "picture.png"],
    "empty.csv": ["", "empty.csv"],
    "newer.json": [
      saved.replace('"version": 1', '"version": 2'),
      "newer.json has format version 2",
    ],
    "cut.json": [saved.slice(0, 200), "cut.json is damaged"],
    "odd.json": [saved.replace('"codas"', "7"), 'odd.json is damaged at "name"'],
  };
  for (const [name, [content, message]] of Object.entries(refusals)) {
    await choose(page, "Open…", scratch({ [name]: content })(name));
    await page.getByRole("alert").getByText(message).waitFor();
    await settled(page, "loanwords.csv");
  }
});

test("edits are undone and redone, and outlast a reload with the results", async () => {
  const page = await workbench();
  await button(page, "New").click();
  await settled(page, "tableaux");
  await cell(page, 4, 1).click();
  await typeCells(page, "tɑk\ttɑk\t5\t1\n\ttɑ\t2\t\t1\n");
  await page.getByText("2 tableaux, 4 candidates").waitFor();
  await page.keyboard.press("Control+z");
  expect(await cell(page, 5, 5).innerText()).toBe("");
  await page.keyboard.press("Control+Shift+z");
  await cell(page, 2, 4).click();
  await pick(page, "Rows and columns", "Delete the selected columns");
  await page.getByText("4 candidates, 1 constraint").waitFor();
  await button(page, "Undo").click();
  await page.getByText("4 candidates, 2 constraints").waitFor();
  await run(page, "Fit");
  const result = await page.locator(".result table").allInnerTexts();
  await settled(page);

  await page.reload();
  await page.getByText("Finished in").waitFor();
  expect(await page.locator(".result table").allInnerTexts()).toEqual(result);
  await showTab(page, "Data");
  expect([await cell(page, 4, 1).innerText(), await cell(page, 5, 5).innerText()]).toEqual([
    "tɑk",
    "1",
  ]);
});

test("opening another file loses no typed work", async () => {
  const page = await workbench();
  await cell(page, 2, 3).click();
  // Not even a cell that is still being typed in.
  await typeCells(page, "777");
  await pick(page, "Examples", "english-comparatives.csv");
  await settled(page, "english-comparatives.csv");
  await pick(page, "Recent", "loanwords.csv");
  await settled(page, "loanwords.csv");
  expect(await cell(page, 2, 3).innerText()).toBe("777");
});

test("a saved file of version 1 opens whole, and is saved again the same", async () => {
  const page = await workbench();
  await upload(page, SAVED, "codas");
  await showTab(page, "Wug words");
  await page.getByText("0.881").waitFor();
  await showTab(page, "Fit");
  expect(await page.getByLabel("Sigma", { exact: true }).inputValue()).toBe("3");
  const { name, text } = await downloaded(page, () => button(page, "Save").click());
  expect(name).toBe("codas.workbench.json");
  expect(JSON.parse(text)).toEqual(JSON.parse(readFileSync(SAVED, "utf8")));
});

test("a file can be dropped or pasted, and cells pasted and copied", async () => {
  const page = await workbench();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, CSV);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await settled(page, "dropped.csv");

  await cell(page, 4, 1).click();
  await paste(page, "tak\ttak\t1,5\t1\t0\r\ntak\tta\t2\t0\t1\r\n");
  await page.getByText("2 tableaux, 4 candidates").waitFor();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("tak\ttak\ntak\tta\n");
  await page.getByRole("heading", { name: "What was read" }).click();
  await paste(page, CSV);
  await settled(page, "pasted");
  await page.getByText("1 tableau, 2 candidates").waitFor();
});

test("European, Praat and raw files read as on the command line", async () => {
  const page = await workbench();
  const path = scratch({
    "plain.csv": CSV,
    "german.csv": Buffer.from(
      "Input;Output;Frequency;A;B\nbär;bär;1.234;0,5;0\nbär;bä;2;0;1\n",
      "latin1",
    ),
    "raw.csv": "speaker,word,said,coda\nA,pat,pat,1\nB,pat,pa,0\nC,pat,pa,0\n",
  });
  const tokens = () =>
    page.getByRole("region", { name: "Tableaux table" }).locator("td").last().innerText();
  await upload(page, path("german.csv"));
  expect([await cell(page, 2, 2).innerText(), await tokens()]).toEqual(["bär", "1,236"]);

  expect(harmonia(["convert", path("plain.csv"), path("g.Collection")]).status).toBe(0);
  await upload(page, path("g.Collection"));
  expect(await tokens()).toBe("4");

  await upload(page, path("raw.csv"));
  expect(await page.getByRole("list", { name: "Problems" }).innerText()).not.toContain("--");
  await button(page, "Treat these as trials").click();
  await page.getByLabel("Which column names the word").selectOption("word");
  await page.getByLabel("Which has the form").selectOption("said");
  await page.getByRole("checkbox", { name: "coda" }).check();
  await page.getByText("1 tableau, 2 candidates, 1 constraint").waitFor();
  await run(page, "Fit");
  expect(await page.locator(".command code").innerText()).toBe(
    "harmonia fit raw.csv --input word --outcome said --columns coda",
  );
});

test("every export holds the tableaux", async () => {
  const page = await workbench();
  const expected = harmoniaJson([
    "fit",
    join(import.meta.dirname, "../../examples/data/loanwords.csv"),
  ]);
  for (const format of ["OTSoft", "maxent.ot", "HG in R", "Praat", "Excel", "Harmonia"]) {
    const { name, bytes } = await downloaded(page, () => pick(page, "Export", format));
    const { data, logLikelihood } = harmoniaJson(["fit", scratch({ [name]: bytes })(name)]);
    expect(data).toEqual(expected.data);
    expect(logLikelihood).toBeCloseTo(expected.logLikelihood, 5);
  }
});

test("tables, figures and reports download in every format", async () => {
  const page = await workbench();
  await run(page, "Fit");
  const csv = await downloaded(page, () =>
    button(page.getByRole("region", { name: "Predictions" }), "CSV").click(),
  );
  expect(csv.text).toMatch(/^\ufeffInput,Output,Count,Observed,Predicted\n.+,0\.\d{8}/);
  for (const [format, start] of [
    ["SVG", "<svg"],
    ["PNG", "PNG"],
    ["PDF", "%PDF"],
  ]) {
    const { text } = await downloaded(page, () => button(page, format).first().click());
    expect(text.slice(0, 5)).toContain(start);
  }
  const reports = {
    "Web page": ["html", "<svg"],
    Word: ["docx", "word/media/"],
    Excel: ["xlsx", "xl/worksheets/"],
    LaTeX: ["tex.zip", "figures/1.pdf"],
    Typst: ["typ.zip", "figures/1.svg"],
    Markdown: ["md.zip", "loanwords-fit.md"],
  };
  for (const [format, [extension, part]] of Object.entries(reports)) {
    const { name, text } = await downloaded(page, () => pick(page, "Download", format));
    expect([name, text.includes(part)]).toEqual([`loanwords-fit.${extension}`, true]);
  }
  await showTab(page, "Weights");
  expect((await downloaded(page, () => pick(page, "Download", "Web page"))).text).toContain("☞");
});

test("names with HTML in them stay text", async () => {
  const [image, bold] = ["<img src=x onerror=alert(1)>", "</svg><b id=injected>{{1+1}}"];
  const text = `Input\tOutput\tFrequency\t${image}\t__proto__\n${bold}\t${image}\t1\t0\t1\n\t${bold}\t0\t1\t0\n`;
  const { page } = await withFile("names.txt", text);
  for (const tab of ["Data", "Fit", "Learn", "Rank", "Typology", "Weights", "Wug words"]) {
    if (/Fit|Learn|Rank|Typology/.test(tab)) await run(page, tab);
    else await showTab(page, tab);
    if (tab === "Learn") await page.locator("svg").getByText("<img").first().waitFor();
    await page.locator("#task").getByText(image).first().waitFor();
    expect(await page.locator("main img, #injected").count()).toBe(0);
  }
});

test("a Praat pair opens in either order, and a workbook's sheets stay on offer after an edit", async () => {
  const page = await workbench();
  const path = scratch({ "plain.csv": CSV });
  harmonia(["convert", path("plain.csv"), path("g.OTGrammar")]);
  await choose(page, "Open…", [path("g.PairDistribution"), path("g.OTGrammar")]);
  await settled(page, "g.OTGrammar");
  await run(page, "Fit");
  await page.getByText("4 tokens").first().waitFor();

  harmonia(["fit", path("plain.csv"), "--report", path("book.xlsx")]);
  await upload(page, path("book.xlsx"));
  const [sheets, first] = [page.getByLabel("Sheet"), await cell(page, 1, 1).innerText()];
  await cell(page, 3, 3).click();
  await typeCells(page, "5\n");
  await sheets.selectOption("Notes");
  await expect.poll(() => cell(page, 1, 1).innerText(), PATIENCE).not.toBe(first);
  expect(await sheets.inputValue()).toBe("Notes");
});

test("tableaux for a paper have no title, and come as a fragment or a whole document", async () => {
  const page = await workbench();
  await showTab(page, "Weights");
  const get = async (item) =>
    (await downloaded(page, () => pick(page, "Tableaux for a paper", item))).text;
  const [fragment, whole] = [await get("LaTeX, to paste in"), await get("LaTeX, a whole document")];
  expect(fragment).not.toContain("\\documentclass");
  expect(whole).toContain("\\documentclass");
  for (const text of [fragment, whole]) {
    expect(text).toContain("bobu");
    expect(text).not.toMatch(/loanwords|\\section/);
  }
});
