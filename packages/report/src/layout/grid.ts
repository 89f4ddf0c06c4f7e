import { counted } from "@harmonia/core/authoring";
import type { Cell, Column, Table, TableauBlock } from "../document.js";
import { formatCell, typesetCell } from "../numbers.js";
import { longest, visible } from "./text.js";

/** A table or tableau as cells of text, so that each format has one thing to draw. */
export interface Grid {
  caption?: string;
  /** A tableau has every line drawn; a table has only horizontal rules. */
  boxed: boolean;
  columns: GridColumn[];
  head: string[][];
  body: string[][];
  isShaded(row: number, column: number): boolean;
  /** Says how many rows were left out. */
  more?: string;
}

export interface GridColumn {
  align: "left" | "center" | "right";
  /** The line on its left. */
  rule: "none" | "solid" | "dashed" | "double";
  /** The width of its widest cell, in characters. */
  width: number;
}

const HAND = "☞";

type Format = (cell: Cell, format?: Column["format"]) => string;
type Unmeasured = Omit<Grid, "columns"> & { columns: Omit<GridColumn, "width">[] };

/** Only a table is cut to `mostRows`: a tableau without all its candidates would mislead. */
export function toGrid(block: Table | TableauBlock, mostRows?: number, typeset = true): Grid {
  const number = typeset ? typesetCell : formatCell;
  const format: Format = (cell, style) =>
    typeof cell === "string" ? visible(cell) : number(cell, style);
  const grid = block.kind === "table" ? table(block, format, mostRows) : tableau(block, format);
  const rows = [...grid.head, ...grid.body];
  return {
    ...grid,
    caption: block.caption && visible(block.caption),
    columns: grid.columns.map((column, at) => ({
      ...column,
      width: longest(rows.map((row) => row[at])),
    })),
  };
}

/** How many of a table's rows are not among the first so many. */
export function rowsPast({ rows, omitted = 0 }: Table, mostRows = Infinity): number {
  return Math.max(0, rows.length - mostRows) + omitted;
}

function table(block: Table, format: Format, mostRows?: number): Unmeasured {
  const { columns, rows } = block;
  const shown = rows.slice(0, mostRows);
  const more = rowsPast(block, mostRows);
  const numeric = (at: number): boolean =>
    shown.some((row) => typeof row[at] === "number") || shown.every((row) => row[at] === null);
  return {
    boxed: false,
    columns: columns.map((_, at) => ({ align: numeric(at) ? "right" : "left", rule: "none" })),
    head: [columns.map(({ header }) => format(header))],
    body: shown.map((row) => columns.map((column, at) => format(row[at] ?? null, column.format))),
    isShaded: (): boolean => false,
    ...(more > 0 && {
      more: `… and ${counted(more, "more row")}`,
    }),
  };
}

function tableau(block: TableauBlock, format: Format): Unmeasured {
  const { input, constraints, measures, candidates } = block;
  const names = [...constraints.map(({ name }) => name), ...measures.map(({ header }) => header)];
  const weights = constraints.map(({ weight }) => format(weight ?? ""));
  return {
    boxed: true,
    columns: [
      { align: "right", rule: "solid" },
      { align: "left", rule: "none" },
      ...constraints.map(({ unranked }, at) => ({
        align: "center" as const,
        rule: at === 0 ? ("double" as const) : unranked ? ("dashed" as const) : ("solid" as const),
      })),
      ...measures.map((_, at) => ({
        align: "right" as const,
        rule: at === 0 ? ("double" as const) : ("solid" as const),
      })),
    ],
    head: [
      ["", input, ...names].map((name) => format(name)),
      ...(weights.some(Boolean) ? [["", "", ...weights, ...measures.map(() => "")]] : []),
    ],
    body: candidates.map(({ label, winner, marks, measures: values }, row) => [
      `${winner ? `${HAND} ` : ""}${letter(row)}.`,
      ...[label, ...marks].map((text) => format(text)),
      ...values.map((value, at) => format(value, measures[at].format)),
    ]),
    isShaded: (row: number, column: number): boolean =>
      column - 2 >= (candidates[row].shadedFrom ?? Infinity) && column - 2 < constraints.length,
  };
}

/** a to z, then aa, ab and so on. */
export function letter(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letter(Math.floor(index / 26) - 1) + last;
}
