import { strToU8, Zip, ZipDeflate } from "fflate";
import { escapeMarkup } from "../layout/text.js";
import { type Sheet, SPREADSHEET_ML, sheetXml } from "./sheet.js";
import { STYLE_SHEET } from "./styles.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Written here because write-excel-file cannot give a formula a value, nor SheetJS a cell a style. */
export function toXlsx(sheets: Sheet[]): Uint8Array {
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const override = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${CONTENT}.${type}+xml"/>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    override("workbook.xml", "sheet.main"),
    override("styles.xml", "styles"),
    ...paths.map((path) => override(path, "worksheet")),
  ];
  const listed = sheets.map(
    ({ name }, at) =>
      `<sheet name="${escapeMarkup(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return zip({
    "[Content_Types].xml": [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      ...types,
      "</Types>",
    ],
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": [
      `<workbook xmlns="${SPREADSHEET_ML}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews>`,
      `<sheets>${listed.join("")}</sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
    ],
    "xl/_rels/workbook.xml.rels": relations([
      ...paths.map((path) => ["worksheet", path]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": [`<styleSheet xmlns="${SPREADSHEET_ML}">${STYLE_SHEET}</styleSheet>`],
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${paths[at]}`, sheetXml(sheet)])),
  });
}

function relations(targets: string[][]): string[] {
  const each = targets.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return [
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`,
    ...each,
    "</Relationships>",
  ];
}

function zip(files: Record<string, Iterable<string>>): Uint8Array {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, pieces] of Object.entries(files)) {
    const file = new ZipDeflate(path, { level: 2 });
    // A fixed date, so that one result is always the same bytes.
    file.mtime = new Date(2000, 0);
    archive.add(file);
    let pending = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
    for (const piece of pieces) {
      pending += piece;
      if (pending.length < 2 ** 18) continue;
      file.push(strToU8(pending));
      pending = "";
    }
    file.push(strToU8(pending), true);
  }
  archive.end();
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
