import { listNames, mention } from "@harmonia/core/authoring";
import { namesAside } from "../layouts/headers.js";
import { shareOf } from "../layouts/shares.js";
import { type Log, quote } from "../problems.js";
import { isMissing, type Table, type TableProblem } from "../sheets/table.js";
import { expand, type RawOptions } from "./options.js";

/** What each row of a table offers and observes. */
export interface Observations {
  /** The rows that have something to say. */
  rows: number[];
  /** Only where a row has one outcome. */
  outcomes?: string[];
  /** The candidates as the user knows them, where all inputs have the same. */
  labels?: string[];
  candidates(row: number): string[];
  /** Calls `add` with the place of a candidate among the row's, and its tokens. */
  observe(row: number, add: (candidate: number, count: number) => void): void;
}

export function observationsOf(
  table: Table,
  options: RawOptions,
  inputs: string[],
  log: Log,
): Observations {
  const { outcome, proportion } = options;
  const countNames = expand(table, options.count);
  const counts = countNames.map((name) => table.numbers(name, { min: 0, counts: true }));
  const given =
    options.candidates?.length === 1 ? options.candidates[0].split(",") : options.candidates;
  const listed = given?.map((name) => name.trim().normalize());
  const refuse = (cause: string, cure: string): never => table.refuse([{ cause, cure }]);
  if (listed && new Set(listed).size < listed.length)
    refuse("A candidate is listed twice.", "Keep one.");
  if (outcome !== undefined && proportion !== undefined) {
    refuse("A row has either an outcome or a proportion.", "Leave one out.");
  }
  if ((outcome ?? proportion) !== undefined && counts.length > 1) {
    refuse(
      "An outcome or a proportion goes with one count.",
      `Name one column with ${mention("count")}.`,
    );
  }
  const tokens = (row: number): number => counts[0]?.[row] ?? 1;
  if (outcome !== undefined) return fromOutcomes(table, options, { inputs, listed, tokens }, log);

  const rows = withoutTotals(counts, inputs, log);
  const labels = listed ?? (proportion === undefined ? countNames : ["first", "second"]);
  const candidates = fillIn(table, labels);
  if (proportion === undefined) {
    if (labels.length < 2 || (counts.length > 0 && counts.length !== labels.length)) {
      refuse(
        "It is not clear what was observed.",
        `Name a column with ${mention("outcome")} or ${mention("proportion")}, or one for each candidate with ${mention("count")}.`,
      );
    }
    const observe: Observations["observe"] = (row, add) => {
      for (const [at, column] of counts.entries()) add(at, column[row]);
    };
    return { rows, labels, candidates, observe };
  }
  if (labels.length !== 2) refuse("A proportion needs exactly two candidates.", "Name two.");
  const shares = table.numbers(proportion, { min: 0, max: 1 });
  log.assume(`"${proportion}" is the share of the candidate "${labels[0]}".`);
  const observe: Observations["observe"] = (row, add) => {
    add(0, shareOf(shares[row], tokens(row)));
    add(1, shareOf(1 - shares[row], tokens(row)));
  };
  return { rows, labels, candidates, observe };
}

/** The rows to count: all but a last one that, in every column of counts, is the sum of the rest. */
function withoutTotals(counts: number[][], inputs: string[], log: Log): number[] {
  const rows = [...inputs.keys()];
  const last = rows.length - 1;
  const isSum = (column: number[]): boolean =>
    Math.abs(column.reduce((sum, each) => sum + each, 0) - 2 * column[last]) < 1e-6;
  if (last < 1 || !counts.some((column) => column[last] > 0) || !counts.every(isSum)) return rows;
  const cause = `The last row, ${quote(inputs[last])}, is the sum of those above it.`;
  // Several sums of several terms are no coincidence.
  const sums = counts.filter((column) => column.filter(Boolean).length > 2).length;
  if (!log.asWritten && (sums > 1 || namesAside(inputs[last]))) {
    log.warn("ignored-rows", `${cause} It is left out.`);
    rows.pop();
  } else if (last > 1) log.doubt({ cause, cure: "Remove it if it holds totals." });
  log.settle();
  return rows;
}

function fromOutcomes(
  table: Table,
  { outcome = "", columns }: RawOptions,
  { inputs, listed, tokens }: { inputs: string[]; listed?: string[]; tokens(row: number): number },
  log: Log,
): Observations {
  const outcomes = listed ? table.text(outcome) : table.levels(outcome);
  const rows = [...outcomes.keys()].filter(
    (row) => !isMissing(outcomes[row]) || listed?.includes(outcomes[row]),
  );
  if (rows.length < outcomes.length) {
    log.warn(
      "missing-outcomes",
      `Rows whose outcome is blank or NA are left out: ${outcomes.length - rows.length} of ${outcomes.length}.`,
    );
  }
  const byInput = new Map<string, Set<string>>();
  for (const row of rows)
    byInput.set(inputs[row], (byInput.get(inputs[row]) ?? new Set()).add(outcomes[row]));
  const ownMarks = expand(table, columns).some(
    (spec) => !spec.includes("@") || table.header.includes(spec),
  );
  const labels = listed ?? (ownMarks ? undefined : sharedOutcomes([...byInput.values()]));
  if (!listed) {
    const which = labels
      ? `Every input has the candidates ${listNames(labels)}.`
      : "An input's candidates are the outcomes that its own rows have.";
    log.warn("candidates", `${which} To choose them, use ${mention("candidates")}.`);
  }
  const own = new Map([...byInput].map(([input, set]) => [input, [...set]]));
  const candidates =
    labels && listed
      ? fillIn(table, labels)
      : (row: number): string[] => labels ?? own.get(inputs[row]) ?? [];
  const strangers: TableProblem[] = rows
    .filter((row) => listed && !candidates(row).includes(outcomes[row]))
    .map((row) => ({
      row,
      column: outcome,
      cause: `${quote(outcomes[row])} is not among the candidates, ${listNames(candidates(row))}.`,
      cure: `Add it, correct it, or leave such rows out with ${mention("where")}.`,
    }));
  if (strangers.length > 0) table.refuse(strangers);
  const places = new Map<string[], Map<string, number>>();
  const observe: Observations["observe"] = (row, add) => {
    const list = candidates(row);
    if (list.length < 32) return add(list.indexOf(outcomes[row]), tokens(row));
    if (!places.has(list)) places.set(list, new Map(list.map((name, at) => [name, at])));
    add(places.get(list)?.get(outcomes[row]) ?? -1, tokens(row));
  };
  return { rows, outcomes, labels, candidates, observe };
}

/** Outcomes are labels open to every word, such as -er and more, if most recur across words. */
function sharedOutcomes(sets: Set<string>[]): string[] | undefined {
  const words = new Map<string, number>();
  let pairs = 0;
  for (const set of sets) {
    pairs += set.size;
    for (const outcome of set) words.set(outcome, (words.get(outcome) ?? 0) + 1);
  }
  const recurring = [...words.values()].filter((count) => count > 1).length;
  const few = words.size <= 50;
  return few && (words.size === 2 || recurring > words.size / 2 || pairs >= 3 * words.size)
    ? [...words.keys()]
    : undefined;
}

/** Candidates with each `{COLUMN}` replaced by the row's cell. */
function fillIn(table: Table, labels: string[]): (row: number) => string[] {
  const slot = /\{([^{}]+)\}/g;
  const names = labels.flatMap((label) => Array.from(label.matchAll(slot), ([, name]) => name));
  const cells = new Map(names.map((name) => [name, table.text(name)]));
  if (cells.size === 0) return (): string[] => labels;
  return (row: number): string[] =>
    labels.map((label) => label.replace(slot, (_, name) => cells.get(name)?.[row] ?? ""));
}
