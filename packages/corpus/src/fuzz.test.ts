import { read as readBook, write } from "@e965/xlsx";
import { type Dataset, isInputError } from "@harmonia/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { read, refusal, tabs, utf8 } from "../test/support.js";
import {
  checkTableaux,
  readApriori,
  readGrammar,
  readGrid,
  readPriors,
  readTable,
  readTableaux,
  writeTableaux,
} from "./index.js";

const OTSOFT = tabs("|||A|B", "|||a|b", "pat|pat \\-> (pat)|3|1", "|pa|1||1.5", "ta|ta|1|*");
const { data } = await read(OTSOFT.replace("1.5", "2"));
const written = async (format: "praat" | "json" | "xlsx" | "hg-in-r") => {
  const { content } = await writeTableaux(data, format);
  return typeof content === "string" ? utf8(content) : content;
};
const tableaux = async (bytes: Uint8Array) => expectSound((await readTableaux(bytes)).data);
const raw = { input: ["w"], outcome: "o", count: ["n"], columns: ["c@x"], group: ["g"] };

const PARSERS: [string, Uint8Array, (bytes: Uint8Array) => Promise<unknown>][] = [
  ["OTSoft", utf8(OTSOFT), tableaux],
  ["a data frame", utf8('Input,Output,Frequency,A\n"a,b",x,1,NA\n"a,b",y,"1,5",2\n'), tableaux],
  ["HG in R", await written("hg-in-r"), tableaux],
  ["Prickett", utf8("UR,SR,p,HR,A\na\n,x,1\n,,,(x),1\n,y,0\n,,,(y),0\n"), tableaux],
  ["typed", utf8(tabs("/a/|A|B", "a. ☞ x|*", "b. y||*!", "/b/|B|A", "x|*", "y||**")), tableaux],
  ["Praat", await written("praat"), tableaux],
  ["JSON", await written("json"), tableaux],
  ["xlsx", await written("xlsx"), tableaux],
  [
    "xls",
    new Uint8Array(write(readBook(await written("xlsx")), { type: "array", bookType: "xls" })),
    tableaux,
  ],
  [
    "raw data",
    utf8("g,w,o,n,c\n1,a,x,2,1\n2,a,y,1,1\n"),
    async (bytes) => expectSound((await readTableaux(bytes, { raw })).data),
  ],
  ["a table", utf8("w;n\na;1,5\nb;2\n"), async (bytes) => (await readTable(bytes)).numbers("n")],
  ["a grid", utf8(OTSOFT), readGrid],
  ["weights", utf8("name,weight\nA,1\nB,2\n"), readGrammar],
  ["priors", utf8("name,mu,sigma\nA,0,1\nB,0,2\n"), readPriors],
  ["a-priori rankings", utf8(tabs("|A|B", "A||1", "B")), readApriori],
];

function expectSound(data: Dataset): void {
  expect(data.tableauWord.length).toBeGreaterThan(0);
  expect(data.violations.every(Number.isFinite)).toBe(true);
  expect(data.counts.every((count) => count >= 0 && count < Infinity)).toBe(true);
  expect(data.column.every((column) => column < data.constraints.length)).toBe(true);
  checkTableaux(data);
}

const piece = fc.oneof(
  fc
    .constantFrom(...'\t,;\n\r" *!-0/|{[☞', "", "1e308", "999999999999", "\\->", "NA", "null")
    .map(utf8),
  fc.uint8Array({ maxLength: 3 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 9, 60), piece), {
  minLength: 1,
  maxLength: 6,
  size: "max",
});

test.each(PARSERS)("damaged %s gives a result or our own error", async (name, seed, parse) => {
  // SheetJS reports the records that it cannot make out.
  vi.spyOn(console, "error").mockImplementation(() => {});
  await parse(seed);
  await fc.assert(
    fc.asyncProperty(edits, async (list) => {
      const bytes = [...seed];
      for (const [at, cut, put] of list) bytes.splice(at % (bytes.length + 1), cut, ...put);
      await parse(Uint8Array.from(bytes)).catch((error) => {
        if (!isInputError(error)) throw error;
      });
    }),
    { numRuns: Number(process.env.RUNS ?? (name.startsWith("xls") ? 60 : 250)) },
  );
});

test("a cell with a letter in it is never a number", async () => {
  const cell = fc.stringMatching(/^[0-9*.,-]{0,3}[a-df-zA-DF-Z?][0-9a-z*.]{0,3}$/);
  await fc.assert(
    fc.asyncProperty(cell, fc.nat(2), fc.integer({ min: 2, max: 4 }), async (text, row, column) => {
      const rows = ["a|x|1|1|0", "|y|0|0|1", "b|x|1|0|0"].map((line) => line.split("|"));
      rows[row][column] = text;
      const { problems } = await refusal(
        read(tabs("|||A|B", ...rows.map((cells) => cells.join("|")))),
      );
      expect(problems).toMatchObject([{ row: row + 2, column: column + 1, cell: text }]);
    }),
  );
});
