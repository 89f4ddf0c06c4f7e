import type { Document, FigureBlock } from "../document.js";
import { fitWidths, PAGE_WIDTH, shrinkage, spansPages, turnedColumns } from "../layout/fit.js";
import type { Grid } from "../layout/grid.js";
import { writeHead } from "../layout/small-capitals.js";
import { visible } from "../layout/text.js";
import { type LinkedFigures, writeBlocks } from "./writer.js";

// Typst's own fonts have IPA and the pointing hand, and it finds other scripts among the system's.
const PAGE = `#set page(margin: 2.2cm, numbering: "1")
#set text(size: 10.5pt)`;

/** Left alone, Typst picks a font for a letter without looking at the letter's diacritics. */
const DIACRITICS = `// These fonts supply the diacritics that yours lacks.
#show: body => context text(font: (text.font, "Charis SIL", "DejaVu Sans").flatten(), body)`;

const DEFINITIONS = `#let solid = 0.4pt
#let double = 1.2pt
#let dashed = (thickness: 0.4pt, dash: "densely-dashed")
#let shaded(body) = table.cell(fill: luma(217), body)
#let turned(body) = rotate(-90deg, reflow: true, body)
#let fitted(body) = layout(room => {
  let size = measure(body)
  let factor = calc.min(1, room.width / size.width, 22cm / size.height)
  scale(factor * 100%, reflow: true, box(width: size.width, body))
})`;

/**
 * A Typst document, or a fragment that keeps the page and font of the document that it goes in.
 *
 * @example
 * toTypst({ blocks: tableauBlocks(data, { grammar }), fragment: true });
 */
export function toTypst(
  { title, blocks, fragment }: Document,
  { figurePath }: LinkedFigures = {},
): string {
  const parts = writeBlocks(blocks, {
    heading: (text: string): string => `== #${quote(text)}`,
    paragraph: (text: string): string => `#${quote(text)}`,
    notes: (items: string[]): string => items.map((item) => `- #${quote(item)}`).join("\n"),
    grid: table,
    figure:
      figurePath &&
      ((block: FigureBlock): string =>
        `#figure(fitted(image(${quote(figurePath(block))})), numbering: none, caption: ${quote(block.caption)})`),
  });
  const heading = title ? [`= #${quote(title)}`] : [];
  const body = [...heading, ...parts].join("\n\n");
  const preamble = [!fragment && PAGE, DEFINITIONS, /\p{M}/u.test(body) && DIACRITICS];
  return `${[...preamble.filter(Boolean), body].join("\n\n")}\n`;
}

function table(grid: Grid): string {
  const { caption, boxed, columns, head, body, isShaded } = grid;
  const turned = turnedColumns(grid);
  const widths = fitWidths(grid, boxed ? Infinity : PAGE_WIDTH);
  const sizes = columns.map(({ width }, at) =>
    widths[at] < width ? `${(widths[at] * 0.53).toFixed(1)}em` : "auto",
  );
  const call = (name: string, content: string, wanted: boolean): string =>
    wanted ? `${name}(${content})` : content;
  const plain = (text: string): string => `#${quote(text)}`;
  const small = (text: string): string => `#smallcaps(${quote(text)})`;
  const names = head.flatMap((cells, line) =>
    cells.map((_, at) =>
      call("turned", `[${writeHead(grid, [line, at], plain, small)}]`, line === 0 && turned[at]),
    ),
  );
  const uprights = [...columns.map(({ rule }) => rule), boxed ? "solid" : "none"].flatMap(
    (rule, x) => (rule === "none" ? [] : [`table.vline(x: ${x}, stroke: ${rule})`]),
  );
  const across = (stroke: string): string => `table.hline(stroke: ${stroke})`;
  const [outer, inner] = boxed ? ["solid", "double"] : ["0.8pt", "solid"];
  const lines = [
    `columns: (${sizes.join(", ")},)`,
    `align: (x, y) => (${columns.map(({ align }) => align).join(", ")},).at(x) + if y == 0 { bottom } else { top }`,
    "stroke: none, inset: (x: 0.5em, y: 0.4em)",
    ...uprights,
    `table.header(${[across(outer), ...names, across(inner)].join(", ")})`,
    ...body.map((cells, line) => {
      const written = cells.map((text, at) => call("shaded", quote(text), isShaded(line, at)));
      return [...written, ...(boxed || line === body.length - 1 ? [across(outer)] : [])].join(", ");
    }),
  ];
  const drawn = `table(\n${lines.map((line) => `  ${line},\n`).join("")})`;
  const above = caption ? `#block(sticky: true, ${quote(caption)})\n` : "";
  // What is scaled cannot break across pages, so a long table is set in smaller type instead.
  const long = spansPages(grid);
  const sized = `text(size: ${(0.9 * (long ? shrinkage(grid) : 1)).toFixed(2)}em, ${drawn})`;
  return `${above}#${call("fitted", sized, !long)}`;
}

/** Inside a string nothing is markup. */
function quote(text: string): string {
  return `"${visible(text).replace(/["\\]/g, "\\$&")}"`;
}
