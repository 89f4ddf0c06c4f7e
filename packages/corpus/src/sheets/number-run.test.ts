import fc from "fast-check";
import { expect, test } from "vitest";
import { readTableaux, tableauxFromGrid } from "../read.js";

const mark = fc.constantFrom("0", "0", "0", "", "", "1", "12", "0.5", "0.0", "00", " 2", "*", "x");
const row = fc.tuple(fc.constantFrom("", "0", "3"), fc.array(mark, { maxLength: 5 }));

const outcome = (reading) =>
  reading.then(
    ({ data }) => data,
    ({ problems }) => problems.map(({ row, column }) => [row, column]),
  );

test("text, whose plain numbers skip the cells, reads as the same cells in an editor do", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 2, maxLength: 6 }),
      fc.constantFrom("\t", ",", ";"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      async (rows, separator, lineEnd, isClosed) => {
        const grid = [
          ["", "", "", "Max", "Dep", "Ident", "Onset"],
          ["", "", "", "Max", "Dep", "Id", "Ons"],
          ["pa", "pa", "2", "1", "0", "0", "1"],
          ...rows.map(([count, marks], at) => ["", `pa${"p".repeat(at + 1)}`, count, ...marks]),
        ];
        const text = grid.map((cells) => cells.join(separator)).join(lineEnd);
        const bytes = new TextEncoder().encode(text + (isClosed ? lineEnd : ""));
        expect(await outcome(readTableaux(bytes, { encoding: "utf-8" }))).toEqual(
          await outcome(tableauxFromGrid(grid, { separator })),
        );
      },
    ),
    { numRuns: 300 },
  );
});
