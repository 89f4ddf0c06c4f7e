import { type Estimate, type Moments, NO_RUNS, toEstimate, withValue } from "./estimate.js";
import type { Row } from "./job.js";
import { type Level, levelsAt, type Study } from "./study.js";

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
  moments: Map<string, Moments>;
  diagnostics: Map<string, number>;
}

/** Summarises rows as they come, in memory that does not grow with the runs. */
export function summariser(study: Study<unknown>): Summariser {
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
        tally.moments.set(
          name,
          withValue(tally.moments.get(name) ?? NO_RUNS, measured ?? Number.NaN),
        );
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
          Array.from(moments, ([name, each]) => [name, toEstimate(each)]),
        ),
        diagnostics: Object.fromEntries(diagnostics),
      })),
  };
}
