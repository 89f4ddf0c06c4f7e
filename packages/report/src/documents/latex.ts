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
import { visible } from "../layout/text.js";
import { type LinkedFigures, writeBlocks } from "./writer.js";

const PREAMBLE = String.raw`% !TEX program = xelatex
% Compile twice with xelatex or lualatex. Any font with IPA will do in place of DejaVu Serif.
\documentclass{article}
\usepackage[margin=2.2cm]{geometry}
\usepackage{fontspec}
\setmainfont{DejaVuSerif}[Extension=.ttf, BoldFont=*-Bold, Scale=0.9, Ligatures=TeXOff]
\newfontfamily\symbolfont{DejaVuSans.ttf}[Scale=0.9]
\tracinglostchars=2
\usepackage[table]{xcolor}
\usepackage[export]{adjustbox}
\usepackage{array, booktabs, longtable, parskip}
\usepackage{arydshln}
\setlength{\dashlinedash}{2pt}
\setlength{\dashlinegap}{2pt}
\setlength{\arrayrulewidth}{0.6pt}
\setlength{\LTleft}{0pt}
\renewcommand{\arraystretch}{1.2}
\sloppy`;

const RULES = { none: "", solid: "|", dashed: ":", double: "||" };

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // LuaTeX takes this character for a fault in the file.
  "\ufffd": '\\symbol{"FFFD}',
};

export function toLatex({ title, blocks }: Document, { figurePath }: LinkedFigures = {}): string {
  const parts = writeBlocks(blocks, {
    heading: (text: string): string => `\\subsection*{${tex(text)}}`,
    paragraph: tex,
    notes: (items: string[]): string =>
      environment(
        "itemize",
        "",
        items.map((item) => `\\item ${tex(item)}`),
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
  const body = ["\\begin{document}", `\\section*{${tex(title)}}`, ...parts, "\\end{document}"];
  return `${[PREAMBLE, ...body].join("\n\n")}\n`;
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
  const turn = (text: string, at: number): string =>
    turned[at] ? `\\rotatebox{90}{${tex(text)} }` : tex(text);
  const top = [
    boxed ? "\\hline" : "\\toprule",
    ...head.map((cells, line) => row(cells.map(line === 0 ? turn : tex))),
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
  return `${environment("minipage", "{\\linewidth}", lines)}\\medskip`;
}

function environment(name: string, argument: string, lines: string[]): string {
  return [`\\begin{${name}}${argument}`, ...lines, `\\end{${name}}`].join("\n");
}

function tex(text: string): string {
  return (
    visible(text)
      .replace(/[\\~^\ufffd{}$&#_%]/g, (character) => COMMANDS[character] ?? `\\${character}`)
      // Text fonts lack symbols such as ☞, ≫ and ∅.
      .replace(/(?!−)[\u2200-\u2bff]\p{M}*/gu, "{\\symbolfont $&}")
      // After \\ or \item, these would be read as part of the command.
      .replace(/^\s*[[*]/, "{}$&")
  );
}
