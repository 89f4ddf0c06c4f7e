import { listNames, mention } from "@harmonia/core/authoring";
import { quote } from "../problems.js";
import type { Table } from "../sheets/table.js";
import type { Observations } from "./observations.js";
import { expand, type ModelColumns, type RawOptions } from "./options.js";

/** A constraint that a table's column defines. */
export interface Feature {
  name: string;
  /** A value for each row, if it describes the whole tableau; rows that differ in it get one each. */
  values?: number[];
  /** The violations of a candidate, by its place, in the tableau of a row. */
  marks(row: number, candidate: number): number;
}

export function featuresOf(
  table: Table,
  options: RawOptions & ModelColumns,
  inputs: string[],
  seen: Observations,
): Feature[] {
  const columns = expand(table, options.columns).map((spec) =>
    !spec.includes("@") || table.header.includes(spec)
      ? ofOutcome(table, spec, inputs, seen)
      : ofCandidate(table, spec, seen, options.unseen),
  );
  const differences = expand(table, options.differences).map((column): Feature => {
    if (seen.labels?.length !== 2 || (seen.outcomes && !options.candidates)) {
      table.refuse([
        {
          cause: "A difference is between two candidates.",
          cure: `Name them in order with ${mention("candidates")}.`,
        },
      ]);
    }
    const values = table.numbers(column, { blank: 0 });
    const marks = (row: number, candidate: number): number =>
      Math.max(0, candidate === 0 ? -values[row] : values[row]);
    return { name: table.header[table.indexOf(column)], values, marks };
  });
  return [...columns, ...differences];
}

/** `COLUMN@CANDIDATE` or `COLUMN=VALUE@CANDIDATE`. */
function ofCandidate(
  table: Table,
  spec: string,
  { labels }: Observations,
  unseen = false,
): Feature {
  const at = spec.lastIndexOf("@");
  const [source, target] = [spec.slice(0, at), spec.slice(at + 1).normalize()];
  // A label may have a line break, which is typed as a space.
  const typed = labels?.includes(target)
    ? labels
    : labels?.map((label) => label.replace(/\s+/g, " "));
  const place = typed?.indexOf(target) ?? -1;
  if (place < 0) {
    const cure = labels
      ? `They are ${listNames(labels)}.`
      : `Name them with ${mention("candidates")}.`;
    table.refuse([
      { cause: `"${target}" is not among the candidates that all inputs share.`, cure },
    ]);
  }
  const equals = table.header.includes(source) ? -1 : source.indexOf("=");
  const level = source.slice(equals + 1).normalize();
  const values =
    equals < 0
      ? table.numbers(source, { blank: 0 })
      : table.levels(source.slice(0, equals)).map((cell) => +(cell === level));
  if (equals >= 0 && !unseen && !values.includes(1)) {
    table.refuse([{ column: source.slice(0, equals), cause: `No row has "${level}".` }]);
  }
  return {
    name: spec,
    values,
    marks: (row: number, candidate: number): number => (candidate === place ? values[row] : 0),
  };
}

/** A column that holds the violations of each row's own outcome. */
function ofOutcome(table: Table, column: string, inputs: string[], seen: Observations): Feature {
  const name = table.header[table.indexOf(column)];
  const cure = `If it describes the word, say which candidate it counts against, as in "${name}@CANDIDATE".`;
  const outcomes =
    seen.outcomes ??
    table.refuse([{ column, cause: "Its rows have no one outcome to violate it.", cure }]);
  const values = table.numbers(column, { blank: 0 });
  const byCandidate = new Map<string, number>();
  const byInput = new Map<string, number>();
  let differs = false;
  for (const row of seen.rows) {
    const key = `${inputs[row]}\0${outcomes[row]}`;
    const earlier = byCandidate.get(key) ?? values[row];
    if (earlier !== values[row]) {
      const cause = `An earlier row gives ${quote(outcomes[row])} of ${quote(inputs[row])} ${earlier} violations, and this one ${values[row]}.`;
      table.refuse([{ row, column, cause, cure }]);
    }
    byCandidate.set(key, earlier);
    differs ||= (byInput.get(inputs[row]) ?? earlier) !== earlier;
    byInput.set(inputs[row], earlier);
  }
  if (!differs && new Set(byInput.values()).size > 1) {
    table.refuse([{ column, cause: "It never tells two outcomes of one input apart.", cure }]);
  }
  function marks(row: number, candidate: number): number {
    const form = seen.candidates(row)[candidate];
    const cause = `No row gives the violations of ${quote(form)} for ${quote(inputs[row])}.`;
    return (
      byCandidate.get(`${inputs[row]}\0${form}`) ??
      table.refuse([{ row, column, cause, cure: `Add a row for it with a count of 0. ${cure}` }])
    );
  }
  return { name, marks };
}
