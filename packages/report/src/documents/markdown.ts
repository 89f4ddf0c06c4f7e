import type { Document, FigureBlock } from "../document.js";
import type { Grid } from "../layout/grid.js";
import { longest, textWidth, visible } from "../layout/text.js";
import { type LinkedFigures, writeBlocks } from "./writer.js";

/** GitHub's dialect, which Pandoc and Quarto also read. */
export function toMarkdown(
  { title, blocks }: Document,
  { figurePath }: LinkedFigures = {},
): string {
  const parts = writeBlocks(blocks, {
    heading: (text: string): string => `## ${inline(text)}`,
    paragraph,
    notes: (items: string[]): string => items.map((item) => `- ${paragraph(item)}`).join("\n"),
    grid: table,
    figure:
      figurePath &&
      ((block: FigureBlock): string =>
        `![](<${encodeURI(figurePath(block))}>)\n\n${paragraph(block.caption)}`),
  });
  return `${[...(title ? [`# ${inline(title)}`] : []), ...parts].join("\n\n")}\n`;
}

/** Markdown has neither shading nor lines, so ░ and ┊ stand for them. */
function table({ caption, columns, head, body, isShaded }: Grid): string {
  const [names, ...weights] = head.map((row) => row.map(inline));
  const rows = [
    names.map((name, at) => (columns[at].rule === "dashed" ? `┊ ${name}` : name)),
    ...weights,
    ...body.map((cells, row) =>
      cells.map((cell, at) => (isShaded(row, at) ? `░${inline(cell)}░` : inline(cell))),
    ),
  ];
  const widths = columns.map((_, at) => Math.max(3, longest(rows.map((row) => row[at]))));
  const dashes = columns.map(
    ({ align }, at) =>
      (align === "right" ? "-" : ":") + "-".repeat(widths[at] - 2) + (align === "left" ? "-" : ":"),
  );
  const lines = rows.toSpliced(1, 0, dashes).map((row) => {
    const padded = row.map((cell, at) => cell + " ".repeat(widths[at] - textWidth(cell)));
    return `| ${padded.join(" | ")} |`;
  });
  return (caption ? `${paragraph(caption)}\n\n` : "") + lines.join("\n");
}

function inline(text: string): string {
  return visible(text).replace(/[\\`*_{}[\]<>|#$&~^@]|(?<=-)-/g, "\\$&");
}

/** The start of a line must not look like a list, a rule or a fence either. */
function paragraph(text: string): string {
  return inline(text.trim()).replace(/^(\d+(?=[.)](?: |$))|(?=[-+=:]))/, "$1\\");
}
