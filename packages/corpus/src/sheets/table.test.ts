import { expect, test } from "vitest";
import { refusal, utf8 } from "../../test/support.js";
import { readTable } from "../index.js";

test.each([
  'word,Log_Freq,note\nbig,1.5,\nNA,2,"a, b"\n',
  "Counts for 2024\n\nword;Log_Freq;note\r\nbig;1,5\r\n;;\r\nNA;2;a, b\r\n",
  "Made,today\nword\tLog_Freq\tnote\nbig\t1.5\t\nword\tLog_Freq\tnote\nNA\t2\ta, b\n",
])("%j gives its columns by name", async (text) => {
  const table = await readTable(utf8(text));
  expect(table.header).toEqual(["word", "Log_Freq", "note"]);
  expect(table.text("WORD")).toEqual(["big", "NA"]);
  expect(table.numbers("log.freq")).toEqual([1.5, 2]);
  expect(table.text("note")).toEqual(["", "a, b"]);
  expect([0, 1].map(table.isNumeric)).toEqual([false, true]);
});

test("a missing number is refused at its place, unless it is given a value", async () => {
  const table = await readTable(utf8("Title\nword,n\na,1\nb,\nc,NA\n"), { name: "t.csv" });
  expect(() => table.numbers("n")).toThrow(/row 4, column 2 .*blank[\s\S]*row 5, column 2 .*"NA"/);
  expect(table.numbers("n", { missing: -1 })).toEqual([1, -1, -1]);
  expect(() => table.text("m")).toThrow(
    't.csv: It has no column "m". Its columns are "word", "n".',
  );
});

test("a row that has slipped past the header is refused", async () => {
  const { problems } = await refusal(readTable(utf8("word,n\na,1\nb,2\nc,3\nd,e,4\n")));
  expect(problems).toMatchObject([{ row: 5, column: 3, cell: "4" }]);
});

test("a list without a header keeps its first row and its spaces", async () => {
  const table = await readTable(utf8("ice cream\nbig\n"), { header: false });
  expect(table.rows).toEqual([["ice cream"], ["big"]]);
});
