import { escapeXml, officeFile, RELATION } from "./archive.js";
import { type Sheet, SPREADSHEET_ML, sheetXml } from "./sheet.js";
import { STYLE_SHEET } from "./styles.js";

const CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/**
 * The bytes of an .xlsx file.
 *
 * @example
 * toXlsx([{ name: "Weights", widths: [9, 9], frozen: { rows: 0, columns: 0 }, rows: [["Max", 2]] }]);
 */
export function toXlsx(sheets: Sheet[]): Uint8Array {
  const listed = sheets.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const content = [
    `<workbook xmlns="${SPREADSHEET_ML}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews>`,
    `<sheets>${listed.join("")}</sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
  ];
  return officeFile(
    "xl",
    { path: "workbook.xml", contentType: `${CONTENT}.sheet.main+xml`, content },
    [
      ...sheets.map((sheet, at) => ({
        path: `worksheets/sheet${at + 1}.xml`,
        contentType: `${CONTENT}.worksheet+xml`,
        relation: "worksheet",
        content: sheetXml(sheet),
      })),
      {
        path: "styles.xml",
        contentType: `${CONTENT}.styles+xml`,
        relation: "styles",
        content: [`<styleSheet xmlns="${SPREADSHEET_ML}">${STYLE_SHEET}</styleSheet>`],
      },
    ],
  );
}
