export type { Scored } from "./live.js";
export { liveWorkbook, toWorkbook } from "./workbook.js";
