import type { Block, FigureBlock, Table } from "../document.js";
import { type Grid, toGrid } from "../layout/grid.js";
import { withTrueMinus } from "../numbers.js";

/** Nobody reads more rows than this, and typesetters are slow on them. */
const MOST_ROWS = 1000;

/** What a format makes of each kind of block. */
export interface Writer<Part> {
  heading(text: string): Part;
  paragraph(text: string): Part;
  notes(items: string[]): Part;
  grid(grid: Grid): Part;
  /** Follows a table that was cut short. By default a paragraph. */
  more?(text: string, table: Table): Part;
  /** A format that was given no way to show figures leaves them out. */
  figure?(block: FigureBlock): Part;
}

/** Where the file of each figure is, relative to the document. */
export interface LinkedFigures {
  figurePath?(block: FigureBlock): string;
}

export function writeBlocks<Part>(blocks: readonly Block[], writer: Writer<Part>): Part[] {
  return blocks.flatMap((block): Part[] => {
    switch (block.kind) {
      case "heading":
        return [writer.heading(block.text)];
      case "paragraph":
        return [writer.paragraph(withTrueMinus(block.text))];
      case "notes":
        return block.items.length > 0 ? [writer.notes(block.items)] : [];
      case "figure":
        return writer.figure ? [writer.figure(block)] : [];
      default: {
        const grid = toGrid(block, MOST_ROWS);
        if (!grid.more || block.kind !== "table") return [writer.grid(grid)];
        return [writer.grid(grid), writer.more?.(grid.more, block) ?? writer.paragraph(grid.more)];
      }
    }
  });
}
