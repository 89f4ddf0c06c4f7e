import type { Row } from "./job.js";
import { studentQuantile } from "./student.js";
import { type Level, levelsAt, type Study } from "./study.js";

/** A measure across runs. `low` and `high` bound the 95% confidence interval of the mean. */
export interface Estimate {
  mean: number | null;
  sd: number | null;
  low: number | null;
  high: number | null;
}

/** The runs of one setting at one time in one generation. */
export interface Group {
  setting: number;
  levels: Record<string, Level>;
  generation: number;
  snapshot: number;
  runs: number;
  /** `step` and each measure. One that is missing in any run has no mean. */
  estimates: Record<string, Estimate>;
  /** For each kind of diagnostic, the number of runs that ended with it. */
  diagnostics: Record<string, number>;
}

export interface Summariser {
  add(row: Row): void;
  groups(): Group[];
}

interface Tally {
  row: Row;
  runs: number;
  moments: Map<string, { mean: number; squares: number }>;
  diagnostics: Map<string, number>;
}

/** Summarises rows as they come (Welford's method), in memory that does not grow with the runs. */
export function summariser(study: Study): Summariser {
  const tallies = new Map<string, Tally>();
  return {
    add(row: Row): void {
      const key = `${row.setting} ${row.generation} ${row.snapshot}`;
      const tally = tallies.get(key) ?? {
        row,
        runs: 0,
        moments: new Map(),
        diagnostics: new Map(),
      };
      tallies.set(key, tally);
      tally.runs++;
      for (const [name, measured] of Object.entries({ step: row.step, ...row.measures })) {
        const value = measured ?? Number.NaN;
        const { mean, squares } = tally.moments.get(name) ?? { mean: 0, squares: 0 };
        const next = mean + (value - mean) / tally.runs;
        tally.moments.set(name, { mean: next, squares: squares + (value - mean) * (value - next) });
      }
      for (const kind of new Set(row.diagnostics)) {
        tally.diagnostics.set(kind, (tally.diagnostics.get(kind) ?? 0) + 1);
      }
    },
    groups: (): Group[] =>
      Array.from(tallies.values(), ({ row, runs, moments, diagnostics }) => ({
        setting: row.setting,
        levels: levelsAt(study, row.setting - 1),
        generation: row.generation,
        snapshot: row.snapshot,
        runs,
        estimates: Object.fromEntries(
          Array.from(moments, ([name, { mean, squares }]) => [name, estimate(mean, squares, runs)]),
        ),
        diagnostics: Object.fromEntries(diagnostics),
      })),
  };
}

function estimate(mean: number, squares: number, runs: number): Estimate {
  if (Number.isNaN(mean)) return { mean: null, sd: null, low: null, high: null };
  if (runs < 2) return { mean, sd: null, low: null, high: null };
  const sd = Math.sqrt(squares / (runs - 1));
  const margin = (studentQuantile(runs - 1) * sd) / Math.sqrt(runs);
  return { mean, sd, low: mean - margin, high: mean + margin };
}
