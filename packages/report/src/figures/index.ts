export { type Drawing, type DrawOptions, drawFigure } from "./draw.js";
export { toPdf } from "./export/pdf.js";
export { type PngOptions, toPng } from "./export/png.js";
