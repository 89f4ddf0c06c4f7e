export {
  type DocumentFiles,
  type DocumentFormat,
  documentFiles,
  type FigureMaker,
} from "./files.js";
export { blocksToHtml, type InlineFigures, toHtml } from "./html.js";
export { REPORT_STYLE } from "./html-style.js";
export { toLatex } from "./latex.js";
export { toMarkdown } from "./markdown.js";
export { toTypst } from "./typst.js";
export { type EmbeddedFigures, toWord } from "./word.js";
export type { LinkedFigures } from "./writer.js";
