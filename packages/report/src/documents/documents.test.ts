import { strFromU8, unzipSync } from "fflate";
import { DOMParser, parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { figureBlocks, HOSTILE, sample } from "../../test/samples.js";
import type { Block } from "../document.js";
import { toHtml, toLatex, toMarkdown, toTypst, toWord } from "./index.js";

const document = { ...sample, blocks: [...sample.blocks, figureBlocks(0)[1]] };
const figures = { figurePath: () => "figures/scatter.svg", figureSvg: () => "<svg></svg>" };

// scripts/check-typesetting.ts and check-formats.ts open these in the programs that they are for.
test.each([
  ["html", toHtml],
  ["md", toMarkdown],
  ["tex", toLatex],
  ["typ", toTypst],
])("the sample as .%s", async (extension, write) => {
  await expect(write(document, figures)).toMatchFileSnapshot(
    `../../test/snapshots/sample.${extension}.txt`,
  );
});

test("in HTML every name is text", () => {
  const page = parseHTML(toHtml(document, figures)).document;
  expect(page.querySelector("script")).toBeNull();
  const cells = [...page.querySelectorAll("td")].map((cell) => cell.textContent);
  expect(cells).toEqual(expect.arrayContaining(HOSTILE));
});

test("a long table is cut short, and HTML carries the whole as a download", () => {
  const rows = Array.from({ length: 1500 }, (_, row) => [`#${row}&amp;"`]);
  const long = {
    title: "",
    blocks: [{ kind: "table", columns: [{ header: "N" }], rows }] as Block[],
  };
  expect(toMarkdown(long)).toContain("… and 500 more rows");
  const page = parseHTML(toHtml(long)).document;
  expect(page.querySelectorAll("td")).toHaveLength(1000);
  const address = new URL(page.querySelector("a")?.getAttribute("href") ?? "");
  expect(decodeURIComponent(address.pathname).split("\n").at(-2)).toBe('"#1499&amp;"""');
});

test("Word has the names as text, the shading, the dashed line and the figure", async () => {
  const png = new Uint8Array([1, 2, 3]);
  const files = unzipSync(
    await toWord(document, { figurePng: () => ({ png, width: 9, height: 9 }) }),
  );
  const xml = strFromU8(files["word/document.xml"]);
  const texts = [...new DOMParser().parseFromString(xml, "text/xml").getElementsByTagName("w:t")];
  expect(texts.map((text) => text.textContent)).toEqual(expect.arrayContaining(HOSTILE));
  expect(xml.match(/w:fill="D9D9D9"/g)).toHaveLength(6);
  expect(xml).toContain('<w:left w:val="dashed"');
  expect(Object.values(files)).toContainEqual(png);
});

const named = (...names: string[]): Block[] => [
  {
    kind: "tableau",
    input: "/Pat/",
    constraints: names.map((name) => ({ name })),
    measures: [{ header: "Observed" }],
    candidates: [{ label: "Pat", winner: true, marks: names.map(() => "*"), measures: [1] }],
  },
];

test("only the words of a constraint's name are in small capitals", async () => {
  const blocks = named(
    "*VoicedCoda",
    "Ident-IO(voice)",
    "*ŋ",
    "*VtV",
    "*Ci",
    "UR /Tall/",
    "*[Lab]",
  );
  const word = strFromU8(unzipSync(await toWord({ blocks }))["word/document.xml"]);
  for (const [text, pattern] of [
    [toLatex({ blocks }), /(?<=\\textsc\{)\w+/g],
    [toTypst({ blocks }), /(?<=smallcaps\(")\w+/g],
    [toHtml({ blocks }), /(?<=class="name">)\w+/g],
    [word, /(?<=<w:smallCaps\/>(?:<w:sz [^>]*>)?<\/w:rPr><w:t [^>]*>)\w+/g],
  ] as const) {
    expect(text.match(pattern)).toEqual(["VoicedCoda", "Ident"]);
  }
});

test("a fragment has no page around it, and a document needs no title", () => {
  const blocks = named("Max");
  for (const [write, page, title] of [
    [toLatex, "\\documentclass", "\\section"],
    [toTypst, "#set page", "\n= "],
    [toHtml, "<html", "<h1>"],
  ] as const) {
    const has = (options) =>
      [page, title].map((part) => write({ blocks, ...options }).includes(part));
    expect([{ title: "T" }, {}, { fragment: true }].map(has)).toEqual([
      [true, true],
      [true, false],
      [false, false],
    ]);
  }
});
