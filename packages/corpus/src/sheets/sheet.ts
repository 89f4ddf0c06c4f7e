/** A row that is not blank. Its cells are trimmed, and it ends at its last filled cell. */
export interface Row {
  /** Counted from 1, blank rows included. */
  number: number;
  cells: string[];
  /** The rest of the row, for a reader that asked for numbers. Good until the next row is read. */
  numbers?: RowNumbers;
}

/** Cells that are plain numbers: how many are just "0", and the columns and values of the others. */
export interface RowNumbers {
  readonly zeros: number;
  readonly size: number;
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

/** A grid of text, whether from a text file, a workbook or an editor. */
export interface Sheet {
  /** Only a workbook's sheets have names. */
  name?: string;
  hidden?: boolean;
  /** Only a text file has a separator. */
  separator?: string;
  /**
   * Starts again from the top at each call, and never holds a large file's rows all at once. A row
   * that has only plain numbers from the column `numbersFrom` on may give them as its `numbers`.
   */
  rows(numbersFrom?: number): Iterable<Row>;
}

/** How a file was saved. Each setting is found from the content unless it is given. */
export interface SourceOptions {
  /** What messages call the file. */
  name?: string;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  /** A WHATWG encoding label, such as `macintosh` or `shift_jis`. */
  encoding?: string;
  /** The decimal mark, which settles whether 1,000 is a thousand. */
  decimal?: "point" | "comma";
  /** Reads every row, column and value as it stands, though it may look like a total or a slip. */
  asWritten?: boolean;
}

export function gridSheet(grid: readonly (readonly string[])[], name?: string): Sheet {
  return {
    name,
    *rows(): Iterable<Row> {
      for (const [index, row] of grid.entries()) {
        const cells = dropTrailingBlanks(Array.from(row, (cell) => trim(cell ?? "")));
        if (cells.length > 0) yield { number: index + 1, cells };
      }
    },
  };
}

export function dropTrailingBlanks(cells: string[]): string[] {
  while (cells.length > 0 && cells[cells.length - 1] === "") cells.pop();
  return cells;
}

/** Also drops the zero-width spaces that pasting from a web page leaves. */
export function trim(cell: string): string {
  return (cell.includes("\u200b") ? cell.replaceAll("\u200b", "") : cell).trim();
}

/** The first rows, which are all that is needed to recognise a layout. */
export function headOf(sheet: Sheet, count = 80): Row[] {
  const head: Row[] = [];
  for (const row of sheet.rows()) if (head.push(row) === count) break;
  return head;
}

export function* rowsAfter(sheet: Sheet, number: number): Iterable<Row> {
  for (const row of sheet.rows()) if (row.number > number) yield row;
}

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column !== undefined && column < cells.length ? cells[column] : "";
}

/** A header as it is compared: `Tab_Prob` and `tab.prob` are one. */
export function headerKey(header: string): string {
  return header
    .normalize()
    .toLowerCase()
    .replace(/[\s._:-]/g, "");
}

/**
 * R's `write.table` names the rows but gives that column no header, not even a blank one. Names
 * other than numbers are looked for only where a first column of distinct words could be nothing else.
 */
export function alignHeader(header: Row, body: readonly Row[], anyNames = false): Row {
  const numbered = ({ cells }: Row): boolean =>
    cells.length === header.cells.length + 1 &&
    (anyNames ? cells[0] !== "" : /^\d+$/.test(cells[0]));
  const distinct = new Set(body.map(({ cells }) => cells[0])).size === body.length;
  const shifted = header.cells[0] !== "" && body.length > 1 && distinct && body.every(numbered);
  return shifted ? { ...header, cells: ["", ...header.cells] } : header;
}
