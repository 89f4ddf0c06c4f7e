import type { Cell, Table } from "@harmonia/report";
import type { LoadedTrials } from "../inputs/trials.js";
import { rowsTable } from "../shared/rows.js";

interface Form {
  tableau: number;
  output: string;
  predicted: number;
  average?: number;
}

/** For each of the user's rows, its tableau, or null if it was left out. */
export function rowTableaux({ counted }: LoadedTrials): (number | null)[] | undefined {
  return counted && Array.from(counted.tableauOf, (tableau) => (tableau < 0 ? null : tableau));
}

/** Each of the user's rows, once for each of its candidates. Tableaux have just their inputs. */
export function candidateRows(
  name: "fitted" | "new-data",
  { data, counted }: LoadedTrials,
  forms: readonly Form[],
): Table {
  const { header, rows, tableauOf } = counted ?? {
    header: ["input"],
    rows: Array.from(data.tableauWord, (word) => [data.words[word]]),
    tableauOf: data.tableauWord.map((_, tableau) => tableau),
  };
  const pairs = rows.flatMap((row, at) => {
    const tableau = tableauOf[at];
    const own =
      tableau < 0 ? [] : forms.slice(data.surfaceStart[tableau], data.surfaceStart[tableau + 1]);
    return own.map((form) => ({ row, form }));
  });
  const added = ["candidate", "predicted", ...(name === "new-data" ? ["average"] : [])];
  const cells = pairs.map(({ form: { output, predicted, average = null } }): Cell[] =>
    [output, predicted, average].slice(0, added.length),
  );
  return rowsTable(name, { header, rows: pairs.map(({ row }) => row) }, added, cells);
}
