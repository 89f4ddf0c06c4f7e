import { read as readBook } from "@e965/xlsx";
import { type Dataset, datasetBuilder } from "@harmonia/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read, refusal, tabs, utf8 } from "../../test/support.js";
import { readTableaux, type WrittenFormat, writeTableaux, writtenFormats } from "../index.js";
import { isMark } from "../sheets/marks.js";

const AWKWARD = [
  ...[
    "NA",
    "null",
    "1e3",
    "010",
    "0",
    "1,5",
    "__proto__",
    "constructor",
    "=1+1",
    "-er",
    "+voice",
    "@",
  ],
  ...[
    '"pata',
    '"a"',
    'a"',
    '""',
    "it's",
    "ID(a,b,c)",
    "a;b",
    "a|b",
    "*",
    "*!",
    "!x",
    "<enum>",
    "#",
  ],
  ...[
    "ˈpʰãː.tə",
    "σ́σ",
    "𝔽",
    "a b",
    "/a/",
    "[x y]",
    "a. b",
    "→a",
    "X",
    "TRUE",
    "_x0041_",
    "&amp;",
    "\\s{A}",
  ],
  ...[
    "input",
    "Freq",
    "Parse",
    "ur",
    "hidden",
    "tab.prob",
    "probability",
    "H",
    "w",
    "notes",
    "Max",
  ],
];
const name = fc
  .oneof(
    { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.string({ unit: fc.constantFrom(..."ab1 ,;\"'*|.-éʃ!/"), minLength: 1, maxLength: 5 }),
  )
  .map((text) => text.trim().normalize() || "a");

interface Holds {
  fractions: boolean;
  shortNames: boolean;
  urs: boolean;
}

const HOLDS: Record<WrittenFormat, Holds> = {
  otsoft: { fractions: true, shortNames: true, urs: false },
  "data-frame": { fractions: true, shortNames: false, urs: false },
  "hg-in-r": { fractions: true, shortNames: false, urs: true },
  praat: { fractions: false, shortNames: false, urs: false },
  xlsx: { fractions: true, shortNames: true, urs: true },
  json: { fractions: true, shortNames: true, urs: true },
};

function datasets(holds: Holds): fc.Arbitrary<Dataset> {
  const marks = fc.constantFrom(
    0,
    0,
    1,
    2,
    13,
    ...(holds.fractions ? [0.5, 1.125, 1e-7, 1 / 3] : []),
  );
  const candidate = fc.record({
    surface: name,
    count: fc.constantFrom(0, 0, 1, 7, 0.25, 1.125, 123456),
    parses: fc.integer({ min: 1, max: 2 }),
    marks: fc.array(marks, { minLength: 4, maxLength: 4 }),
  });
  const candidates = fc.uniqueArray(candidate, {
    minLength: 2,
    maxLength: 4,
    selector: (each) => each.surface,
  });
  return fc
    .record({
      // As headers these are refused: one means the tokens of a tableau, and dashes are a rule.
      names: fc.uniqueArray(
        name.filter((each) => each !== "tab.prob" && !/^-+$/.test(each)),
        { minLength: 1, maxLength: 4 },
      ),
      tableaux: fc.array(fc.record({ input: name, candidates }), { minLength: 1, maxLength: 4 }),
      hidden: fc.boolean(),
      extras: fc.boolean(),
    })
    .map(({ names, tableaux, hidden, extras }) => {
      // A row of bare numbers over the short names would be weights.
      const short =
        holds.shortNames && extras && !names.every(isMark) ? names.map((_, at) => `c${at}`) : names;
      const builder = datasetBuilder(names, short);
      for (const { input, candidates } of tableaux) {
        builder.tableau(input);
        for (const { surface, count, parses, marks } of candidates) {
          for (let at = 0; at < (hidden ? parses : 1); at++) {
            const ur = holds.urs && extras ? `/${surface}/` : undefined;
            builder.candidate({ surface, ur, parse: hidden ? `(${surface})${at}` : undefined });
            for (const column of names.keys()) builder.violation(column, marks[column]);
          }
          builder.observe(surface, count);
        }
      }
      return builder.finish();
    });
}

const FORMATS = Object.keys(writtenFormats) as WrittenFormat[];

test.each(FORMATS)("what is written as %s reads back unchanged", async (format) => {
  await fc.assert(
    fc.asyncProperty(
      datasets(HOLDS[format]),
      fc.constantFrom("\t", ","),
      async (data, separator) => {
        const { content, losses } = await writeTableaux(data, format, { separator });
        // Random numbers may look like totals, and the writer then says how to read the file.
        const asWritten = losses.some((loss) => loss.includes("asWritten"));
        const back = await readTableaux(typeof content === "string" ? utf8(content) : content, {
          asWritten,
        });
        expect(back.data).toEqual(data);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? (format === "xlsx" ? 60 : 200)) },
  );
});

test("a format says what it cannot hold", async () => {
  const { data } = await read(
    tabs("||||Long", "input|output|ur|frequency|L", "a|x|/x/|1|1", "a|y|/y/|0|0"),
  );
  expect((await writeTableaux(data, "data-frame")).losses).toEqual([
    'A maxent.ot data frame cannot hold the short names: "L" becomes "Long".',
    'A maxent.ot data frame cannot hold underlying forms: "/x/" becomes "x".',
  ]);
  expect((await writeTableaux(data, "xlsx")).losses).toEqual([]);
});

test("numbers that would read back as others are refused", async () => {
  const { data } = await read(tabs("|||A", "a|x|1|1", "|y"));
  const rewards = { ...data, violations: Float64Array.of(-1) };
  expect((await refusal(writeTableaux(rewards, "otsoft"))).message).toMatch(/all negative/);
  expect((await writeTableaux(rewards, "json")).losses).toEqual([]);
});

test("names that look like formulas are text cells in a workbook", async () => {
  const { data } = await read(tabs("|||=1+1", "+voice|-er|1|1"));
  const { Tableaux } = readBook((await writeTableaux(data, "xlsx")).content).Sheets;
  const cells = ["D1", "A3", "B3"].map((at) => [Tableaux[at].t, Tableaux[at].v, Tableaux[at].f]);
  expect(cells).toEqual([
    ["s", "=1+1", undefined],
    ["s", "+voice", undefined],
    ["s", "-er", undefined],
  ]);
});

test("HG in R gets no column that it would take for a constraint", async () => {
  const { data } = await read(tabs("|||A", "a|x|3|1", "|y|1"));
  expect((await writeTableaux(data, "hg-in-r")).content).toBe(
    tabs("input|output|probability|A", "a|x|3|1", "a|y|1|0"),
  );
});
