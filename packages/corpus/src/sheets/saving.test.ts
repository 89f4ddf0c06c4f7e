import { utils, write } from "@e965/xlsx";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { outline, read, refusal, tabs, utf8 } from "../../test/support.js";
import { checkFileSize, readGrid, readTable, readTableaux, tableauxFromGrid } from "../index.js";
import { limits } from "../limits.js";

const GRID = [
  ["Input", "Output", "Frequency", "Ident(é)", "*Coda"],
  ["café", "café", "1200", "0", "1.5"],
  ["café", "cafe", "0.25", "1", "0"],
];
const CLEAN = ["café: café=1200 [0,1.5], cafe=0.25 [1,0]"];
const join = (separator: string, end = "\n", change = (cell: string) => cell) =>
  GRID.map((row) => row.map(change).join(separator) + end).join("");
const CSV = join(",");

function workbook(sheets: Record<string, unknown[][]>, bookType: "xlsx" | "xls" | "ods" = "xlsx") {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return new Uint8Array(write(book, { type: "array", bookType }));
}
const TYPED = GRID.map((row) => row.map((cell) => (Number.isNaN(+cell) ? cell : +cell)));

test.each<[string, string | Uint8Array]>([
  ["tabs", join("\t")],
  ["semicolons and decimal commas", join(";").replaceAll(".", ",")],
  ["tabs and decimal commas", join("\t").replaceAll(".", ",")],
  ["quoted decimal commas", join(",", "\n", (cell) => `"${cell.replace(".", ",")}"`)],
  ["spaces", join("  ")],
  [
    "a Markdown table",
    join(" | ", " |\n")
      .replace(/^(?=.)/gm, "| ")
      .replace("\n", "\n|---|---|--:|--:|--:|\n"),
  ],
  ["Excel's sep line", `sep=;\n${join(";")}`],
  ["thousands", join("\t").replace("1200", "1,200")],
  ["German thousands", join(";").replaceAll(".", ",").replace("1200", "1.200")],
  ["exponents and percentages", CSV.replace("1200", "1.2E+03").replace("0.25", "25%")],
  ["CRLF", join(",", "\r\n")],
  ["CR", join(",", "\r")],
  ["mixed line ends", CSV.replace("\n", "\r").replace("\n", "\r\n")],
  ["a byte-order mark", `\ufeff${CSV}`],
  ["UTF-16LE", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${CSV}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(CSV, "utf16le")],
  ["Windows-1252", Buffer.from(CSV, "latin1")],
  ["decomposed accents", CSV.normalize("NFD")],
  ["capitals", CSV.replace("Input,Output,Frequency", "INPUT,OUTPUT,FREQUENCY")],
  ["stray spaces", join(",", "\n", (cell) => ` ${cell}\u00a0`)],
  ["blank rows and trailing separators", join(",", ",,\n,,,\n\n")],
  ["titles", `Loans, by source; 2024\nCollected in May,,,,\n\n${CSV}`],
  ["xlsx", workbook({ One: TYPED })],
  ["xls", workbook({ One: TYPED }, "xls")],
  ["ods", workbook({ One: TYPED }, "ods")],
  ["numbers stored as text", workbook({ One: GRID })],
])("a file saved with %s reads as the clean one", async (_, content) => {
  const { data } = await readTableaux(typeof content === "string" ? utf8(content) : content);
  expect(outline(data)).toEqual(CLEAN);
  expect(data.constraints).toEqual(["Ident(é)", "*Coda"]);
});

test("1,000 with nothing to settle it is refused, and an option settles it", async () => {
  const text = tabs("|||C", "a|x|1,000|1");
  expect((await refusal(read(text))).message).toMatch(
    /row 2, column 3 .*"1,000" is ambiguous: it is 1000 if .* and 1 if/,
  );
  expect((await read(text, { decimal: "point" })).data.counts[0]).toBe(1000);
  expect((await read(text, { decimal: "comma" })).data.counts[0]).toBe(1);
  expect((await refusal(read(";;;C\na;x;1.000;1\n"))).message).toMatch(/ambiguous/);
  expect((await refusal(read(tabs("|||C", "a|x|1.234|1", "|y|567")))).message).toMatch(/ambiguous/);
  expect((await read(tabs("|||C", "a|x|1.125|1", "|y|0.5"))).data.counts[0]).toBe(1.125);
  expect((await read(tabs("|||C", "a|x|1|1.125"))).data.violations[0]).toBe(1.125);
});

test("another encoding can be named, and damaged text is refused", async () => {
  const mac = Buffer.from(CSV.replaceAll("é", "\x8e"), "latin1");
  expect(outline((await readTableaux(mac, { encoding: "macintosh" })).data)).toEqual(CLEAN);
  expect((await refusal(read(CSV.replace("cafe", "caf\ufffd")))).problems[0].row).toBe(3);
  expect((await refusal(read(CSV, { encoding: "klingon" }))).message).toMatch(
    /"klingon" is not an encoding/,
  );
});

describe("workbooks", () => {
  const other = [
    ["", "", "", "C"],
    ["a", "b", 1, new Date(2024, 0, 2)],
  ];
  const bytes = workbook({ Notes: [["Read me"]], Loans: TYPED, Other: other });

  test("the first sheet with tableaux is read, and the others are named", async () => {
    const { sheet, warnings } = await readTableaux(bytes);
    expect(sheet).toBe("Loans");
    expect(warnings[0].message).toContain('"Notes", "Other"');
    expect((await refusal(readTableaux(bytes, { sheet: "Lost" }))).message).toContain('"Loans"');
  });

  test.each(["other", "3"])("a date on the sheet %s is not a number", async (sheet) => {
    const { problems } = await refusal(readTableaux(bytes, { sheet }));
    expect(problems).toMatchObject([{ sheet: "Other", row: 2, column: 4, cell: "2024-01-02" }]);
  });

  test("an error value, or a formula without a value, is not 0", async () => {
    const rows = [
      ["", "", "", "A", "B"],
      ["a", "b", 1, { t: "e", v: 7 }, { t: "n", f: "1+1", v: 2 }],
    ];
    const parts = unzipSync(workbook({ One: rows }));
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = utf8(Buffer.from(parts[sheet]).toString().replace("<v>2</v>", ""));
    const { problems } = await refusal(readTableaux(zipSync(parts)));
    expect(problems.map(({ cell }) => cell)).toEqual(["#DIV/0!", "#UNCALCULATED!"]);
  });

  /** A workbook with one of its XML parts edited. */
  function edited(zip: Uint8Array, part: string, from: string | RegExp, to: string) {
    const parts = unzipSync(zip);
    const xml = Buffer.from(parts[part]).toString();
    expect(xml).toMatch(from);
    return zipSync({ ...parts, [part]: utf8(xml.replace(from, to)) });
  }
  const withMark = (mark: unknown, type?: "ods") =>
    workbook(
      {
        One: [
          ["", "", "", "A"],
          ["a", "x", 3, mark],
          ["", "y", 1],
        ],
      },
      type,
    );

  test("the 0 that stands in for a formula's value is refused, and a calculated 0 is not", async () => {
    const zip = withMark({ t: "n", f: "LEN(A2)-1", v: 0 });
    const unsaved = edited(
      zip,
      "xl/workbook.xml",
      "</sheets>",
      '</sheets><calcPr fullCalcOnLoad="1"/>',
    );
    expect((await refusal(readTableaux(unsaved))).message).toMatch(/never calculated/);
    expect(outline((await readTableaux(zip)).data)).toEqual(["a: x=3 [0], y=1 [0]"]);
  });

  test("a formula that gives nothing is a blank, and nothing is printed", async () => {
    const cell = '<table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>';
    const style =
      '<number:number-style style:name="N9"><style:map style:condition="value()=0"/></number:number-style>';
    const zip = edited(
      withMark(7, "ods"),
      "content.xml",
      /<table:table-cell[^>]*value="7".*?<\/table:table-cell>/,
      cell,
    );
    const printed = vi.spyOn(console, "error");
    const { data } = await readTableaux(
      edited(zip, "content.xml", "</office:automatic-styles>", `${style}$&`),
    );
    expect(outline(data)).toEqual(["a: x=3 [0], y=1 [0]"]);
    expect(printed).not.toHaveBeenCalled();
  });

  test("a merged input is read, and a merged number is refused", async () => {
    const merged = (range: string) =>
      readTableaux(
        edited(
          withMark(1),
          "xl/worksheets/sheet1.xml",
          "</sheetData>",
          `$&<mergeCells><mergeCell ref="${range}"/></mergeCells>`,
        ),
      );
    expect(outline((await merged("A2:A3")).data)).toEqual(["a: x=3 [1], y=1 [0]"]);
    expect((await refusal(merged("D2:D3"))).message).toMatch(/row 2, column 4.*merged/);
  });

  test("an error value is not a form", async () => {
    const { problems } = await refusal(read(CSV.replace("cafe", "#N/A")));
    expect(problems).toMatchObject([{ row: 3, column: 2, cell: "#N/A" }]);
  });

  test("a time of day is kept", async () => {
    const times = [45292.375, 45292, 0.5].map((v) => [{ t: "n", v, z: "yyyy-mm-dd h:mm" }]);
    const table = await readTable(workbook({ One: [["when"], ...times] }));
    expect(table.text("when")).toEqual(["2024-01-01 09:00:00", "2024-01-01", "12:00:00"]);
  });

  test("one that claims to unpack past the limit is refused", async () => {
    const zip = Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": utf8("x") }));
    zip.writeUInt32LE(limits.workbookBytes + 1, zip.indexOf("PK\x01\x02") + 24);
    expect((await refusal(readTableaux(zip))).message).toMatch(/over the limit of 256 MB/);
  });
});

test("a file past the limit is refused by its size alone", () => {
  expect(() => checkFileSize(limits.fileBytes + 1, "big.txt")).toThrow(
    /big.txt: .* limit of 500 MB/,
  );
});

test("a grid keeps the file's row numbers, so that a problem points at its cell", async () => {
  const { grid } = await readGrid(utf8(`Title\n\n${CSV.replace("1.5", "oops")}`));
  const [{ row = 0, column = 0 }] = (await refusal(tableauxFromGrid(grid))).problems;
  expect(grid[row - 1][column - 1]).toBe("oops");
  grid[row - 1][column - 1] = "1.5";
  expect(outline((await tableauxFromGrid(grid)).data)).toEqual(CLEAN);
});

test("a grid with its separator reads numbers as its file does", async () => {
  const { grid, separator } = await readGrid(utf8(";;;C\na;x;1.234;0,5\n"));
  expect((await tableauxFromGrid(grid, { separator })).data.counts[0]).toBe(1234);
});

test("too many rows are refused before any is read", async () => {
  const { message } = await refusal(read("a,b\n".repeat(limits.candidates + 1)));
  expect(message).toMatch(/limit of 6000000 rows/);
});

test("a hidden sheet gives way to a visible one, and keeps its number", async () => {
  const book = utils.book_new();
  for (const name of ["Old", "New"]) {
    const rows = [
      ["", "", "", name],
      ["a", "x", 1, 1],
    ];
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  }
  book.Workbook = { Sheets: [{ Hidden: 1 }, { Hidden: 0 }] };
  const bytes = new Uint8Array(write(book, { type: "array" }));
  expect((await readTableaux(bytes)).sheet).toBe("New");
  expect((await readTableaux(bytes, { sheet: "1" })).sheet).toBe("Old");
});

test("a guessed encoding is a warning, in an editor too", async () => {
  const bytes = Buffer.from(CSV, "latin1");
  for (const { warnings } of [await readTableaux(bytes), await readGrid(bytes)])
    expect(warnings).toMatchObject([{ kind: "encoding", message: expect.stringContaining("é") }]);
});

test.each(["slow, unsure,\nthen stopped", "slow, 2,\n3", "a, b, c, 1\nd", "one,\ntwo"])(
  "a quoted cell may hold %j",
  async (note) => {
    const table = await readTable(utf8(`word,y,x,note\na,1,1,"${note}"\nb,0,2,ok\n`));
    expect(table.text("note")).toEqual([note, "ok"]);
  },
);

test("one stray byte in UTF-8 is refused at its row, and does not garble the rest", async () => {
  const bytes = Buffer.concat([
    Buffer.from("Input,Output,Frequency,Max\nʃəŋ,ʃəŋ,3,0\n,ʃə,1,1\n"),
    Buffer.from("café,cafe,1,0\n,caf,1,1\n", "latin1"),
  ]);
  await expect(readTableaux(bytes)).rejects.toThrow(/row 4.*not in UTF-8/is);
});
