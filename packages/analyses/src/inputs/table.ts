import { readTable, type Table } from "@harmonia/corpus";
import type { Host } from "../host.js";
import { type Given, pick, withFields } from "../parameters.js";

export const READING = "Reading the file";

/** How a file was saved, where its content does not show it. */
export const tableOptions = withFields(
  {
    sheet: {
      kind: "text",
      placeholder: "name",
      help: "the sheet of a workbook, by name or number",
    },
    encoding: {
      kind: "text",
      placeholder: "name",
      help: "the text's encoding, if not UTF-8, UTF-16 or Windows-1252",
    },
    decimal: {
      kind: "choice",
      choices: ["point", "comma"],
      placeholder: "mark",
      help: "the decimal mark, where 1,000 is ambiguous",
    },
    asWritten: {
      kind: "flag",
      default: false,
      help: "take doubtful rows, columns and values as they stand, and do not refuse them",
    },
  } as const,
  { group: READING },
);

/** A plain table with a header. */
export function loadTable(
  host: Host,
  file: string,
  options: Given<typeof tableOptions> = {},
): Promise<Table> {
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    return readTable(bytes, { name, ...pick(tableOptions, options) });
  });
}

/** A list or table with no header. */
export function loadList(host: Host, file: string): Promise<Table> {
  return host.reading(async () => {
    const { bytes, name } = await host.read(file);
    return readTable(bytes, { name, header: false });
  });
}
