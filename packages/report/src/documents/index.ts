export * from "./files.js";
export * from "./html.js";
export * from "./html-style.js";
export * from "./latex.js";
export * from "./markdown.js";
export * from "./typst.js";
export * from "./word.js";
export type { LinkedFigures } from "./writer.js";
