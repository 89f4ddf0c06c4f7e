import { checkFileSize, readTable, type SourceOptions, type Table } from "@harmonia/corpus";
import { type Command, Option } from "commander";
import type { Context } from "../context.js";

/** How a file was saved, where its content does not show it. */
export type TableFlags = Omit<SourceOptions, "name">;

export function addTableFlags(command: Command): Command {
  return command
    .optionsGroup("Reading the file:")
    .option("--sheet <name>", "the sheet of a workbook, by name or number")
    .option("--encoding <name>", "the text's encoding, if not UTF-8, UTF-16 or Windows-1252")
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, where 1,000 is ambiguous").choices([
        "point",
        "comma",
      ]),
    )
    .optionsGroup("Options:");
}

/** Reads a plain table with a header from a path, or from standard input for `-`. */
export function loadTable(context: Context, file: string, flags: TableFlags = {}): Promise<Table> {
  const { sheet, encoding, decimal } = flags;
  return context.reading(async () => {
    const { bytes, name } = await loadFile(context, file);
    return readTable(bytes, { name, sheet, encoding, decimal });
  });
}

/** A file's bytes and what messages call it. One that is too large is refused unread. */
export async function loadFile(
  context: Context,
  file: string,
): Promise<{ bytes: Uint8Array; name: string }> {
  const name = file === "-" ? "standard input" : file;
  return { bytes: await context.read(file, (size) => checkFileSize(size, name)), name };
}
