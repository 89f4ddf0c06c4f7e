import type { Table } from "../sheets/table.js";

/**
 * Which columns of a plain table hold what. An item of a list is a column's name, several names
 * with commas between them, or a run of columns as `first..last`.
 */
export interface RawOptions {
  /** The word or item. Several columns are joined with a space. */
  input: readonly string[];
  /** The form that was observed. */
  outcome?: string;
  /** How many tokens a row stands for. Without an outcome or a proportion, a column a candidate. */
  count?: readonly string[];
  /** The first of two candidates' share of the count. */
  proportion?: string;
  /** Each combination of these, such as each participant, gets its own tableau of a word. */
  group?: readonly string[];
  /** Every input's candidates. `{COLUMN}` in one stands for the row's cell. */
  candidates?: readonly string[];
  /**
   * Constraints. `COLUMN` holds the violations of the row's outcome, and `COLUMN@CANDIDATE` those of
   * one candidate. `COLUMN=VALUE@CANDIDATE` is violated once where the column has that value.
   */
  columns?: readonly string[];
  /** Constraints given as the second candidate's violations minus the first's. */
  differences?: readonly string[];
  /** Only rows with `COLUMN=VALUE`, or `COLUMN!=VALUE`, are read. */
  where?: readonly string[];
}

/** What a model asks of the reader, so that the user need not name a column twice. */
export interface ModelColumns {
  /** Columns that a model needs. They divide tableaux as groups do, and must have no gaps. */
  keep?: readonly string[];
  /** Likewise, and where most cells of one are numbers, all must be. */
  measures?: readonly string[];
  /** For rows that are only to be predicted: they need not have every group, level or kept column. */
  unseen?: boolean;
}

/** Splits lists and spells out runs. A column's own name may hold commas and dots. */
export function expand(table: Table, specs: readonly string[] = []): string[] {
  const has = (name: string): boolean => table.header.includes(name.normalize());
  const items = specs.flatMap((spec) =>
    has(spec) || has(spec.replace(/@[^@]*$/, "")) ? [spec] : spec.split(","),
  );
  return items.flatMap((item) => {
    const [, first, last, target = ""] = /^(.+?)\.\.(.+?)(@.*)?$/.exec(item.trim()) ?? [];
    if (first === undefined || has(item)) return [item.trim()];
    const [from, to] = [table.indexOf(first), table.indexOf(last)].sort((a, b) => a - b);
    return table.header.slice(from, to + 1).map((name) => name + target);
  });
}

/** The indices of the rows that pass every test. */
export function selectRows(table: Table, where: readonly string[] = []): number[] {
  const tests = where.map((test) => {
    const [, column, not, value] =
      /^(.+?)(!?)==?(.*)$/.exec(test) ??
      table.refuse([
        { cause: `"${test}" is not a test.`, cure: "Write COLUMN=VALUE or COLUMN!=VALUE." },
      ]);
    const cells = table.levels(column.trim());
    return (row: number): boolean => (cells[row] === value.trim().normalize()) === (not === "");
  });
  return [...table.rows.keys()].filter((row) => tests.every((test) => test(row)));
}
