import { GUTTER, pageWidths, spansPages, turnedColumns } from "../layout/fit.js";
import type { Grid, GridColumn } from "../layout/grid.js";
import { writeHead } from "../layout/small-capitals.js";
import { CELL_SIZE } from "./word-styles.js";
import { KEEP_WITH_NEXT, paragraph, run, setting } from "./word-text.js";

/** In twentieths of a point, as Word measures pages. */
export const TEXT_WIDTH = 9600;

const SHADING = '<w:shd w:val="clear" w:fill="D9D9D9"/>';

function line(side: string, rule: GridColumn["rule"]): string {
  if (rule === "none") return setting(side, "nil");
  return `<w:${side} w:val="${rule === "solid" ? "single" : rule}" w:sz="4"/>`;
}

/** A table's XML, a row at a time. */
export function* wordTable(grid: Grid): Generator<string> {
  const { boxed, columns, head, body, isShaded } = grid;
  const turned = turnedColumns(grid);
  const together = !spansPages(grid);
  const characters = pageWidths(grid).map((width) => width + GUTTER + 1);
  // A table that is still too wide is set in smaller type.
  const unit = Math.min(115, TEXT_WIDTH / characters.reduce((sum, width) => sum + width, 0));
  const halfPoints = Math.max(8, Math.floor(unit / 5.5));
  const size = halfPoints < CELL_SIZE ? setting("sz", halfPoints) : "";
  const widths = characters.map((width) => Math.floor(width * unit));
  const tallest = columns.reduce(
    (most, { width }, at) => Math.max(most, turned[at] ? width + 2 : 0),
    0,
  );
  const margin = `w:w="${Math.floor(unit * 0.7)}" w:type="dxa"`;
  // A cell names only those of its lines that differ from the table's, which keeps the file small.
  const lines = boxed
    ? ["top", "left", "bottom", "right", "insideH", "insideV"]
    : ["top", "bottom"];
  const unusual = (side: string, rule: GridColumn["rule"]): string =>
    rule === (boxed ? "solid" : "none") ? "" : line(side, rule);
  yield `<w:tbl><w:tblPr><w:tblW w:w="${widths.reduce((sum, width) => sum + width, 0)}" w:type="dxa"/>
<w:tblBorders>${lines.map((side) => line(side, "solid")).join("")}</w:tblBorders><w:tblLayout w:type="fixed"/>
<w:tblCellMar><w:left ${margin}/><w:right ${margin}/></w:tblCellMar></w:tblPr>
<w:tblGrid>${widths.map((width) => `<w:gridCol w:w="${width}"/>`).join("")}</w:tblGrid>`;

  const sides = columns.map(({ rule }, at) => ({
    left: unusual("left", rule),
    right: unusual("right", (columns[at + 1] ?? columns[0]).rule),
  }));
  const plain = (text: string): string => run(text, size);
  const small = (text: string): string => run(text, `<w:smallCaps/>${size}`);
  for (const [place, texts] of [...head, ...body].entries()) {
    const row = place - head.length;
    const ruled = row === -1 || (boxed && row >= 0);
    const below = unusual("bottom", row === -1 && boxed ? "double" : ruled ? "solid" : "none");
    const keep = together && row < body.length - 1 ? KEEP_WITH_NEXT : "";
    const cells = texts.map((text, at) => {
      const sideways = place === 0 && turned[at];
      const borders = sides[at].left + below + sides[at].right;
      const cell = [
        `<w:tcW w:w="${widths[at]}" w:type="dxa"/>`,
        borders && `<w:tcBorders>${borders}</w:tcBorders>`,
        row >= 0 && isShaded(row, at) ? SHADING : "",
        sideways ? setting("textDirection", "btLr") : "",
        place === 0 ? setting("vAlign", sideways ? "center" : "bottom") : "",
      ];
      const words = paragraph(
        row < 0 ? writeHead(grid, [place, at], plain, small) : plain(text),
        `${setting("pStyle", "Cell")}${keep}${setting("jc", sideways ? "left" : columns[at].align)}${size && `<w:rPr>${size}</w:rPr>`}`,
      );
      return `<w:tc><w:tcPr>${cell.join("")}</w:tcPr>${words}</w:tc>`;
    });
    const height = place === 0 && tallest > 0 ? setting("trHeight", Math.ceil(tallest * unit)) : "";
    yield `<w:tr><w:trPr><w:cantSplit/>${height}${row < 0 ? "<w:tblHeader/>" : ""}</w:trPr>${cells.join("")}</w:tr>`;
  }
  yield "</w:tbl>";
}
