import { InputError } from "@harmonia/core";
import { escapeXml } from "./archive.js";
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
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnName(Math.floor(index / 26) - 1) + last;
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

/** Excel reads _x0041_ as A. That spells what XML cannot hold, and an underscore that would mislead. */
const NEEDS_CODE = /_(?=x[\da-f]{4}_)|[\p{Cc}\p{Cs}\ufffe\uffff]/giu;

function cellXml(cell: SheetCell, column: string, line: number): string {
  if (cell === null || cell === "") return "";
  const { value, formula, style }: StyledCell = typeof cell === "object" ? cell : { value: cell };
  const isText = typeof value === "string";
  // The text format keeps -er as text even after the cell is edited.
  const look = styleIndex(style ?? (isText ? "text" : "plain"));
  const open = `<c r="${column}${line}"${look > 0 ? ` s="${look}"` : ""}`;
  if (isText) {
    const text = escapeXml(value).replace(
      NEEDS_CODE,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );
    return `${open} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  }
  const computed = formula ? `<f>${escapeXml(formula)}</f>` : "";
  if (value === null || Number.isNaN(value)) return `${open}>${computed}</c>`;
  if (!Number.isFinite(value)) return `${open} t="e">${computed}<v>#NUM!</v></c>`;
  return `${open}>${computed}<v>${value}</v></c>`;
}
