import { type Dataset, denseRow } from "@harmonia/core";
import { type FileError, type Reading, type ReadOptions, readTableaux } from "../src/index.js";

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const read = (text: string, options?: ReadOptions): Promise<Reading> =>
  readTableaux(utf8(text), options);

/** Rows written with | between cells, as a tab file. */
export const tabs = (...rows: string[]): string => `${rows.join("\n").replaceAll("|", "\t")}\n`;

/** Each tableau as a line: `input: candidate=count [violations], …`. */
export function outline(data: Dataset): string[] {
  return Array.from(data.tableauWord, (word, tableau) => {
    const rows = [];
    for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
      rows.push(
        `${data.parses[row]}=${data.counts[data.rowSurface[row]]} [${denseRow(data, row)}]`,
      );
    }
    return `${data.words[word]}: ${rows.join(", ")}`;
  });
}

/** The error of a reading that must fail. */
export function refusal(reading: Promise<unknown>): Promise<FileError> {
  return reading.then(
    () => Promise.reject(new Error("The file was read without complaint.")),
    (error) => (error.name === "InputError" ? error : Promise.reject(error)),
  );
}
