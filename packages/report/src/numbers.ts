import type { Cell, Column } from "./document.js";

export function formatCell(cell: Cell, format: Column["format"] = 2): string {
  if (typeof cell === "string") return cell;
  if (cell === null || Number.isNaN(cell)) return "–";
  if (format === "count") return cell.toLocaleString("en", { maximumFractionDigits: 3 });
  if (format === "percent") return `${(100 * cell).toFixed(0)}%`;
  if (format === "p") return cell < 0.001 ? "< 0.001" : cell.toFixed(3);
  return cell.toFixed(format).replace(/^-(?=[0.]*$)/, "");
}
