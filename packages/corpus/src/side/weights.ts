import { type Grammar, rankedGrammar, weightedGrammar } from "@harmonia/core";
import { readSheet } from "../layouts/read-sheet.js";
import { recognise } from "../layouts/recognise.js";
import type { Log } from "../problems.js";
import { isMark, isText } from "../sheets/marks.js";
import { findHeader, tableOf } from "../sheets/read-table.js";
import { headOf, type Sheet, type SourceOptions } from "../sheets/sheet.js";

/** Numbers by constraint, and what their header calls them. */
interface Values {
  names: readonly string[];
  values: number[];
  header: string;
}

/** The weights or ranks in a sheet. Low ranks are strong and low weights weak, so it matters which. */
export function fromSheet(sheet: Sheet, options: SourceOptions, log: Log): Grammar {
  const { names, values, header } =
    aboveTableaux(sheet, options, log) ?? inTable(sheet, options, log);
  if (names.length === 0) log.refuse({ cause: "It has a header but no constraints." });
  const levels = [...new Set(values)].sort((a, b) => a - b);
  const isPlace = (value: number, at: number): boolean =>
    value === at + 1 || value === values.filter((other) => other < value).length + 1;
  const isNumbered = levels[0] <= 1 && levels[0] >= 0 && levels.every(Number.isInteger);
  const counted = levels.length > 1 && (levels.every(isPlace) || isNumbered);
  if (/^strat/i.test(header) || (/^ranks?$/i.test(header) && levels[0] <= 1))
    return rankedGrammar(levels.map((level) => names.filter((_, at) => values[at] === level)));
  if (counted && isText(header) && !/^w$|weight|value|estimate/i.test(header)) {
    log.doubt({
      cause: "Its numbers count up from 1, so they may be ranks, with 1 the highest, or weights.",
      cure: 'Give a table with the columns "constraint" and either "rank" or "weight".',
    });
  }
  if (levels[0] < 0 && !values.some((value) => value > 0)) {
    log.doubt({
      cause: "No weight is positive. Here a weight is a penalty, so these would reward violations.",
      cure: "If they are meant as penalties, remove the minus signs.",
    });
  }
  return weightedGrammar(Object.fromEntries(names.map((name, at) => [name, values[at]])));
}

/** The row of weights in a sheet made for Solver. */
function aboveTableaux(sheet: Sheet, options: SourceOptions, log: Log): Values | undefined {
  const plan = recognise(sheet);
  if (!plan || plan.names.cells.some((cell) => /^constraints?$/i.test(cell))) return undefined;
  const { data, weights } = readSheet(sheet, plan, options, log);
  const cure = "Put each constraint's weight in a row above or under its name.";
  const values =
    weights ?? log.refuse({ cause: "It holds tableaux, but no row of weights.", cure });
  return { names: data.constraints, values, header: "weight" };
}

/** A row a constraint, or else a row of names over a row of weights. */
function inTable(sheet: Sheet, options: SourceOptions, log: Log): Values {
  const top = findHeader(sheet);
  // A first row with a mistyped weight must not pass for a header.
  const titled = top.cells.some((cell) =>
    /^$|^w$|constraint|name|weight|rank|strat|estimate|value/i.test(cell),
  );
  const across = headOf(sheet).some(({ cells }) => cells.length > 1 && cells.every(isMark));
  // In any language, a header has a word where all the rows below have numbers.
  const header =
    !top.cells.some(isMark) && (titled || across || /^\p{L}{2,}/u.test(top.cells.at(-1) ?? ""));
  const table = tableOf(sheet, { ...options, header }, log);
  const columns = [...table.header.keys()].filter((at) => table.rows.some((row) => row[at] !== ""));
  if (table.rows.length === 1 && columns.every((at) => table.isNumeric(at))) {
    const named = columns.filter((at) => table.header[at] !== "");
    const values = named.map((at) => table.numbers(table.header[at])[0]);
    return { names: named.map((at) => table.header[at]), values, header: "" };
  }
  const name =
    table.find("constraint", "constraints", "name") ?? columns.find((at) => !table.isNumeric(at));
  const others = columns.filter((at) => at !== name && table.header[at] !== "");
  const weight =
    table.find(
      "weight",
      "weights",
      "w",
      "ranking value",
      "ranking",
      "estimate",
      "rank",
      "stratum",
    ) ?? (others.length === 1 ? others[0] : undefined);
  if (name === undefined || weight === undefined) {
    return log.refuse({
      cause: "It is not a grammar.",
      cure: 'Give a grammar saved as JSON, or a table with the columns "constraint" and "weight".',
    });
  }
  // Our own CSV puts an apostrophe before a name that a spreadsheet would run as a formula.
  const names = table.text(name).map((each) => each.replace(/^'(?=[=+@-])/, ""));
  const row = names.findIndex((each, at) => names.indexOf(each) < at);
  if (row >= 0)
    table.refuse([
      { row, column: name, cause: `"${names[row]}" has two weights.`, cure: "Keep one." },
    ]);
  return { names, values: table.numbers(weight), header: table.header[weight] };
}
