import type { Table as Source } from "@harmonia/corpus";
import type { Cell, Table } from "@harmonia/report";
import { OUTPUT } from "./grammar-outcome.js";

export const rowsOptions = {
  fitted: {
    kind: "flag",
    default: false,
    group: OUTPUT,
    help: "give each row of the table with its fitted probability",
  },
  newData: {
    kind: "file",
    group: OUTPUT,
    help: "also predict the rows of this table, whose speakers and words may be new",
  },
} as const;

const CAPTIONS = {
  fitted: "Each row, with its fitted probability",
  "new-data":
    'The new rows. A new speaker or word is a typical one under "predicted", and any one under "average".',
};

/** The user's own rows and columns, with more columns after them. */
export function rowsTable(
  name: keyof typeof CAPTIONS,
  { header, rows }: Pick<Source, "header" | "rows">,
  added: readonly string[],
  cells: readonly Cell[][],
): Table {
  const unlike = (wanted: string): string =>
    header.includes(wanted) ? unlike(`${wanted}_`) : wanted;
  return {
    kind: "table",
    name,
    caption: CAPTIONS[name],
    columns: [
      ...header.map((each) => ({ header: each })),
      ...added.map((each) => ({ header: unlike(each), format: 3 })),
    ],
    rows: rows.map((row, at) => [...row, ...cells[at]]),
    preview: 10,
  };
}
