import { toCsv } from "../csv.js";
import type { Block, Document, FigureBlock, Table } from "../document.js";
import { shrinkage, turnedColumns } from "../layout/fit.js";
import type { Grid } from "../layout/grid.js";
import { writeHead } from "../layout/small-capitals.js";
import { escapeMarkup } from "../layout/text.js";
import { REPORT_STYLE } from "./html-style.js";
import { writeBlocks } from "./writer.js";

/** A longer table scrolls, so that what follows it can be found. */
const ROWS_IN_VIEW = 60;

export interface InlineFigures {
  /** A figure's SVG, from `drawFigure`. */
  figureSvg?(block: FigureBlock): string;
}

/** One page that needs no other file, no script and no network. */
export function toHtml({ title, blocks, fragment }: Document, figures?: InlineFigures): string {
  const body = `${title ? `${tag("h1", title)}\n` : ""}${blocksToHtml(blocks, figures)}`;
  if (fragment) return `<style>${REPORT_STYLE}</style>\n<div class="report">\n${body}\n</div>\n`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title ?? "Harmonia")}</title>
<style>
body { max-width: 58em; margin: 2em auto; padding: 0 1em; color: #1a1a1a; background: #fff; }
body { font-family: "Charis SIL", "Gentium Plus", Cambria, "Times New Roman", serif; font-size: 17px; }${REPORT_STYLE}</style>
</head>
<body class="report">
${body}
</body>
</html>
`;
}

/** The blocks alone, to go inside an element of class `report`. */
export function blocksToHtml(blocks: readonly Block[], { figureSvg }: InlineFigures = {}): string {
  const parts = writeBlocks(blocks, {
    heading: (text: string): string => tag("h2", text),
    paragraph: (text: string): string => tag("p", text),
    notes: (items: string[]): string => `<ul>${items.map((item) => tag("li", item)).join("")}</ul>`,
    grid: table,
    more: (text: string, whole: Table): string =>
      `<p>${escapeMarkup(text)}. <a download="table.csv" href="${csvAddress(whole)}">Download the whole table</a></p>`,
    figure:
      figureSvg &&
      ((block: FigureBlock): string =>
        `<figure class="drawing">${figureSvg(block)}${tag("figcaption", block.caption)}</figure>`),
  });
  return parts.join("\n");
}

function table(grid: Grid): string {
  const { caption, boxed, columns, head, body, isShaded } = grid;
  const turned = turnedColumns(grid);
  const classes = (at: number, extra: string | false): string => {
    const { align, rule } = columns[at];
    const names = [align !== "left" && align, rule !== "none" && rule, extra].filter(Boolean);
    return names.length > 0 ? ` class="${names.join(" ")}"` : "";
  };
  const small = (text: string): string => tag("span", text, ' class="name"');
  const top = head.map((cells, line) =>
    cells.map((_, at) => {
      const name = writeHead(grid, [line, at], escapeMarkup, small);
      return line === 0 && turned[at]
        ? `<th${classes(at, "turned")}><span>${name}</span></th>`
        : `<th${classes(at, false)}>${name}</th>`;
    }),
  );
  const rest = body.map((cells, line) =>
    cells.map((text, at) => tag("td", text, classes(at, isShaded(line, at) && "shaded"))),
  );
  const rows = (all: string[][]): string =>
    all.map((cells) => `<tr>${cells.join("")}</tr>`).join("\n");
  const long = !boxed && body.length > ROWS_IN_VIEW;
  const fit = shrinkage(grid);
  const printed = fit < 1 ? ` style="--fit: ${fit.toFixed(2)}"` : "";
  return `<figure>${caption ? tag("figcaption", caption) : ""}
<div class="scroll${long ? " long" : ""}"><table class="${boxed ? "tableau" : "plain"}"${printed}>
<thead>${rows(top)}</thead>
<tbody>${rows(rest)}</tbody>
</table></div></figure>`;
}

function tag(name: string, text: string, attributes = ""): string {
  return `<${name}${attributes}>${escapeMarkup(text)}</${name}>`;
}

/** The byte order mark tells Excel that the file is UTF-8. */
function csvAddress(whole: Table): string {
  const encoded = encodeURI(`\ufeff${toCsv(whole)}`.replace(/\p{Cs}/gu, "\ufffd"));
  return `data:text/csv;charset=utf-8,${encoded.replace(/[#&]/g, encodeURIComponent)}`;
}
