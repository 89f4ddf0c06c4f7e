import fc from "fast-check";
import { expect, test } from "vitest";
import { alignWugs } from "../workbench/wugs.js";
import { blockIn, cellAt, find, withBlock } from "./cells.js";
import { fromClipboard, toClipboard } from "./clipboard.js";
import { reshapings } from "./reshape.js";

const text = fc.constantFrom("", "a", "1,5", '"pa', 'a"', "t͡ʃ");
const small = fc.integer({ min: 0, max: 5 });
const grid = fc.array(fc.array(text, { maxLength: 4 }), { maxLength: 4 });

test("a block lands where it is put, and changes no other cell", () => {
  fc.assert(
    fc.property(grid, grid, small, small, (before, block, top, left) => {
      const after = withBlock(before, { row: top, column: left }, block);
      for (let row = 0; row < 10; row++) {
        for (let column = 0; column < 10; column++) {
          const expected = block[row - top]?.[column - left] ?? cellAt(before, { row, column });
          expect(cellAt(after, { row, column })).toBe(expected);
        }
      }
    }),
  );
});

test("what is copied pastes as it was", () => {
  fc.assert(
    fc.property(grid, small, small, (cells, bottom, right) => {
      const block = blockIn(cells, { top: 0, left: 0, bottom, right });
      expect(fromClipboard(toClipboard(block))).toEqual(block);
    }),
  );
});

test("a search goes on from the cursor, and round to the top", () => {
  const cells = [["Pat", "pa"], [], ["x", "pat"]];
  expect(find(cells, "pat", { row: 0, column: 0 })).toEqual({ row: 2, column: 1 });
  expect(find(cells, "pat", { row: 2, column: 1 })).toEqual({ row: 0, column: 0 });
  expect(find(cells, "zz", { row: 0, column: 0 })).toBeUndefined();
});

test("wug words follow their constraints by name, and lose no marks", () => {
  const wugs = [
    ["Input", "Output", "Frequency", "A", "B", "Unused"],
    ["wug", "wuk", "", "1", "2", ""],
  ];
  expect(alignWugs(wugs, ["C", "B"])).toEqual([
    ["Input", "Output", "Frequency", "C", "B", "A"],
    ["wug", "wuk", "", "", "2", "1"],
  ]);
});

test("a quoted line break stays in its cell, and a quote that marks stress quotes nothing", () => {
  expect(fromClipboard('a\t"Max\r\nIO"\t"""x"""\r\n"pa\t\t1\r\n"ta\n')).toEqual([
    ["a", "Max IO", '"x"'],
    ['"pa', "", "1"],
    ['"ta'],
  ]);
});

test("deleting rows leaves every other candidate with the input that it had", () => {
  const inputsOf = (rows) =>
    rows.map(([, output], at) => [rows.slice(0, at + 1).findLast(([input]) => input)[0], output]);
  const starts = fc.array(fc.boolean(), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(starts, small, small, (begins, from, more) => {
      const rows = begins.map((first, at) => [first || at === 0 ? `in${at}` : "", `out${at}`]);
      const area = { top: from + 1, bottom: from + more + 1, left: 0, right: 0 };
      const after = reshapings["Delete the selected rows"]([["", ""], ...rows], area, true);
      expect(inputsOf(after.slice(1))).toEqual(inputsOf(rows).toSpliced(from, more + 1));
    }),
  );
});
