import stringWidth from "string-width";
import type { Block, Table } from "../document.js";
import { formatCell } from "../numbers.js";

export function toTerminal(blocks: readonly Block[]): string {
  return `${blocks.flatMap(render).join("\n\n")}\n`;
}

function render(block: Block): string[] {
  switch (block.kind) {
    case "heading":
    case "paragraph":
      return [block.text];
    case "notes":
      return block.items.length > 0 ? [block.items.map((item) => `• ${item}`).join("\n")] : [];
    case "table":
      return [renderTable(block)];
    case "figure":
      return [];
  }
}

function renderTable({ caption, columns, rows, preview }: Table): string {
  const shown = rows.slice(0, preview);
  const body = shown.map((row) => row.map((cell, at) => formatCell(cell, columns[at].format)));
  const grid = [columns.map(({ header }) => header), ...body];
  const widths = columns.map((_, at) =>
    grid.reduce((widest, row) => Math.max(widest, stringWidth(row[at])), 0),
  );
  const numeric = columns.map((_, at) => shown.some((row) => typeof row[at] !== "string"));
  const pad = (text: string, at: number): string => {
    const padding = " ".repeat(widths[at] - stringWidth(text));
    return numeric[at] ? padding + text : text + padding;
  };
  const lines = grid.map((row) => row.map(pad).join("  ").trimEnd());
  if (shown.length < rows.length) lines.push(`… and ${rows.length - shown.length} more rows`);
  return [...(caption ? [caption] : []), ...lines].join("\n");
}
