// Compiles the LaTeX and Typst, and fails on a lost glyph or on text that leaves the page:
// npx tsx scripts/check-typesetting.ts [FOLDER]. See .ci/run for what it needs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Block, tableauBlocks } from "@harmonia/report";
import { toLatex, toTypst } from "@harmonia/report/documents";
import { holdsEveryName, longReport } from "../packages/report/test/long-report.js";
import { codas } from "../packages/report/test/samples.js";
import { enterFolder, run, writeReport } from "./sample-reports.js";

const { NodeCompiler } = createRequire(
  join(import.meta.dirname, "../node_modules/.cache/typst/index.js"),
)("@myriaddreamin/typst-ts-node-compiler");

const folder = enterFolder();

/** Throws if a glyph is missing. Returns the PDF's path. */
function compile(engine: string, name: string): string {
  const job = `${name}-${engine}`;
  if (engine === "typst") {
    // Typst draws a box for a missing glyph, unless it is asked for PDF/A, which forbids that.
    const typst = NodeCompiler.create({ workspace: "." });
    const options = { pdfStandard: "a-2b", creationTimestamp: 0 };
    writeFileSync(`${job}.pdf`, typst.pdf({ mainFilePath: `${name}.typ` }, options));
  } else {
    const log = run(engine, "-halt-on-error", `-jobname=${job}`, `${name}.tex`);
    assert(!log.includes("Missing character"), `${engine} lacks a character`);
  }
  return `${job}.pdf`;
}

function staysOnPage(pdf: string): void {
  const boxes = run("pdftotext", "-bbox", pdf, "-");
  const width = Number(/<page width="([\d.]+)/.exec(boxes)?.[1]);
  for (const [, right, word] of boxes.matchAll(/xMax="([\d.]+)"[^>]*>([^<]*)/g)) {
    assert(Number(right) < width - 50, `In ${pdf}, ${word} runs into the margin`);
  }
}

const characters = (first: number, last: number, base = ""): string =>
  Array.from({ length: last - first + 1 }, (_, at) => base + String.fromCodePoint(first + at)).join(
    " ",
  );
const paragraph = (text: string): Block => ({ kind: "paragraph", text });

const checksum = "0123456789abcdef".repeat(4);
const phonetics: Block[] = [
  // The IPA's letters, modifiers and diacritics, and the phonetic extensions.
  characters(0x250, 0x2ff),
  characters(0x300, 0x36f, "o"),
  characters(0x1d00, 0x1dbf),
  "k͈a t͜sa le‿za e˔ p˭ t͡ʃɚ̃ σ́ μ ω φ ŋ̍ ǀ ǁ ǂ ǃ ⱱ ꜛ ꜜ ↗ ↘ ‖ ⁿ a᷄ a᷅ a᷈ e̞ ẹ́ ǎ ữ ★ ☞ ☹ ≫ ∅ → ⟨t⟩ χ² x₁ слово λόγος",
  `Input: ${"a-long-folder/".repeat(9)}data.csv, SHA-256 ${checksum}`,
].map(paragraph);

const report = { ...longReport, blocks: [...phonetics, ...longReport.blocks] };
const fragment = { fragment: true, blocks: [...tableauBlocks(codas.data, codas), ...phonetics] };
for (const [extension, write] of [
  ["tex", toLatex],
  ["typ", toTypst],
] as const) {
  await writeReport(`report.${extension}`, report);
  writeFileSync(`fragment.${extension}`, write(fragment));
  // A character for private use, which no font has.
  writeFileSync(`lacking.${extension}`, write({ blocks: [paragraph("a\u{10FFF0}")] }));
}

// A paper in the default font, with only the packages that the fragment asks for.
const packages = toLatex(fragment).match(/(?<=^% +)\\usepackage.*/gm) ?? [];
writeFileSync(
  "paper.tex",
  `\\documentclass{article}${packages.join("")}\\begin{document}\\input{fragment}\\input{fragment}\\end{document}`,
);
writeFileSync("paper.typ", '#include "fragment.typ"\n#include "fragment.typ"');

for (const engine of ["xelatex", "lualatex", "typst"]) {
  const pdf = compile(engine, "report");
  const text = run("pdftotext", "-layout", pdf, "-");
  holdsEveryName(engine, text);
  assert(text.replace(/\s/g, "").includes(checksum), `${engine} lost the checksum`);
  staysOnPage(pdf);
  compile(engine, "paper");
  assert.throws(() => compile(engine, "lacking"), `${engine} drops a glyph in silence`);
}
console.log(`No glyph is missing. The files are in ${folder}.`);
