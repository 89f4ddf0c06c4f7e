import { datasetSize } from "@harmonia/core";
import { type Block, type Cell, diagnosticNotes, toCsv } from "@harmonia/report";
import { type Group, type Row, type Study, tidyRow } from "@harmonia/simulation";
import type { Outcome } from "../analysis.js";
import { studyBlocks, studyMethods } from "./blocks.js";
import type { Plan } from "./plan.js";

/** What a finished study shows. One that was joined from shards has no data at hand. */
export function studyOutcome(
  learner: string,
  study: Study,
  summary: Group[],
  { data, notes = [] }: Partial<Pick<Plan, "data" | "notes">> = {},
): Outcome {
  return {
    json: () => ({ data: data && datasetSize(data), summary, diagnostics: notes }),
    blocks: (): Block[] => [...studyBlocks(summary), diagnosticNotes(notes)],
    methods: studyMethods(learner, study),
    settings: study,
  };
}

/** Rows as tidy CSV. */
export function rowsToCsv(study: Study, rows: readonly Row[], header = true): string {
  const records = rows.map((row) => tidyRow(study, row));
  const columns = Object.keys(records[0]).map((name) => ({ header: name }));
  const cells = records.map((record) =>
    Object.values(record).map((cell): Cell => (typeof cell === "boolean" ? `${cell}` : cell)),
  );
  return toCsv({ columns, rows: cells }, { header });
}
