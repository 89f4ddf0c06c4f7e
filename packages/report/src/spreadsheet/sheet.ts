import { InputError } from "@harmonia/core";
import { letter } from "../layout/grid.js";
import { escapeMarkup } from "../layout/text.js";
import { type Style, styleIndex } from "./styles.js";

export interface StyledCell {
  /** Beside a formula, what viewers show until they recompute it. */
  value: string | number | null;
  formula?: string;
  style?: Style;
}

export type SheetCell = StyledCell | StyledCell["value"];

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  /** How many rows and columns stay in view. */
  frozen: { rows: number; columns: number };
  rows: Iterable<SheetCell[]>;
}

export const SPREADSHEET_ML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/** Excel's limits. */
export function checkSize(rows: number, columns: number): void {
  if (rows <= 2 ** 20 && columns <= 2 ** 14) return;
  throw new InputError(
    `A spreadsheet holds 1,048,576 rows and 16,384 columns, and this one needs ${rows} and ${columns}.`,
  );
}

/** A to Z, then AA, AB and so on. */
export function columnName(index: number): string {
  return letter(index).toUpperCase();
}

/** The sheet's XML, a row at a time, so that a large one never exists whole. */
export function* sheetXml({ widths, frozen, rows }: Sheet): Generator<string> {
  const names = widths.map((_, at) => columnName(at));
  const split = [
    frozen.columns > 0
      ? `xSplit="${frozen.columns}" activePane="bottomRight"`
      : 'activePane="bottomLeft"',
    `ySplit="${frozen.rows}" topLeftCell="${columnName(frozen.columns)}${frozen.rows + 1}"`,
  ];
  const pane = frozen.rows > 0 ? `<pane ${split.join(" ")} state="frozen"/>` : "";
  const columns = widths.map((width, at) => {
    const shown = Math.min(60, Math.max(8, width + 3));
    return `<col min="${at + 1}" max="${at + 1}" width="${shown}" customWidth="1"/>`;
  });
  yield `<worksheet xmlns="${SPREADSHEET_ML}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${columns.join("")}</cols><sheetData>`;
  let line = 0;
  for (const cells of rows) {
    line++;
    yield `<row r="${line}">${cells.map((cell, at) => cellXml(cell, names[at], line)).join("")}</row>`;
  }
  yield "</sheetData></worksheet>";
}

function cellXml(cell: SheetCell, column: string, line: number): string {
  if (cell === null || cell === "") return "";
  const { value, formula, style }: StyledCell = typeof cell === "object" ? cell : { value: cell };
  const isText = typeof value === "string";
  // The text format keeps -er as text even after the cell is edited.
  const open = `<c r="${column}${line}" s="${styleIndex(style ?? (isText ? "text" : "plain"))}"`;
  if (isText) {
    // Excel reads _x0041_ as an escape for A.
    const text = escapeMarkup(value).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
    return `${open} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  }
  const computed = formula ? `<f>${escapeMarkup(formula)}</f>` : "";
  if (value === null || Number.isNaN(value)) return `${open}>${computed}</c>`;
  if (!Number.isFinite(value)) return `${open} t="e">${computed}<v>#NUM!</v></c>`;
  return `${open}>${computed}<v>${value}</v></c>`;
}
