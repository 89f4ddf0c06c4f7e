export type { Scored } from "./live.js";
export * from "./workbook.js";
