import { formatCount } from "@harmonia/core/authoring";
import type { Cell, Column } from "./document.js";

/** Beyond this size, fixed notation is a row of digits that mean nothing. */
const LARGEST_FIXED = 1e15;

export function formatCell(cell: Cell, format: Column["format"] = 2): string {
  if (typeof cell === "string") return cell;
  if (cell === null || Number.isNaN(cell)) return "–";
  if (!Number.isFinite(cell)) return cell > 0 ? "∞" : "-∞";
  if (Math.abs(cell) >= LARGEST_FIXED) return cell.toExponential(2);
  if (format === "count") return formatCount(cell);
  if (format === "percent") return `${fixed(100 * cell, 0)}%`;
  if (format === "p") return cell < 0.001 ? "< 0.001" : fixed(cell, 3);
  return fixed(cell, format);
}

/** As `formatCell`, with a true minus sign. */
export function typesetCell(cell: Cell, format?: Column["format"]): string {
  return typeof cell === "string" ? cell : formatCell(cell, format).replace("-", "−");
}

/** For prose. Only a decimal that stands alone is changed, since "-2" may be someone's suffix. */
export function withTrueMinus(text: string): string {
  return text.replace(/(?<= )-(?=\d+\.\d)/g, "−");
}

function fixed(value: number, places: number): string {
  return value.toFixed(places).replace(/^-(?=[0.]*$)/, "");
}
