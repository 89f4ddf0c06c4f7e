import { expect, test } from "vitest";
import { toCsv } from "./csv.js";

const table = {
  columns: [{ header: "a,b" }, { header: "x" }],
  rows: [
    ['say "hi"', 0.1 + 0.2],
    ["-er", -1],
    ["=1+1", null],
    ["+voice", "-0.5"],
  ],
};

test("quotes fields, keeps every digit, and disarms formulas", () => {
  expect(toCsv(table)).toBe(
    `"a,b",x\n"say ""hi""",0.30000000000000004\n'-er,-1\n'=1+1,\n'+voice,-0.5\n`,
  );
});

test("rows can be appended", () => {
  expect(`"a,b",x\n${toCsv(table, { header: false })}`).toBe(toCsv(table));
});
