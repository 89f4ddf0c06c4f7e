// Opens the Word, Markdown and Excel reports in other programs: npx tsx scripts/check-formats.ts [FOLDER]
// It needs pandoc, pdftotext and LibreOffice's soffice on the PATH.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Dataset, type Grammar, predict, weightedGrammar } from "@harmonia/core";
import { liveWorkbook } from "@harmonia/report/spreadsheet";
import { holdsEveryName, longReport } from "../packages/report/test/long-report.js";
import { codas, hostile, taller } from "../packages/report/test/samples.js";
import { enterFolder, run, writeReport } from "./sample-reports.js";

const { strFromU8, strToU8, unzipSync, zipSync } = createRequire(
  join(import.meta.dirname, "../packages/report/package.json"),
)("fflate");

const folder = enterFolder();

for (const extension of ["html", "md", "docx"]) {
  await writeReport(`sample.${extension}`, longReport);
}
run("soffice", "--headless", "--convert-to", "pdf", "sample.docx");
holdsEveryName("Word", run("pdftotext", "-layout", "sample.pdf", "-"));
holdsEveryName("Markdown", run("pandoc", "-f", "gfm", "-t", "plain", "--wrap=none", "sample.md"));

/** Strips the stored values, so that LibreOffice has only the formulas to go on. */
function recompute(name: string, workbook: Uint8Array): string[][] {
  const files = unzipSync(workbook);
  const path = "xl/worksheets/sheet1.xml";
  files[path] = strToU8(strFromU8(files[path]).replace(/(?<=<\/f>)<v>[^<]*<\/v>/g, ""));
  writeFileSync(`${name}.xlsx`, zipSync(files));
  // Tabs between fields, no quotes, UTF-8, and numbers in full.
  const filter = "csv:Text - txt - csv (StarCalc):9,0,76,1,,0,false,false,false";
  run("soffice", "--headless", "--convert-to", filter, `${name}.xlsx`);
  return readFileSync(`${name}.csv`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
}

const tied = weightedGrammar({ NoCoda: 1, Max: 1, Dep: 1, "*Complex": 3 }, { model: "hg" });
const steep = weightedGrammar({ NoCoda: 1000, Max: 3000, Dep: 0, "*Complex": 5000 });
const cases: Record<string, { data: Dataset; grammar: Grammar }> = {
  taller,
  hostile,
  tied: { ...codas, grammar: tied },
  steep: { ...codas, grammar: steep },
};
for (const [name, { data, grammar }] of Object.entries(cases)) {
  const [headers, weights, ...rows] = recompute(name, liveWorkbook(data, grammar));
  const { predictions, logLikelihood } = predict(data, grammar);
  const column = headers.findIndex((header) => ["P(output)", "Probability"].includes(header));
  const surfaces = rows.filter((row) => row[column] !== "");
  assert.deepEqual(
    surfaces.map((row) => row[1]),
    predictions.map(({ output }) => output),
  );
  const errors = [
    ...predictions.map(({ predicted }, at) => predicted - Number(surfaces[at][column])),
    Number(logLikelihood) - Number(weights[headers.indexOf("Log-likelihood")]),
  ];
  const worst = Math.max(...errors.map(Math.abs));
  assert(worst < 1e-9, `LibreOffice is ${worst} away on ${name}`);
  console.log(`${name}.xlsx: recomputed to within ${worst.toExponential(1)}`);
}
console.log(`The files are in ${folder}.`);
