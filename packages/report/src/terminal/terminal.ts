import type { Block } from "../document.js";
import { fitWidths, splitColumns } from "../layout/fit.js";
import { type Grid, type GridColumn, rowsPast, toGrid } from "../layout/grid.js";
import { textWidth, visible, wrap } from "../layout/text.js";

/** Prose is hard to read in lines longer than this, however wide the window. */
const LONGEST_LINE = 100;

const RULES = { none: " ", solid: " │ ", dashed: " ┊ ", double: " ║ " };
const CROSSINGS = { none: "─", solid: "─┼─", dashed: "─┼─", double: "─╫─" };

export interface TerminalOptions {
  /** Without one nothing is wrapped, which suits a pipe. */
  width?: number;
  /** How to see the rest, said once, under the last table that is cut short. */
  rest?: string;
}

export function toTerminal(
  blocks: readonly Block[],
  { width = Infinity, rest }: TerminalOptions = {},
): string {
  const shown = blocks.filter((block) => block.kind !== "table" || block.preview !== 0);
  const last = shown.findLast(
    (block) => block.kind === "table" && rowsPast(block, block.preview) > 0,
  );
  const rendered = shown.map((block) =>
    render(block, width, block === last ? rest : undefined).join("\n"),
  );
  return `${rendered.filter(Boolean).join("\n\n")}\n`;
}

function render(block: Block, width: number, rest?: string): string[] {
  const prose = (text: string, indent = 0): string[] =>
    wrap(visible(text), width === Infinity ? width : Math.min(width, LONGEST_LINE) - indent);
  switch (block.kind) {
    case "heading":
    case "paragraph":
      return prose(block.text);
    case "notes":
      return block.items.map((item) => `• ${prose(item, 2).join("\n  ")}`);
    case "table":
    case "tableau": {
      const grid = toGrid(block, block.kind === "table" ? block.preview : undefined, false);
      // After the candidates, each rule of a tableau takes one character more than a table's gutter.
      const room = (columns: number): number => (grid.boxed ? width - columns + 3 : width);
      const parts = splitColumns(grid, room).map((part) =>
        (grid.boxed ? tableau : table)(part, room(part.columns.length)).join("\n"),
      );
      return [
        ...(grid.caption ? prose(grid.caption) : []),
        parts.join("\n\n"),
        ...(grid.more ? prose(rest ? `${grid.more}. ${rest}` : grid.more) : []),
      ];
    }
    case "figure":
      return [];
  }
}

function table(grid: Grid, width: number): string[] {
  const widths = fitWidths(grid, width);
  return [...grid.head, ...grid.body].flatMap((row) =>
    lines(row, widths).map((line) =>
      line
        .map((text, at) => pad(text, widths[at], grid.columns[at].align))
        .join("  ")
        .trimEnd(),
    ),
  );
}

function tableau(grid: Grid, width: number): string[] {
  const { columns, head, body, isShaded } = grid;
  const widths = fitWidths(grid, width);
  const join = (cells: string[], rules: typeof RULES): string =>
    cells.map((cell, at) => (at > 0 ? rules[columns[at].rule] : "") + cell).join("");
  const draw = (cells: string[], row?: number): string[] =>
    lines(cells, widths).map((line) => {
      const fill = (at: number): string => (row !== undefined && isShaded(row, at) ? "░" : " ");
      const padded = line.map((text, at) => pad(text, widths[at], columns[at].align, fill(at)));
      return join(padded, RULES).trimEnd();
    });
  const dashes = widths.map((each) => "─".repeat(each));
  return [...head.flatMap((cells) => draw(cells)), join(dashes, CROSSINGS), ...body.flatMap(draw)];
}

/** A row as the lines that its wrapped cells take. */
function lines(row: string[], widths: number[]): string[][] {
  const cells = row.map((text, at) => wrap(text, widths[at]));
  const height = cells.reduce((most, { length }) => Math.max(most, length), 1);
  if (height === 1) return [row];
  return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ""));
}

function pad(text: string, width: number, align: GridColumn["align"], fill = " "): string {
  const spare = width - textWidth(text);
  const before = { left: 0, center: spare >> 1, right: spare }[align];
  return fill.repeat(before) + text + fill.repeat(spare - before);
}
