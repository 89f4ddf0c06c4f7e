import { type Grammar, InputError } from "@harmonia/core";
import {
  checkFileSize,
  type FileGrid,
  readApriori,
  readGrammar,
  readGrid,
  readTableaux,
  type SourceOptions,
  writeTableaux,
} from "@harmonia/corpus";
import { type PackedGrid, pack } from "../grid/packed.js";

export interface Opened extends Omit<FileGrid, "grid"> {
  grid: PackedGrid;
  /** A Praat file's. */
  grammar?: Grammar;
  /** What was assumed in turning a Praat file into cells. */
  notes: string[];
}

/** A file's cells. A second file is a Praat grammar's pairs. */
export async function open([file, second]: File[], given: SourceOptions = {}): Promise<Opened> {
  const bytes = await bytesOf(file);
  const pairs = second && { bytes: await bytesOf(second), name: second.name };
  const options = { ...given, name: file.name, pairs };
  const cells = await readGrid(bytes, options);
  if (cells.grid.length === 0) throw new InputError(`${file.name} is empty.`);
  const isTable = cells.separator !== undefined || cells.sheets.length > 0;
  if (isTable && second) {
    throw new InputError(
      "Open one file at a time, or a Praat OTGrammar with its PairDistribution.",
    );
  }
  const reading = isTable ? undefined : await readTableaux(bytes, options);
  return {
    ...cells,
    grid: pack(cells.grid),
    grammar: reading?.grammar,
    notes: reading?.assumptions ?? [],
  };
}

export async function openGrammar(file: File): Promise<Grammar> {
  return readGrammar(await bytesOf(file), { name: file.name });
}

/** Tableaux of any layout, as cells under one row of headers. */
export async function openAsDataFrame(file: File): Promise<string[][]> {
  const { data } = await readTableaux(await bytesOf(file), { name: file.name });
  const { content } = await writeTableaux(data, "data-frame");
  return (await readGrid(new TextEncoder().encode(content as string), { encoding: "utf-8" })).grid;
}

/** A-priori rankings in either layout, a ranking a line. */
export async function openApriori(file: File): Promise<string> {
  return (await readApriori(await bytesOf(file), { name: file.name })).join("\n");
}

/** A table as text. It keeps its separator, which may settle whether 1.000 is a thousand. */
export async function openAsText(file: File): Promise<string> {
  const { grid, separator = "\t" } = await readGrid(await bytesOf(file), { name: file.name });
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return grid.map((row) => row.map(quoted).join(separator)).join("\n");
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}
