export * from "./draw.js";
export * from "./export/pdf.js";
export * from "./export/png.js";
