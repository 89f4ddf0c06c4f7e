export { officeFile, type Part } from "./archive.js";
export { checkSize, columnName, type Sheet, type SheetCell } from "./sheet.js";
export { toXlsx } from "./xlsx.js";
