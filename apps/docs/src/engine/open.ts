import { type Dataset, type Grammar, InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import {
  checkFileSize,
  decodeText,
  type FileGrid,
  readGrammar,
  readGrid,
  readTableaux,
  type SourceOptions,
  writeTableaux,
} from "@harmonia/corpus";
import { delimited } from "../grid/delimited.js";
import { type PackedGrid, pack } from "../grid/packed.js";
import { underWugHeaders } from "../grid/wug-headers.js";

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

/** Tableaux of any layout, as cells under one row of headers, with the full names of these constraints. */
export async function openWugs(
  file: File,
  { constraints, shortNames }: Pick<Dataset, "constraints" | "shortNames">,
): Promise<string[][]> {
  const [bytes, options] = [await bytesOf(file), { name: file.name }];
  if (constraints.length === 0) return underWugHeaders((await readGrid(bytes, options)).grid);
  const { data } = await readTableaux(bytes, options);
  const fullName = new Map(
    [...shortNames, ...constraints].map((name, at) => [name, constraints[at % constraints.length]]),
  );
  const names = data.constraints.map(
    (name, at) => fullName.get(name) ?? fullName.get(data.shortNames[at]) ?? name,
  );
  const lacking = constraints.filter((name) => !names.includes(name));
  if (lacking.length > 0) {
    throw new InputError(
      `${file.name} has no column for ${listNames(lacking)}. Add one, even if it is empty, so that no violation is missed.`,
    );
  }
  const { content } = await writeTableaux(
    { ...data, constraints: names, shortNames: names },
    "data-frame",
  );
  return (await readGrid(new TextEncoder().encode(content as string), { encoding: "utf-8" })).grid;
}

/** A text file as it stands, or a workbook's sheet with tabs between its cells. */
export async function openAsText(
  file: File,
  given: SourceOptions = {},
): Promise<{ text: string } & Partial<Pick<FileGrid, "sheet" | "sheets">>> {
  const [bytes, options] = [await bytesOf(file), { ...given, name: file.name }];
  if (!/\.(xlsx?|xlsm|ods)$/i.test(file.name))
    return { text: (await decodeText(bytes, options)).replace(/\r\n?/g, "\n") };
  const { grid, sheet, sheets } = await readGrid(bytes, options);
  return { text: delimited(grid, "\t"), sheet, sheets };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}
