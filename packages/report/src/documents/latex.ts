import type { Document, FigureBlock } from "../document.js";
import {
  fitWidths,
  PAGE_WIDTH,
  shrinkage,
  spansPages,
  totalWidth,
  turnedColumns,
} from "../layout/fit.js";
import type { Grid } from "../layout/grid.js";
import { writeHead } from "../layout/small-capitals.js";
import { GLYPHS, PACKAGES, prose, tex } from "./latex-text.js";
import { type LinkedFigures, writeBlocks } from "./writer.js";

const PREAMBLE = String.raw`% !TEX program = xelatex
% Compile twice with xelatex or lualatex. Any font will do in place of Charis SIL.
\documentclass{article}
\usepackage[margin=2.2cm]{geometry}
\usepackage{parskip}
${PACKAGES}
\IfFontExistsTF{CharisSIL-Regular.ttf}
  {\setmainfont{CharisSIL}[Extension=.ttf, UprightFont=*-Regular, BoldFont=*-Bold, Ligatures=TeXOff]}
  {\setmainfont{DejaVuSerif}[Extension=.ttf, BoldFont=*-Bold, Scale=0.9, Ligatures=TeXOff]}
\setlength{\dashlinedash}{2pt}
\setlength{\dashlinegap}{2pt}
\setlength{\arrayrulewidth}{0.6pt}
\setlength{\LTleft}{0pt}
\renewcommand{\arraystretch}{1.2}
\raggedright`;

const FRAGMENT_NOTE = `% For xelatex or lualatex, with these lines in your preamble:
${PACKAGES.replace(/^/gm, "%   ")}`;

const RULES = { none: "", solid: "|", dashed: ":", double: "||" };

/**
 * A document for xelatex or lualatex, or a fragment of one.
 *
 * @example
 * toLatex({ blocks: tableauBlocks(data, { grammar }), fragment: true });
 */
export function toLatex(
  { title, blocks, fragment }: Document,
  { figurePath }: LinkedFigures = {},
): string {
  const parts = writeBlocks(blocks, {
    heading: (text: string): string => `\\subsection*{${tex(text)}}`,
    paragraph: prose,
    notes: (items: string[]): string =>
      environment(
        "itemize",
        "",
        items.map((item) => `\\item ${prose(item)}`),
      ),
    grid: table,
    figure:
      figurePath &&
      ((block: FigureBlock): string =>
        together([
          `\\includegraphics[max size={\\linewidth}{0.85\\textheight}]{${figurePath(block)}}\\par`,
          `{\\small ${tex(block.caption)}\\par}`,
        ])),
  });
  const body = [...(title ? [`\\section*{${prose(title)}}`] : []), ...parts];
  const whole = fragment
    ? [FRAGMENT_NOTE, GLYPHS, ...body]
    : [PREAMBLE, GLYPHS, "\\begin{document}", ...body, "\\end{document}"];
  return `${whole.join("\n\n")}\n`;
}

function table(grid: Grid): string {
  const { caption, boxed, columns, head, body, isShaded } = grid;
  const turned = turnedColumns(grid);
  const widths = fitWidths(grid, boxed ? Infinity : PAGE_WIDTH);
  const whole = Math.max(PAGE_WIDTH, totalWidth(widths));
  const specs = columns.map(({ rule, align, width }, at) => {
    const paragraph = `>{\\ragged${align === "right" ? "left" : "right"}\\arraybackslash}p`;
    const share = `{${(widths[at] / whole).toFixed(3)}\\linewidth}`;
    return RULES[rule] + (widths[at] < width ? paragraph + share : align[0]);
  });
  const spec = `{${specs.join("")}${boxed ? "|" : ""}}`;
  const row = (cells: string[]): string => `${cells.join(" & ")} \\\\`;
  const name = (line: number, at: number): string => {
    const text = writeHead(grid, [line, at], tex, (word) => `\\textsc{${word}}`);
    return line === 0 && turned[at] ? `\\rotatebox{90}{${text} }` : text;
  };
  const top = [
    boxed ? "\\hline" : "\\toprule",
    ...head.map((cells, line) => row(cells.map((_, at) => name(line, at)))),
    boxed ? "\\hline\\hline" : "\\midrule",
  ];
  const rows = body.map((cells, line) => {
    const shade = (at: number): string => (isShaded(line, at) ? "\\cellcolor{black!15}" : "");
    return row(cells.map((text, at) => shade(at) + tex(text))) + (boxed ? " \\hline" : "");
  });
  const rest = boxed ? rows : [...rows, "\\bottomrule"];
  const above = caption ? [`${tex(caption)}\\par\\nopagebreak\\smallskip`] : [];
  if (spansPages(grid)) {
    const long = environment("longtable", spec, [...top, "\\endhead", ...rest]);
    // Only a box can be scaled, and a box cannot break across pages.
    const [size, skip, gap] = [9, 11, 4].map(
      (points) => `{${(points * shrinkage(grid)).toFixed(1)}pt}`,
    );
    const type = `\\fontsize${size}${skip}\\selectfont\\setlength{\\tabcolsep}${gap}`;
    return [...above, `{${type}\n${long}}`].join("\n");
  }
  const tabular = environment("tabular", spec, [...top, ...rest]);
  return together([
    ...above,
    environment("adjustbox", "{max width=\\linewidth}", ["\\small", tabular]),
  ]);
}

function together(lines: string[]): string {
  return `\\noindent${environment("minipage", "{\\linewidth}", lines)}\\medskip`;
}

function environment(name: string, argument: string, lines: string[]): string {
  return [`\\begin{${name}}${argument}`, ...lines, `\\end{${name}}`].join("\n");
}
