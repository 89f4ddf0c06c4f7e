import { weightedGrammar } from "@harmonia/core";
import { strFromU8, unzipSync } from "fflate";
import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { codas, HOSTILE, hostile, taller } from "../../test/samples.js";
import type { Table } from "../document.js";
import { liveWorkbook, toWorkbook } from "./index.js";

function elements(workbook: Uint8Array, path: string, name: string) {
  const xml = strFromU8(unzipSync(workbook)[`xl/${path}.xml`]);
  return [...new DOMParser().parseFromString(xml, "text/xml").getElementsByTagName(name)];
}

function cells(workbook: Uint8Array, sheet = 1) {
  return elements(workbook, `worksheets/sheet${sheet}`, "c").map((cell) => ({
    at: cell.getAttribute("r"),
    text: cell.querySelector("t")?.textContent,
    formula: cell.querySelector("f")?.textContent,
    value: Number(cell.querySelector("v")?.textContent),
  }));
}

const tied = weightedGrammar({ NoCoda: 1, Max: 1, Dep: 1, "*Complex": 3 }, { model: "hg" });

// scripts/check-formats.ts has LibreOffice recompute these: run it before accepting a change.
test.each([
  ["maxent", taller],
  ["hg", { ...codas, grammar: tied }],
])("the formulas under %s", async (model, { data, grammar }) => {
  const lines = cells(liveWorkbook(data, grammar)).map(({ at, text, formula, value }) =>
    [at, text ?? Number(value.toPrecision(6)), formula && `=${formula}`].join("\t").trimEnd(),
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(
    `../../test/snapshots/${model}.xlsx.txt`,
  );
});

test("stored values are those of Smith and Moore-Cantwell's (10)", () => {
  const stored = cells(liveWorkbook(taller.data, taller.grammar));
  const harmonies = stored.filter(({ formula }) => formula?.startsWith("-SUMPRODUCT"));
  expect(harmonies.map(({ value }) => value.toFixed(2)).sort()).toEqual(
    ["-14.06", "-24.78", "-8.78", "-18.06", "-22.84", "-25.88"].sort(),
  );
});

test("names are text, and never part of a formula", () => {
  const stored = cells(liveWorkbook(hostile.data, hostile.grammar));
  expect(stored.map(({ text }) => text)).toEqual(expect.arrayContaining(HOSTILE));
  expect(stored.filter(({ text, formula }) => text && formula)).toEqual([]);
});

test("under OT the probabilities are plain numbers, and a note says so", () => {
  const workbook = liveWorkbook(codas.data, codas.grammar);
  expect(cells(workbook).find(({ at }) => at === "E5")).toMatchObject({
    value: 1,
    formula: undefined,
  });
  expect(cells(workbook, 2)[1].text).toContain("does not follow the weights");
});

test("each table gets a sheet with a name that Excel allows", () => {
  const captions = [
    "*#CCC: [a]/b",
    "notes",
    "*",
    "Weights beside those of the paper, by seed",
    "😀".repeat(20),
  ];
  const blocks = captions.map(
    (caption): Table => ({ kind: "table", caption, columns: [{ header: "x" }], rows: [[1 / 3]] }),
  );
  const workbook = toWorkbook({ title: "T", blocks });
  const names = elements(workbook, "workbook", "sheet").map((sheet) => sheet.getAttribute("name"));
  expect(names).toEqual([
    "#CCC a b",
    "notes",
    "Table",
    "Weights beside those of the",
    "😀".repeat(13),
    "Notes 2",
  ]);
  expect(cells(workbook)[1].value).toBe(1 / 3);
});

test("a table past Excel's limit is refused", () => {
  const table: Table = { kind: "table", columns: [{ header: "x" }], rows: new Array(2 ** 20) };
  expect(() => toWorkbook({ title: "T", blocks: [table] })).toThrow("1,048,576 rows");
});
