import type * as Docx from "docx";
import { GUTTER, pageWidths, spansPages, turnedColumns } from "../layout/fit.js";
import type { Grid } from "../layout/grid.js";

/** In twentieths of a point, as Word measures pages. */
export const TEXT_WIDTH = 9600;

const LINES = {
  none: { style: "nil" },
  solid: { style: "single", size: 4 },
  dashed: { style: "dashed", size: 4 },
  double: { style: "double", size: 4 },
} as const;

/** The library is passed in because it is loaded only when a Word file is wanted. */
export function wordTable(docx: typeof Docx, grid: Grid): Docx.Table {
  const { boxed, columns, head, body, isShaded } = grid;
  const turned = turnedColumns(grid);
  const together = !spansPages(grid);
  const all = [...head, ...body];
  const characters = pageWidths(grid).map((width) => width + GUTTER + 1);
  // A table that is still too wide is set in smaller type.
  const unit = Math.min(110, TEXT_WIDTH / characters.reduce((sum, width) => sum + width, 0));
  const size = Math.max(8, Math.min(20, Math.floor(unit / 5)));
  const widths = characters.map((width) => Math.floor(width * unit));
  const tallest = columns.reduce(
    (most, { width }, at) => Math.max(most, turned[at] ? width + 2 : 0),
    0,
  );

  const rows = all.map((cells, line) => {
    const row = line - head.length;
    const last = line === all.length - 1;
    const below =
      row === -1 && boxed ? "double" : row === -1 || last || (boxed && row >= 0) ? "solid" : "none";
    const children = cells.map((text, at) => {
      const words = new docx.Paragraph({
        children: [new docx.TextRun({ text, size })],
        alignment: line === 0 && turned[at] ? "left" : columns[at].align,
        run: { size },
        spacing: { before: 20, after: 20 },
        keepNext: together && !last,
      });
      return new docx.TableCell({
        children: [words],
        width: { size: widths[at], type: "dxa" },
        borders: {
          top: line === 0 ? LINES.solid : undefined,
          bottom: LINES[below],
          left: LINES[columns[at].rule],
          right: LINES[columns[at + 1]?.rule ?? columns[0].rule],
        },
        ...(row >= 0 && isShaded(row, at) && { shading: { type: "clear", fill: "D9D9D9" } }),
        ...(line === 0 &&
          (turned[at]
            ? { textDirection: "btLr", verticalAlign: "center" }
            : { verticalAlign: "bottom" })),
      });
    });
    const height =
      line === 0 && tallest > 0
        ? { value: Math.ceil(tallest * unit), rule: "atLeast" as const }
        : undefined;
    return new docx.TableRow({
      children,
      height,
      tableHeader: row < 0 || undefined,
      cantSplit: true,
    });
  });
  return new docx.Table({
    rows,
    columnWidths: widths,
    width: { size: widths.reduce((sum, width) => sum + width, 0), type: "dxa" },
    layout: "fixed",
    borders: docx.TableBorders.NONE,
    margins: { left: Math.floor(unit * 0.7), right: Math.floor(unit * 0.7) },
  });
}
