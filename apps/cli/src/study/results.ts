import { type Cell, toCsv } from "@harmonia/report";
import { type Row, type Study, tidyRow } from "@harmonia/simulation";

/** The tidy CSV, a job at a time. */
export async function* csvChunks(study: Study, jobs: AsyncIterable<Row[]>): AsyncGenerator<string> {
  let header = true;
  for await (const job of jobs) {
    const records = job.map((row) => tidyRow(study, row));
    const columns = Object.keys(records[0]).map((name) => ({ header: name }));
    const rows = records.map((record) =>
      Object.values(record).map((cell): Cell => (typeof cell === "boolean" ? `${cell}` : cell)),
    );
    yield toCsv({ columns, rows }, { header });
    header = false;
  }
}
