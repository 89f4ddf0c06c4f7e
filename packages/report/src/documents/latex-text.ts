import { visible } from "../layout/text.js";

/** The packages that tableaux need. `arydshln` must come after the others. */
export const PACKAGES = String.raw`\usepackage{fontspec}
\usepackage[table]{xcolor}
\usepackage[export]{adjustbox}
\usepackage{array, booktabs, longtable}
\usepackage{arydshln}`;

/**
 * TeX has no fallback between fonts, and drops in silence what a font lacks. So `\glyphs` sets its
 * text in the first font that has all of it, and stops with an error if none has.
 */
export const GLYPHS = String.raw`\ifdefined\glyphs\else
% \glyphs uses these fonts for what yours lacks. For another script, add a font that has it.
\def\glyphfonts{}\ExplSyntaxOn
\clist_map_inline:nn{CharisSIL-Regular.ttf, DejaVuSans.ttf, FandolSong-Regular.otf, DroidSansFallbackFull.ttf}
  {\IfFontExistsTF{#1}{\expandafter\newfontfamily\csname glyphs#1\endcsname{#1}[Scale=MatchLowercase]\clist_put_right:Nn\glyphfonts{#1}}{}}
\protected\def\glyphs#1{{\clist_map_inline:Nn\glyphfonts{\tl_map_inline:nn{#1}
  {\iffontchar\font${"`"}####1\else\use:c{glyphs##1}\fi}}\tracinglostchars=3\relax#1}}
\ExplSyntaxOff\fi`;

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
};

/** A word with its diacritics, or any other character with its own. */
const UNIT = /[\p{L}\p{M}]+|.\p{M}*/gu;
const IN_EVERY_FONT = /^[ -~À-ÿ±×–—‘’“”…]*$/;
const SPECIAL = /^[\\~^{}$&#_%]/;

/** Text as LaTeX that prints just that text. */
export function tex(text: string): string {
  return (
    visible(text)
      .replace(UNIT, unit)
      // After \\ or \item, these would be read as part of the command.
      .replace(/^\s*[[*]/, "{}$&")
      // A paper's font would make dashes, quotes or ¡ of these.
      .replace(/-(?=-)|[!?`](?=`)|'(?=')/g, "$&{\\kern0pt}")
  );
}

function unit(text: string): string {
  if (SPECIAL.test(text)) return (COMMANDS[text[0]] ?? `\\${text[0]}`) + unit(text.slice(1));
  // LuaTeX takes this character for a fault in the file.
  return IN_EVERY_FONT.test(text) ? text : `\\glyphs{${text.replace("\ufffd", "^^^^fffd")}}`;
}

/** Running text, in which a checksum or a path may break across lines. */
export function prose(text: string): string {
  return text
    .split(/(?<=[!-~]{24}[/\\])(?=[!-~])|(?<=(?:^|\s)[\da-f]{32})(?=[\da-f]{32})/)
    .map(tex)
    .join("\\penalty500{}");
}
