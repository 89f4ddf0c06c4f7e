import { type Dataset, datasetBuilder } from "@harmonia/core";

/** A tableau with its candidates written out. */
export interface Listed {
  input: string;
  rows: { output: string; count: number; violations: readonly number[] }[];
}

export function toDataset(constraints: readonly string[], tableaux: Iterable<Listed>): Dataset {
  const builder = datasetBuilder(constraints);
  for (const { input, rows } of tableaux) {
    builder.tableau(input);
    for (const { output, count, violations } of rows) {
      builder.candidate({ surface: output });
      for (const column of constraints.keys()) builder.violation(column, violations[column] ?? 0);
      if (count > 0) builder.observe(output, count);
    }
  }
  return builder.finish();
}
