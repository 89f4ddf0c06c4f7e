import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { isMissing, type Pair } from "../words/lexicon.js";
import type { Wug } from "../words/wugs.js";
import { type Columns, findTable, type Grid } from "./columns.js";

export interface PairFile {
  pairs: Pair[];
  /** Only Albright and Hayes's files have these two. */
  wugs: Wug[];
  illicit: string[];
  /** Sentences on how it was read. */
  assumptions: string[];
}

const SECTION = /^(input forms|test forms|illicit sequences):?$/i;

/**
 * Reads the cells of a table of pairs, or of one of Albright and Hayes's `.in` files. A cell may
 * hold several forms, set apart by a comma, a semicolon, `~` or `/`.
 *
 * @example
 * readPairs([["stem", "past"], ["daɪv", "daɪvd ~ doʊv"]]).pairs.length; // 2
 */
export function readPairs(grid: Grid, columns: Columns = {}): PairFile {
  if (grid.some(([first = ""]) => SECTION.test(first))) return readSections(grid);
  const { rows, input, output, label, assumptions } = findTable(grid, columns);
  if (output === undefined) {
    throw new InputError(
      "Pairs need two columns, a stem and its inflected form, with a tab or a comma between them.",
    );
  }
  const pairs = rows.flatMap((cells) =>
    variantsOf(cells[output] ?? "").map((form) => ({
      input: cells[input] ?? "",
      output: form,
      label: (label !== undefined && cells[label]) || undefined,
    })),
  );
  return { pairs, wugs: [], illicit: [], assumptions };
}

/**
 * Reads the cells of a list of wugs: a stem in each row, perhaps with a form to be scored. Columns
 * headed `rating` and `count` give speakers' judgements of that form.
 *
 * @example
 * readWugs([["splɪŋ"], ["flip", "flɛpt"]]).wugs; // [{ input: "splɪŋ" }, { input: "flip", output: "flɛpt" }]
 */
export function readWugs(
  grid: Grid,
  columns: Columns = {},
): Pick<PairFile, "wugs" | "assumptions"> {
  if (grid.some(([first = ""]) => SECTION.test(first))) return readSections(grid);
  const { rows, input, output, rating, count, assumptions } = findTable(grid, columns);
  const wugs = rows.map((cells): Wug => {
    const form = output === undefined ? "" : (cells[output] ?? "");
    return {
      input: cells[input] ?? "",
      output: isMissing(form) ? undefined : form,
      rating: numberIn(cells, rating),
      count: numberIn(cells, count),
    };
  });
  return { wugs, assumptions };
}

function numberIn(cells: readonly string[], column?: number): number | undefined {
  const cell = column === undefined ? "" : (cells[column] ?? "");
  if (isMissing(cell)) return undefined;
  const value = Number(cell.replace(",", ".").replace("−", "-"));
  if (Number.isFinite(value)) return value;
  throw new InputError(
    `The row ${listNames(cells.filter(Boolean), 3)} has "${cell}" where a number should be.`,
  );
}

/** Slashes round a whole form are not a separator. */
function variantsOf(cell: string): string[] {
  if (isMissing(cell) || !/[,;~/]/.test(cell)) return [cell];
  const forms = cell.split(/[,;/]|\s~\s|(?<=\S)~(?=\S)/).map((form) => form.trim());
  return forms.some(Boolean) ? forms.filter(Boolean) : [""];
}

function readSections(grid: Grid): PairFile {
  const file: PairFile = { pairs: [], wugs: [], illicit: [], assumptions: [] };
  let section = "";
  for (const cells of grid) {
    const [first = "", second = "", , , spelling] = cells;
    const heading = SECTION.exec(first)?.[1].toLowerCase();
    if (heading) section = heading;
    else if (!first && !second) continue;
    else if (section === "input forms") {
      if (first === "end" && !second) break;
      file.pairs.push({ input: first, output: second, label: spelling || undefined });
    } else if (section && first === "end" && cells === grid.findLast((row) => row[0])) break;
    else if (section === "test forms") file.wugs.push({ input: first });
    else if (section) file.illicit.push(first);
  }
  return file;
}
