import type { Dataset, Grammar } from "@harmonia/core";
import { type Written, type WrittenFormat, writeTableaux } from "@harmonia/corpus";
import type { Document } from "@harmonia/report";
import { type Scored, toWorkbook } from "@harmonia/report/spreadsheet";

export function writeData(
  data: Dataset,
  format: WrittenFormat,
  grammar?: Grammar,
): Promise<Written> {
  return writeTableaux(data, format, { grammar });
}

export function writeWorkbook(document: Document, scored?: Scored): Uint8Array {
  return toWorkbook(document, scored);
}
