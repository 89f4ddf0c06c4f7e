import type { SourceOptions } from "@harmonia/corpus";
import { askOnce } from "../engine/client.js";
import { unpack } from "../grid/packed.js";
import { flagsOf } from "../results/command-line.js";
import { withFieldNames } from "../ui/text.js";
import { type ProjectState, stateOf } from "../work/project.js";
import { isTable, newWork, type Work } from "../work/work.js";
import { isPairsFile } from "./file-kinds.js";

/** New work from a file, or from a Praat pair. Only the user's own files come with `own` options. */
export async function stateFromFiles(
  given: File[],
  extras: Partial<Work>,
  own?: SourceOptions,
): Promise<{ state: ProjectState; notes?: string[] }> {
  const files = given.length === 2 && (await isPairsFile(given[0])) ? given.toReversed() : given;
  const [{ name }, second] = files;
  // Our own text is UTF-8, and saying so spares fetching the detector of encodings.
  const options = own ?? { encoding: "utf-8" };
  const { encoding } = options;
  if (!isTable(extras)) {
    const {
      text,
      sheet,
      sheets = [],
    } = await askOnce((jobs) => jobs.openAsText(files[0], options));
    const source = own && !sheet && !encoding ? [name] : undefined;
    const upload = own && { files, sheets, sheet, encoding };
    return { state: stateOf(newWork({ ...extras, name, text }), { source, upload }) };
  }
  const opened = await askOnce((jobs) => jobs.open(files, options));
  const { separator, sheet, sheets, grammar } = opened;
  const warnings = opened.warnings
    // Here the file's own ranking is used.
    .filter(({ kind }) => kind !== "praat-grammar")
    .map(({ message }) => withFieldNames(message));
  const work = newWork({
    ...{ name, separator, grammar, grid: unpack(opened.grid) },
    origin: grammar && { from: name },
    warnings: warnings.length > 0 ? warnings : undefined,
    ...extras,
  });
  const source = own && [name, ...flagsOf({ pairs: second?.name, sheet: own.sheet, encoding })];
  const upload = own && { files, sheets, sheet, encoding };
  return { state: stateOf(work, { source, upload }), notes: opened.notes.map(withFieldNames) };
}
