import { type Dataset, datasetBuilder } from "@harmonia/core";
import { counted, mention } from "@harmonia/core/authoring";
import { tellApart } from "../layouts/assemble.js";
import { limits } from "../limits.js";
import type { Log } from "../problems.js";
import { isError } from "../sheets/marks.js";
import type { Table } from "../sheets/table.js";
import { featuresOf } from "./features.js";
import { type Groups, groupColumns } from "./groups.js";
import { observationsOf } from "./observations.js";
import { expand, type ModelColumns, type RawOptions, selectRows } from "./options.js";

export type { Groups };

/** A table's own rows, and where each was counted. */
export interface CountedRows extends Pick<Table, "header" | "rows"> {
  /** Row → its tableau, or −1 if it was left out. */
  tableauOf: Int32Array;
  /** What the candidates are called, if every input has the same. They may have `{COLUMN}` in them. */
  labels?: string[];
}

/** Counts a row a token, response or word type into tableaux. */
export function tally(
  whole: Table,
  options: RawOptions & ModelColumns,
  log: Log,
): { data: Dataset; groups: Groups; counted: CountedRows } {
  const selected = selectRows(whole, options.where);
  const table = options.where?.length ? whole.select(selected) : whole;
  const inputNames = expand(table, options.input);
  if (inputNames.length === 0)
    table.refuse([
      { cause: "No input column is named.", cure: `Name it with ${mention("input")}.` },
    ]);
  const parts = inputNames.map((name) => table.levels(name));
  const inputs = table.rows.map((_, row) =>
    parts
      .map((cells) => cells[row])
      .join(" ")
      .trim(),
  );
  const blank = [...inputs.keys()].filter((row) => inputs[row] === "" || isError(inputs[row]));
  if (blank.length > 0) {
    table.refuse(
      blank.map((row) => ({
        row,
        column: inputNames[0],
        cause: `The input is ${inputs[row] || "blank"}.`,
        cure: "Fill it in.",
      })),
    );
  }
  const seen = observationsOf(table, options, inputs, log);
  if (seen.rows.length === 0) table.refuse([{ cause: "No rows are left to count." }]);
  const features = featuresOf(table, options, inputs, seen);
  const columns = groupColumns(table, options, seen.rows);
  const dividers = [
    ...parts,
    ...columns.map(({ values }) => values),
    ...features.flatMap(({ values }) => (values ? [values] : [])),
  ];
  const templated = seen.labels?.some((label) => label.includes("{"));

  const tableaux = new Map<string, { row: number; place: number; counts: number[] }>();
  const tableauOf = new Int32Array(whole.rows.length).fill(-1);
  let candidates = 0;
  for (const row of seen.rows) {
    let key = templated ? seen.candidates(row).join("\0") : "";
    for (const cells of dividers) key += `\0${cells[row]}`;
    let tableau = tableaux.get(key);
    if (!tableau) {
      tableau = { row, place: tableaux.size, counts: seen.candidates(row).map(() => 0) };
      tableaux.set(key, tableau);
      candidates += tableau.counts.length;
      if (candidates > limits.candidates)
        table.refuse([{ row, cause: `The limit is ${limits.candidates} candidates.` }]);
    }
    const { counts } = tableau;
    tableauOf[selected[row]] = tableau.place;
    seen.observe(row, (candidate, count) => {
      counts[candidate] += count;
    });
  }

  const builder = datasetBuilder(
    tellApart(
      features.map(({ name }) => name),
      log,
    ),
  );
  for (const { row, counts } of tableaux.values()) {
    builder.tableau(inputs[row]);
    seen.candidates(row).forEach((surface, candidate) => {
      builder.candidate({ surface });
      for (const [column, { marks }] of features.entries())
        builder.violation(column, marks(row, candidate));
      builder.observe(surface, counts[candidate]);
    });
  }
  log.assume(
    `${counted(seen.rows.length, "row is", "rows are")} counted into ${counted(tableaux.size, "tableau", "tableaux")}.`,
  );
  if (options.differences?.length) {
    log.assume(`A positive difference favours the candidate "${seen.labels?.[0]}".`);
  }
  const firsts = Array.from(tableaux.values(), ({ row }) => row);
  const groups = columns.map(({ values, numbers, ...rest }) => ({
    ...rest,
    values: firsts.map((row) => values[row]),
    ...(numbers && { numbers: firsts.map((row) => numbers[row]) }),
  }));
  const { header, rows } = whole;
  return {
    data: builder.finish(),
    groups,
    counted: { header, rows, tableauOf, labels: seen.labels },
  };
}
